import { isWhollyKnown, type Value } from "@planwright/types";
import { fromPlain } from "../convert/from-plain.ts";
import { toPlain } from "../convert/to-plain.ts";
import { declares, type SchemaNode } from "../model/node.ts";
import { isMapping, sizeOf, unwrapNullOrUnknown } from "../model/walk.ts";

/** The one spelling that `node`'s own normalisers and `emptyIsNull` give to `value`. */
export function canonical(node: SchemaNode, value: Value): Value {
  if (node.equivalences.length === 0) return value;
  const result = normalized(node, value);
  return declares(node, "empty") && isEmpty(result) ? null : result;
}

/** `value` after `node`'s own normalisers. */
export function normalized(node: SchemaNode, value: Value): Value {
  let result = value;
  for (const rule of node.equivalences) {
    if (rule.kind !== "normalize" || result === null || !isWhollyKnown(result)) continue;
    try {
      result = fromPlain(node, rule.normalize(toPlain(node, result, "state") as never));
    } catch {
      // An API may return what a normaliser cannot read. That is a difference, not a failure.
    }
  }
  return result;
}

/** Whether one of `node`'s own predicates accepts two known values. */
export function sameByPredicate(node: SchemaNode, a: Value, b: Value): boolean {
  return node.equivalences.some((rule) => {
    if (rule.kind !== "predicate" || a === null || b === null) return false;
    if (!isWhollyKnown(a) || !isWhollyKnown(b)) return false;
    try {
      return rule.same(toPlain(node, a, "state") as never, toPlain(node, b, "state") as never);
    } catch {
      return false;
    }
  });
}

export function isEmpty(wrapped: Value): boolean {
  const value = unwrapNullOrUnknown(wrapped);
  if (typeof value !== "object" || value === null) return !value;
  if (value.kind === "dynamic") return isEmpty(value.value);
  if (isMapping(value) && value.kind === "object")
    return Object.values(value.entries).every(isEmpty);
  return sizeOf(value) === 0;
}
