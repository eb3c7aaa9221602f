import {
  childAt,
  elementOf,
  Holds,
  isComputedOnly,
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
import { whereKnown } from "../compare/modes.ts";
import {
  type PartnerOf,
  type Partners,
  pairElements,
  partnersAmong,
  pick,
} from "../compare/pair-elements.ts";

/** For each element of the result, its partner. A computed value may have changed, so it counts only at first. */
export function pairResults(node: SchemaNode, result: Sequence, known: Sequence): Partners {
  const partners: Partners = new Array(result.elements.length).fill(-1);
  const element = elementOf(node) ?? node;
  const byContent = !keyOf(node) && isUnordered(node);
  // An API that leaves out a value with a default has not changed the element.
  const comparable = (value: Value): Value => withAssumedDefaults(element, value);
  let waiting = [...known.elements.keys()];
  for (const ignores of byContent && element.holds & (Holds.computed | Holds.partial)
    ? rounds
    : rounds.slice(0, 1)) {
    const free = [...partners.keys()].filter((index) => partners[index] === -1);
    if (waiting.length === 0 || free.length === 0) break;
    const patterns = pick(known.elements, waiting).map((each) =>
      blanked(element, comparable(each), ignores),
    );
    const found = pairElements(
      node,
      patterns,
      pick(result.elements, free).map(comparable),
      whereKnown,
    );
    waiting = waiting.filter((index, at) => {
      const partner = free[found[at] ?? -1];
      if (partner !== undefined) partners[partner] = index;
      return partner === undefined;
    });
  }
  return partners;
}

/** What each round of pairing overlooks, so that the closest elements find each other first. */
const rounds: readonly ((node: SchemaNode) => boolean)[] = [
  (node) => node.unreadable,
  (node) => node.unreadable || isComputedOnly(node),
  (node) => node.unreadable || isComputedOnly(node) || isPartial(node),
  (node) => node.unreadable || isPartial(node) || (node.computed && node.default === undefined),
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
