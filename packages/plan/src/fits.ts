import {
  bare,
  canonical,
  childAt,
  everyChild,
  fingerprint,
  Holds,
  isNested,
  isSequence,
  isUnordered,
  meaningOf,
  type SchemaNode,
  sameByPredicate,
  sizeOf,
} from "@planwright/schema/internal";
import { isDecimal, isUnknown, type Sequence, type Value } from "@planwright/types";
import type { Comparison } from "./comparison.ts";
import { fitsDynamic } from "./fits-dynamic.ts";
import { pairElements } from "./pair.ts";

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
    left = canonical(node, left);
    right = canonical(node, right);
  }
  if (left === null || right === null) return left === right;

  const { structure } = node;
  if (structure.kind === "dynamic") return fitsDynamic(left, right, how);
  if (structure.kind === "number") {
    if (how.asAuthorSees && structure.numeric === "number")
      return Number(String(left)) === Number(String(right));
    return isDecimal(left) && isDecimal(right) ? left.text === right.text : left === right;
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
  if (!("element" in node.structure)) return false;
  const { element } = node.structure;
  if (pattern.elements.length === value.elements.length) {
    if (fitsInOrder(node, pattern, value, how)) return true;
    const partners = pairElements(node, pattern.elements, value.elements, how);
    const matched = pattern.elements.every((each, index) => {
      const partner = value.elements[partners[index] ?? -1];
      return partner !== undefined && fits(element, each, partner, how);
    });
    if (matched) return true;
  }
  if (how.setsShrink) {
    return value.elements.length <= pattern.elements.length && covers(node, pattern, value, how);
  }
  // Two spellings in a set of plain values are one element to the API.
  const merges =
    how.equivalence &&
    pattern.kind === "set" &&
    !isNested(node) &&
    element.holds & Holds.equivalence;
  return Boolean(merges) && fingerprint(node, pattern) === fingerprint(node, value);
}

/** Every element of either set matches one in the other. Only what pairing leaves over is searched. */
function covers(node: SchemaNode, pattern: Sequence, value: Sequence, how: Comparison): boolean {
  if (!("element" in node.structure)) return false;
  const { element } = node.structure;
  const partners = pairElements(node, pattern.elements, value.elements, how);
  const covered = new Set<number>();
  for (const [index, each] of pattern.elements.entries()) {
    let partner = partners[index] ?? -1;
    if (partner < 0 || !fits(element, each, value.elements[partner] ?? null, how)) {
      partner = value.elements.findIndex((other) => fits(element, each, other, how));
    }
    if (partner < 0) return false;
    covered.add(partner);
  }
  return value.elements.every(
    (other, index) =>
      covered.has(index) || pattern.elements.some((each) => fits(element, each, other, how)),
  );
}
