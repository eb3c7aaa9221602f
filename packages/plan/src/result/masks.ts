import { isSequence, sizeOf } from "@planwright/schema/internal";
import { isUnknown, type Value } from "@planwright/types";

const MASKED = /^[\s*•●]*$|[*•●]{3}|…|\.{3}|^x{4,}$/i;
/** Without its brackets, a word such as `hidden` could be a value. */
const WITHHELD =
  /^redacted$|^[[<(_*]+(?:redacted|hidden|masked|filtered|encrypted|omitted|sensitive(?: value)?)[\]>)_*]+$/i;

/** Whether any part of a value says something. Null, a blank and masked text, such as `sk-…abcd`, do not. */
export function isReal(value: Value | undefined): value is Value {
  if (value === undefined || value === null || isUnknown(value)) return false;
  if (typeof value === "string") return !MASKED.test(value) && !WITHHELD.test(value);
  if (typeof value !== "object" || value.kind === "decimal") return true;
  if (value.kind === "dynamic") return isReal(value.value);
  return (isSequence(value) ? value.elements : Object.values(value.entries)).some(isReal);
}

/** Whether `text` is `secret` with a stretch struck out, as `sk_xx34` is of `sk_1234`. */
export function isMaskOf(text: Value | undefined, secret: Value | undefined): boolean {
  if (typeof text !== "string" || typeof secret !== "string") return false;
  let [start, end] = [0, 0];
  while (start < text.length && text[start] === secret[start]) start++;
  while (start + end < text.length && text.at(-1 - end) === secret.at(-1 - end)) end++;
  return /^[*•●x#.]{2,}$/i.test(text.slice(start, text.length - end));
}

/** Null for what an API gives in place of an unreadable value. An empty collection is no mask. */
export function withoutMask(value: Value): Value {
  return isReal(value) || sizeOf(value) === 0 ? value : null;
}
