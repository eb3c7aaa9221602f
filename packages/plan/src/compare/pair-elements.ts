import {
  attributeOf,
  childAt,
  elementOf,
  Holds,
  isMapping,
  isSequence,
  isUnordered,
  keyFingerprint,
  keyOf,
  originOf,
  type SchemaNode,
  withNormalSiblings,
} from "@planwright/schema/internal";
import { hashValue, type PathStep, type Value } from "@planwright/types";
import { addTo, sortedBy } from "./groups.ts";
import type { Mode } from "./modes.ts";
import { matchByContent } from "./sets/by-content.ts";

/** For each element, the index of its partner among the candidates, or -1. */
export type Partners = number[];

/**
 * Matches each element with at most one candidate, its partner: by the key that the schema declares,
 * and otherwise by index in a list and by content in a set. Elements are found by hash, in linear time.
 */
export function pairElements(
  node: SchemaNode,
  written: readonly Value[],
  offeredAsWritten: readonly Value[],
  mode: Mode,
): Partners {
  const element = elementOf(node) ?? node;
  const hashable = (values: readonly Value[]): readonly Value[] =>
    mode.equivalence && element.holds & Holds.siblings
      ? values.map((each) => withNormalSiblings(element, each))
      : values;
  const [elements, candidates] = [hashable(written), hashable(offeredAsWritten)];
  const partners: Partners = new Array(elements.length).fill(-1);
  const taken: boolean[] = new Array(candidates.length).fill(false);
  const join = (index: number, partner: number | undefined): void => {
    if (partner === undefined) return;
    partners[index] = partner;
    taken[partner] = true;
  };
  const kind = node.structure.kind === "set" ? "set" : "list";
  const joinByContent = (unpaired: readonly number[], free: readonly number[]): void => {
    const found = matchByContent(
      element,
      pick(elements, unpaired),
      pick(candidates, free),
      mode,
      kind,
    );
    for (const [at, index] of unpaired.entries()) join(index, free[found[at] ?? -1]);
  };
  // An API may repeat a key. Content then decides, and what is left pairs in a fixed order.
  const joinSameKey = (unpaired: readonly number[], offered: readonly number[]): void => {
    if (isUnordered(node)) joinByContent(unpaired, offered);
    const inOrder = (values: readonly Value[], indexes: number[]): number[] =>
      kind === "set" ? sortedBy(indexes, (index) => hashValue(values[index] ?? null)) : indexes;
    const free = inOrder(
      candidates,
      offered.filter((index) => !taken[index]),
    );
    const single = inOrder(
      elements,
      unpaired.filter((index) => partners[index] === -1),
    );
    for (const [at, index] of single.entries()) join(index, free[at]);
  };

  let keyless = [...elements.keys()];
  const key = keyOf(node);
  if (key) {
    // A set in a dynamic key comes back from an API as an array, in any order.
    const inOrder =
      !(element.holds & Holds.dynamic) ||
      ![...elements, ...candidates].some((each) =>
        key.some((name) => holdsSet(attributeOf(each, name))),
      );
    const [unpaired, offers] = [
      byKey(element, key, elements, inOrder),
      byKey(element, key, candidates, inOrder),
    ];
    for (const [text, group] of unpaired) {
      const offered = text === undefined ? undefined : offers.get(text);
      if (!offered) continue;
      if (group.length + offered.length > 2) joinSameKey(group, offered);
      else join(group[0] ?? -1, offered[0]);
    }
    keyless = (unpaired.get(undefined) ?? []).filter(
      (index) => mode.setsShrink || hasComputedKey(key, elements[index] ?? null, mode),
    );
  }

  if (keyless.length > 0 && isUnordered(node)) {
    joinByContent(
      keyless,
      [...candidates.keys()].filter((index) => !taken[index]),
    );
  } else {
    for (const index of keyless) if (taken[index] === false) join(index, index);
  }
  return partners;
}

function holdsSet(value: Value): boolean {
  if (isSequence(value)) return value.kind === "set" || value.elements.some(holdsSet);
  if (isMapping(value)) return Object.values(value.entries).some(holdsSet);
  return typeof value === "object" && value?.kind === "dynamic" && holdsSet(value.value);
}

/** The indexes of the elements that have each key. Unknown keys are under undefined. */
export function byKey(
  element: SchemaNode,
  key: readonly string[],
  values: readonly Value[],
  inOrder = true,
): Map<string | undefined, number[]> {
  const groups = new Map<string | undefined, number[]>();
  for (const [index, value] of values.entries()) {
    addTo(groups, keyFingerprint(element, key, value, inOrder), index);
  }
  return groups;
}

/** A key that the provider has yet to compute says nothing, so the element pairs as if unkeyed. */
function hasComputedKey(key: readonly string[], value: Value, mode: Mode): boolean {
  const parts = originOf(value) ? [value] : key.map((name) => attributeOf(value, name));
  return parts.some(
    (part) => typeof part === "object" && part?.kind === "unknown" && mode.accepts(part, null),
  );
}

export function pick(values: readonly Value[], indexes: readonly number[]): Value[] {
  return indexes.map((index) => values[index] ?? null);
}

/** Gives the partner in `other` of each child of `value`, or undefined where it has none. */
export type PartnerOf = (step: PathStep) => Value | undefined;

export function partnersIn(
  node: SchemaNode,
  value: Value,
  other: Value | undefined,
  mode: Mode,
): PartnerOf {
  if (!isSequence(value) || !isSequence(other) || node.structure.kind === "tuple") {
    return (step) => childAt(other, step);
  }
  return partnersAmong(other.elements, pairElements(node, value.elements, other.elements, mode));
}

export function partnersAmong(candidates: readonly Value[], partners: Partners): PartnerOf {
  return (step) => {
    const partner = "index" in step ? (partners[step.index] ?? -1) : -1;
    return partner < 0 ? undefined : candidates[partner];
  };
}
