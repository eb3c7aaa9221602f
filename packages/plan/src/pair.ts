import {
  attributeOf,
  childAt,
  elementOf,
  isSequence,
  isUnordered,
  keyFingerprint,
  keyOf,
  originOf,
  type SchemaNode,
} from "@planwright/schema/internal";
import type { PathStep, Value } from "@planwright/types";
import type { Comparison } from "./comparison.ts";
import { matchByContent } from "./match-by-content.ts";

/** For each element, the index of its partner among the candidates, or -1. */
export type Partners = number[];

/** Finds each element's other self: by key, else by index in a list and by content in a set. */
export function pairElements(
  node: SchemaNode,
  elements: readonly Value[],
  candidates: readonly Value[],
  how: Comparison,
): Partners {
  const partners: Partners = new Array(elements.length).fill(-1);
  const element = elementOf(node);
  const key = keyOf(node);
  let open = [...elements.keys()];
  const taken = new Set<number>();

  if (element && key) {
    const byKey = new Map<string | undefined, number[]>();
    for (let index = candidates.length - 1; index >= 0; index--) {
      addTo(byKey, keyFingerprint(element, key, candidates[index] ?? null), index);
    }
    open = open.filter((index) => {
      const value = elements[index] ?? null;
      const text = keyFingerprint(element, key, value);
      if (text === undefined) return how.setsShrink || hasComputedKey(key, value, how);
      const partner = byKey.get(text)?.pop() ?? -1;
      partners[index] = partner;
      taken.add(partner);
      return false;
    });
  }

  if (open.length === 0) return partners;
  if (element && isUnordered(node)) {
    const free = [...candidates.keys()].filter((index) => !taken.has(index));
    const found = matchByContent(element, pick(elements, open), pick(candidates, free), how);
    for (const [at, index] of open.entries()) partners[index] = free[found[at] ?? -1] ?? -1;
  } else {
    for (const index of open)
      if (index < candidates.length && !taken.has(index)) partners[index] = index;
  }
  return partners;
}

/** A key that the provider has yet to compute says nothing, so the element pairs as if unkeyed. */
function hasComputedKey(key: readonly string[], value: Value, how: Comparison): boolean {
  const parts = originOf(value) ? [value] : key.map((name) => attributeOf(value, name));
  return parts.some(
    (part) => typeof part === "object" && part?.kind === "unknown" && how.accepts(part, null),
  );
}

export function pick(values: readonly Value[], indexes: readonly number[]): Value[] {
  return indexes.map((index) => values[index] ?? null);
}

export function addTo<Key>(groups: Map<Key, number[]>, key: Key, index: number): void {
  const group = groups.get(key);
  if (group) group.push(index);
  else groups.set(key, [index]);
}

/** Gives the partner in `other` of each child of `value`, or undefined where it has none. */
export type PartnerOf = (step: PathStep) => Value | undefined;

export function partnersIn(
  node: SchemaNode,
  value: Value,
  other: Value | undefined,
  how: Comparison,
): PartnerOf {
  if (!isSequence(value) || !isSequence(other) || node.structure.kind === "tuple") {
    return (step) => childAt(other, step);
  }
  const partners = pairElements(node, value.elements, other.elements, how);
  return (step) => ("index" in step ? other.elements[partners[step.index] ?? -1] : undefined);
}
