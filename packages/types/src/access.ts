import { getOwn } from "./record.ts";
import type { Value } from "./value.ts";

/** The elements of a list, set or tuple; none for anything else. */
export function elementsOf(value: Value): readonly Value[] {
  return typeof value === "object" && value !== null && "elements" in value ? value.elements : [];
}

/** The entries of a map or object; none for anything else. */
export function entriesOf(value: Value): Readonly<Record<string, Value>> {
  return typeof value === "object" && value !== null && "entries" in value ? value.entries : {};
}

/** One entry of a map or object, or null. */
export function entryOf(value: Value, key: string): Value {
  return getOwn(entriesOf(value), key) ?? null;
}

/** The elements of a list, set or tuple, or the values of a map or object. */
export function contentsOf(value: Value): readonly Value[] {
  const elements = elementsOf(value);
  return elements.length > 0 ? elements : Object.values(entriesOf(value));
}
