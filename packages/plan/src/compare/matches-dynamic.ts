import {
  isMapping,
  isSequence,
  jsonFingerprint,
  type SchemaNode,
  unwrapNullOrUnknown,
} from "@planwright/schema/internal";
import { equals, getOwn, isDecimal, isUnknown, isWhollyKnown, type Value } from "@planwright/types";
import { sortedBy } from "./groups.ts";
import type { Mode } from "./modes.ts";

function unwrapped(value: Value): Value {
  return typeof value === "object" && value?.kind === "dynamic" ? unwrapped(value.value) : value;
}

/**
 * Whether two nulls differ where Terraform cares. A dynamic argument's null has the type of the
 * variable that it came from, and the plan must repeat that type: no prior null can stand in for it.
 */
export function isRetypedNull(node: SchemaNode, a: Value, b: Value): boolean {
  if (!node.optional || node.computed || node.writeOnly) return false;
  return unwrapNullOrUnknown(a) === null && unwrapNullOrUnknown(b) === null && !equals(a, b);
}

/** `matches` below a dynamic attribute, where the schema has nothing more to say. */
export function matchesDynamic(pattern: Value, value: Value, mode: Mode): boolean {
  if (!mode.asAuthorSees && isWhollyKnown(pattern)) return equals(pattern, value);
  return sameAsJson(pattern, value, mode);
}

function sameAsJson(wrappedPattern: Value, wrappedValue: Value, mode: Mode): boolean {
  const pattern = unwrapped(wrappedPattern);
  const value = unwrapped(wrappedValue);
  if (isUnknown(pattern)) return mode.accepts(pattern, value);
  if (isSequence(pattern) && isSequence(value)) {
    const unordered = pattern.kind === "set" || value.kind === "set";
    if (unordered && mode.setsShrink && !isWhollyKnown(pattern)) return true;
    if (pattern.elements.length !== value.elements.length) return false;
    const left = unordered ? sorted(pattern.elements) : pattern.elements;
    const right = unordered ? sorted(value.elements) : value.elements;
    return left.every((each, index) => sameAsJson(each, right[index] ?? null, mode));
  }
  if (isMapping(pattern) && isMapping(value)) {
    const keys = Object.keys(pattern.entries);
    return (
      keys.length === Object.keys(value.entries).length &&
      keys.every((key) => {
        const other = getOwn(value.entries, key);
        return other !== undefined && sameAsJson(pattern.entries[key] ?? null, other, mode);
      })
    );
  }
  return isDecimal(pattern) && isDecimal(value) ? pattern.text === value.text : pattern === value;
}

/** Elements that differ only in the order of their own arrays are put in one order too. */
function sorted(elements: readonly Value[]): Value[] {
  return sortedBy(elements, (value) => `${jsonFingerprint(value)} ${inOrder(value)}`);
}

function inOrder(wrapped: Value): string {
  const value = unwrapped(wrapped);
  if (isSequence(value)) return `[${value.elements.map(inOrder).join()}]`;
  if (!isMapping(value)) return jsonFingerprint(value);
  return Object.keys(value.entries)
    .sort()
    .map((key) => inOrder(value.entries[key] ?? null))
    .join();
}
