import {
  childAt,
  elementOf,
  Holds,
  inAnyOrder,
  isComputedOnly,
  isComputedWithoutDefault,
  isPartial,
  isSequence,
  isUnordered,
  keyOf,
  mapChildren,
  provisional,
  type SchemaNode,
  withAssumedDefaults,
} from "@planwright/schema/internal";
import type { Sequence, Value } from "@planwright/types";
import { isUnknown } from "@planwright/types";
import { matches } from "../compare/matches.ts";
import { whereKnown } from "../compare/modes.ts";
import {
  type PartnerOf,
  type Partners,
  pairElements,
  partnersAmong,
  pick,
} from "../compare/pair-elements.ts";
import { isKept, pairEdited } from "./pair-edited.ts";

/**
 * For each element of the result, its partner. A computed value may have changed, so it counts only at first.
 * An unreadable value cannot be fetched again, so its element is also followed through a move or an edit:
 * by a kept id, then by content, then by one argument, and in a list at last by its index.
 */
export function pairResults(node: SchemaNode, result: Sequence, known: Sequence): Partners {
  const partners: Partners = new Array(result.elements.length).fill(-1);
  const element = elementOf(node) ?? node;
  const keyless = !keyOf(node);
  const follows = keyless && (element.holds & Holds.unreadable) !== 0;
  const followsInOrder = follows && !isUnordered(node);
  const sides = [result.elements, known.elements] as const;
  // An API that leaves out a value with a default has not changed the element.
  const given = result.elements.map((each) => withAssumedDefaults(element, each, true));
  const waiting = (): number[] => {
    const taken = new Set(partners);
    return [...known.elements.keys()].filter((index) => !taken.has(index));
  };
  const joinInPlace = (fits: (index: number) => boolean): void => {
    for (const index of waiting())
      if (partners[index] === -1 && fits(index)) partners[index] = index;
  };

  if (follows) pairEdited(element, sides, partners, isKept);
  const pairedAs = followsInOrder ? inAnyOrder(node) : node;
  const hasRounds =
    keyless && isUnordered(pairedAs) && element.holds & (Holds.computed | Holds.partial);
  for (const ignores of hasRounds ? rounds : rounds.slice(0, 1)) {
    const pattern = (index: number): Value =>
      blanked(element, withAssumedDefaults(element, known.elements[index] ?? null, false), ignores);
    if (followsInOrder)
      joinInPlace((index) => matches(element, pattern(index), given[index] ?? null, whereKnown));
    const left = waiting();
    const free = [...partners.keys()].filter((index) => partners[index] === -1);
    if (left.length === 0 || free.length === 0) return partners;
    const found = pairElements(pairedAs, left.map(pattern), pick(given, free), whereKnown);
    for (const [at, index] of left.entries()) {
      const partner = free[found[at] ?? -1];
      if (partner !== undefined) partners[partner] = index;
    }
  }
  if (follows) pairEdited(element, sides, partners, (field) => !field.computed);
  if (followsInOrder) joinInPlace(() => true);
  return partners;
}

/** What each round of pairing overlooks, so that the closest elements find each other first. */
const rounds: readonly ((node: SchemaNode) => boolean)[] = [
  (node) => node.unreadable,
  (node) => node.unreadable || isComputedOnly(node),
  (node) => node.unreadable || isComputedOnly(node) || isPartial(node),
  (node) => node.unreadable || isPartial(node) || isComputedWithoutDefault(node),
];

function blanked(node: SchemaNode, value: Value, ignores: (node: SchemaNode) => boolean): Value {
  if (!(node.holds & (Holds.computed | Holds.unreadable | Holds.partial))) return value;
  return ignores(node)
    ? provisional
    : mapChildren(node, value, (child, each) => blanked(child, each, ignores));
}

/** For each child of a handler's result, the same child of `other`: a plan, a state or another result. */
export function resultPartners(
  node: SchemaNode,
  result: Value,
  other: Value | undefined,
): PartnerOf {
  if (other !== undefined && isUnknown(other)) return () => other;
  if (!isSequence(result) || !isSequence(other) || !elementOf(node))
    return (step) => childAt(other, step);
  // Most walks find nothing to ask about, so the elements are paired only on demand.
  let partnerOf: PartnerOf | undefined;
  return (step) => {
    partnerOf ??= partnersAmong(other.elements, pairResults(node, result, other));
    return partnerOf(step);
  };
}
