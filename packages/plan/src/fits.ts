import {
  bare,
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
} from "@planwright/schema/internal";
import { equals, isUnknown, isWhollyKnown, type Sequence, type Value } from "@planwright/types";
import type { Comparison } from "./comparison.ts";
import { fitsDynamic, isRetypedNull } from "./fits-dynamic.ts";
import { pairElements } from "./pair.ts";
import { shortlists } from "./shortlists.ts";

/** Whether `value` is the same as `pattern`, whose unknowns may stand for anything `how` accepts. */
export function fits(node: SchemaNode, pattern: Value, value: Value, how: Comparison): boolean {
  if (pattern === value && typeof pattern !== "object") return true;
  if (node.bookkeeping && !how.setsShrink) return true;
  let left = how.equivalence ? meaningOf(pattern) : bare(pattern);
  let right = how.equivalence ? meaningOf(value) : bare(value);
  if (isUnknown(left)) return how.accepts(left, right);
  if (isUnknown(right)) return false;
  if (how.equivalence && node.equivalences.length > 0) {
    if (sameByPredicate(node, left, right)) return true;
    left = normalized(node, left);
    right = normalized(node, right);
    if (declares(node, "empty") && isEmpty(left) && isEmpty(right)) return true;
  }
  if (left === null || right === null) {
    return left === right && !(how.nullsHaveTypes && isRetypedNull(node, pattern, value));
  }

  const { structure } = node;
  if (structure.kind === "dynamic") return fitsDynamic(left, right, how);
  if (structure.kind === "number") {
    const asDoubles = how.asAuthorSees && structure.numeric === "number";
    return asDoubles ? Number(left) === Number(right) : equals(left, right);
  }
  if (typeof left !== "object") return left === right;
  if (
    isSequence(left) &&
    isSequence(right) &&
    (how.equivalence ? isUnordered(node) : left.kind === "set")
  ) {
    return fitsInAnyOrder(node, left, right, how);
  }
  return (
    (structure.kind === "object" || sizeOf(left) === sizeOf(right)) &&
    fitsInOrder(node, left, right, how)
  );
}

function fitsInOrder(node: SchemaNode, pattern: Value, value: Value, how: Comparison): boolean {
  return everyChild(node, pattern, (child, childPattern, step) => {
    const childValue = childAt(value, step);
    return childValue !== undefined && fits(child, childPattern, childValue, how);
  });
}

function fitsInAnyOrder(
  node: SchemaNode,
  pattern: Sequence,
  value: Sequence,
  how: Comparison,
): boolean {
  const element = elementOf(node) ?? node;
  const surplus = pattern.elements.length - value.elements.length;
  // A predicate would accept elements side by side that no pairing finds, and so let order matter.
  const orderCouldTell =
    how.equivalence && pattern.kind === "set" && element.holds & Holds.predicate;
  if (surplus === 0 && !orderCouldTell && fitsInOrder(node, pattern, value, how)) return true;
  if (surplus === 0 || (surplus > 0 && how.setsShrink)) {
    const { loose, spare } = unmatched(node, pattern.elements, value.elements, how);
    if (loose.length === 0) return true;
    // Terraform asks only that every element of either set matches one in the other.
    if (how.setsShrink) {
      return (
        eachFindsOne(element, loose, value.elements, how) &&
        eachIsFound(element, pattern.elements, spare, how)
      );
    }
  }
  // Two spellings in a set of plain values are one element to the API.
  const merges =
    how.equivalence &&
    pattern.kind === "set" &&
    !isNested(node) &&
    (element.holds & Holds.equivalence) !== 0;
  return (
    merges && isWhollyKnown(pattern) && fingerprint(node, pattern) === fingerprint(node, value)
  );
}

/** What is left on each side once every pattern that can be has been paired with a value it fits. */
function unmatched(
  node: SchemaNode,
  patterns: readonly Value[],
  values: readonly Value[],
  how: Comparison,
): { loose: Value[]; spare: Value[] } {
  const element = elementOf(node) ?? node;
  const partners = pairElements(node, patterns, values, how);
  const matched = new Set<number>();
  const loose = patterns.filter((pattern, index) => {
    const partner = partners[index] ?? -1;
    // Pairing by content has compared the two already.
    if (partner < 0 || (keyOf(node) && !fits(element, pattern, values[partner] ?? null, how))) {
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
  how: Comparison,
): boolean {
  return shortlists(element, patterns, values, how).every(({ candidates }, index) =>
    candidates.some((each) => fits(element, patterns[index] ?? null, values[each] ?? null, how)),
  );
}

function eachIsFound(
  element: SchemaNode,
  patterns: readonly Value[],
  values: readonly Value[],
  how: Comparison,
): boolean {
  const missing = new Set(values.keys());
  for (const [index, { candidates }] of shortlists(element, patterns, values, how).entries()) {
    if (missing.size === 0) break;
    for (const each of candidates) {
      if (missing.has(each) && fits(element, patterns[index] ?? null, values[each] ?? null, how)) {
        missing.delete(each);
      }
    }
  }
  return missing.size === 0;
}
