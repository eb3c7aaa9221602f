import {
  attributeOf,
  fieldsOf,
  Holds,
  isEmpty,
  type SchemaNode,
  stockModifiers,
} from "@planwright/schema/internal";
import { hashValue, isWhollyKnown, type Value } from "@planwright/types";
import { addTo } from "../compare/groups.ts";
import type { Partners } from "../compare/pair-elements.ts";

/**
 * Pairing by a distinguishing attribute. Two elements without a partner are the same one, edited, if they
 * share a value that no other element has. `tells` picks the attributes. Adds to `partners`, in linear time.
 */
export function pairEdited(
  element: SchemaNode,
  [results, known]: readonly [readonly Value[], readonly Value[]],
  partners: Partners,
  tells: (node: SchemaNode) => boolean,
): void {
  const taken = new Set(partners);
  for (const { name, node } of fieldsOf(element)) {
    if (node.holds & Holds.unreadable || !tells(node) || !partners.includes(-1)) continue;
    const offers = byValue(known, name);
    for (const [hash, [index = -1, ...twins]] of byValue(results, name)) {
      const [partner, ...rivals] = offers.get(hash) ?? [];
      if (partner === undefined || twins.length + rivals.length > 0) continue;
      if (partners[index] !== -1 || taken.has(partner)) continue;
      partners[index] = partner;
      taken.add(partner);
    }
  }
}

/** An id, in effect: a computed value that is declared never to change. */
export function isKept(node: SchemaNode): boolean {
  return !node.optional && stockModifiers(node, "keep").length > 0;
}

function byValue(elements: readonly Value[], name: string): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const [index, each] of elements.entries()) {
    const value = attributeOf(each, name);
    // Bools and empty values agree by chance.
    if (typeof value !== "boolean" && !isEmpty(value) && isWhollyKnown(value))
      addTo(groups, hashValue(value), index);
  }
  return groups;
}
