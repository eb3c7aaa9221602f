import { isSequence, sizeOf } from "@planwright/schema/internal";
import { isUnknown, type Value } from "@planwright/types";

const MASKED = /^[\s*•]*$|[*•]{3}|…|\.{3}/;

/** Whether any part of a value says something. Null, a blank and masked text, such as `sk-…abcd`, do not. */
export function isReal(value: Value | undefined): value is Value {
  if (value === undefined || value === null || isUnknown(value)) return false;
  if (typeof value === "string") return !MASKED.test(value);
  if (typeof value !== "object" || value.kind === "decimal") return true;
  if (value.kind === "dynamic") return isReal(value.value);
  return (isSequence(value) ? value.elements : Object.values(value.entries)).some(isReal);
}

/** Null for what an API gives in place of an unreadable value. An empty collection is no mask. */
export function withoutMask(value: Value): Value {
  return isReal(value) || sizeOf(value) === 0 ? value : null;
}
