import { attributeOf, fieldsOf, Holds, type SchemaNode } from "@planwright/schema/internal";
import { hashValue, type Value } from "@planwright/types";
import { addTo } from "../compare/groups.ts";
import type { Partners } from "../compare/pair-elements.ts";

/**
 * Pairing by a distinguishing attribute. Two elements without a partner are the same one, edited, if
 * they share an argument, or a computed value that is kept, and no other element has it. Adds to `partners`, in linear time.
 */
export function pairEdited(
  element: SchemaNode,
  results: readonly Value[],
  known: readonly Value[],
  partners: Partners,
): void {
  const taken = new Set(partners);
  const fields = fieldsOf(element).filter(
    ({ node }) => !(node.holds & Holds.unreadable) && (!node.computed || isKept(node)),
  );
  // An id from the API says more than an argument, which may have moved to another element.
  for (const { name } of fields.toSorted((a, b) => +b.node.computed - +a.node.computed)) {
    if (!partners.includes(-1)) return;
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

function isKept({ modifiers }: SchemaNode): boolean {
  return modifiers.some((each) => typeof each !== "function" && each.kind === "keep");
}

function byValue(elements: readonly Value[], name: string): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const [index, each] of elements.entries()) {
    const value = attributeOf(each, name);
    // Two bools agree half the time by chance.
    if (value !== null && typeof value !== "boolean") addTo(groups, hashValue(value), index);
  }
  return groups;
}
