import {
  alignSiblings,
  childAt,
  declares,
  elementOf,
  everyChild,
  fingerprint,
  Holds,
  isEmpty,
  isNested,
  isSequence,
  isUnordered,
  keyOf,
  meaningOf,
  normalized,
  type SchemaNode,
  sameByPredicate,
  sizeOf,
  unwrapNullOrUnknown,
} from "@planwright/schema/internal";
import { equals, isUnknown, isWhollyKnown, type Sequence, type Value } from "@planwright/types";
import { isRetypedNull, matchesDynamic } from "./matches-dynamic.ts";
import type { Mode } from "./modes.ts";
import { pairElements } from "./pair-elements.ts";
import { findCandidates } from "./sets/candidates.ts";

/**
 * Structural comparison, guided by the schema: whether `value` is the same as `pattern`.
 *
 * An unknown in `pattern` stands for whatever `mode` accepts. Sets are compared by pairing their
 * elements, which compares them in turn, so this and `pairElements` call each other.
 */
export function matches(node: SchemaNode, pattern: Value, value: Value, mode: Mode): boolean {
  if (pattern === value && typeof pattern !== "object") return true;
  if (node.sdkOwned && !mode.comparesTimeouts) return true;
  let left = mode.equivalence ? meaningOf(pattern) : unwrapNullOrUnknown(pattern);
  let right = mode.equivalence ? meaningOf(value) : unwrapNullOrUnknown(value);
  if (isUnknown(left)) return mode.accepts(left, right);
  if (isUnknown(right)) return false;
  if (mode.equivalence && node.equivalences.length > 0) {
    if (sameByPredicate(node, left, right)) return true;
    left = normalized(node, alignSiblings(node, left, right));
    right = normalized(node, right);
    if (declares(node, "empty") && isEmpty(left) && isEmpty(right)) return true;
  }
  if (left === null || right === null) {
    return left === right && !(mode.nullsHaveTypes && isRetypedNull(node, pattern, value));
  }

  const { structure } = node;
  if (structure.kind === "dynamic") return matchesDynamic(left, right, mode);
  if (structure.kind === "number") {
    const asDoubles = mode.asAuthorSees && structure.numeric === "number";
    return asDoubles ? Number(left) === Number(right) : equals(left, right);
  }
  if (typeof left !== "object") return left === right;
  if (
    isSequence(left) &&
    isSequence(right) &&
    (mode.equivalence ? isUnordered(node) : left.kind === "set")
  ) {
    return matchesInAnyOrder(node, left, right, mode);
  }
  return (
    (structure.kind === "object" || sizeOf(left) === sizeOf(right)) &&
    matchesInOrder(node, left, right, mode)
  );
}

function matchesInOrder(node: SchemaNode, pattern: Value, value: Value, mode: Mode): boolean {
  return everyChild(node, pattern, (child, childPattern, step) => {
    const childValue = childAt(value, step);
    return childValue !== undefined && matches(child, childPattern, childValue, mode);
  });
}

function matchesInAnyOrder(
  node: SchemaNode,
  pattern: Sequence,
  value: Sequence,
  mode: Mode,
): boolean {
  const element = elementOf(node) ?? node;
  const surplus = pattern.elements.length - value.elements.length;
  // A predicate would accept elements side by side that no pairing finds, and so let order matter.
  const orderCouldTell =
    mode.equivalence && pattern.kind === "set" && element.holds & Holds.predicate;
  if (surplus === 0 && !orderCouldTell && matchesInOrder(node, pattern, value, mode)) return true;
  if (surplus === 0 || (surplus > 0 && mode.setsShrink)) {
    const { loose, spare } = unmatched(node, pattern.elements, value.elements, mode);
    if (loose.length === 0) return true;
    // Terraform asks only that every element of either set matches one in the other.
    if (mode.setsShrink) {
      return (
        eachFindsOne(element, loose, value.elements, mode) &&
        eachIsFound(element, pattern.elements, spare, mode)
      );
    }
  }
  // Two spellings in a set of plain values are one element to the API.
  const merges =
    mode.equivalence &&
    pattern.kind === "set" &&
    !isNested(node) &&
    (element.holds & Holds.equivalence) !== 0;
  return (
    merges && isWhollyKnown(pattern) && fingerprint(node, pattern) === fingerprint(node, value)
  );
}

/** What is left on each side once every pattern that can be has been paired with a value it matches. */
function unmatched(
  node: SchemaNode,
  patterns: readonly Value[],
  values: readonly Value[],
  mode: Mode,
): { loose: Value[]; spare: Value[] } {
  const element = elementOf(node) ?? node;
  const partners = pairElements(node, patterns, values, mode);
  const matched = new Set<number>();
  const loose = patterns.filter((pattern, index) => {
    const partner = partners[index] ?? -1;
    // Pairing by content has compared the two already.
    if (partner < 0 || (keyOf(node) && !matches(element, pattern, values[partner] ?? null, mode))) {
      return true;
    }
    matched.add(partner);
    return false;
  });
  return { loose, spare: values.filter((_, index) => !matched.has(index)) };
}

function eachFindsOne(
  element: SchemaNode,
  patterns: readonly Value[],
  values: readonly Value[],
  mode: Mode,
): boolean {
  return findCandidates(element, patterns, values, mode).every(({ candidates }, index) =>
    candidates.some((each) =>
      matches(element, patterns[index] ?? null, values[each] ?? null, mode),
    ),
  );
}

function eachIsFound(
  element: SchemaNode,
  patterns: readonly Value[],
  values: readonly Value[],
  mode: Mode,
): boolean {
  const missing = new Set(values.keys());
  for (const [index, { candidates }] of findCandidates(element, patterns, values, mode).entries()) {
    if (missing.size === 0) break;
    for (const each of candidates) {
      if (
        missing.has(each) &&
        matches(element, patterns[index] ?? null, values[each] ?? null, mode)
      ) {
        missing.delete(each);
      }
    }
  }
  return missing.size === 0;
}
