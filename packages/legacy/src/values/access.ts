import { type Decimal, getOwn, isDecimal, type Mapping, type Value } from "@planwright/types";
import { mapEntries } from "@planwright/types/internal";
import type { BlockField, Field } from "../schema/field.ts";

export function isNumber(value: unknown): value is number | Decimal {
  return typeof value === "number" || isDecimal(value);
}

/** The elements of a list or set; none for null or unknown. */
export function elementsOf(value: Value): readonly Value[] {
  return typeof value === "object" && value !== null && "elements" in value ? value.elements : [];
}

/** The entries of a map or object; none for null or unknown. */
export function entriesOf(value: Value): Readonly<Record<string, Value>> {
  return typeof value === "object" && value !== null && "entries" in value ? value.entries : {};
}

export function entryOf(value: Value, key: string): Value {
  return getOwn(entriesOf(value), key) ?? null;
}

/** The elements of a list or set, or the values of a map or object. */
export function contentsOf(value: Value): readonly Value[] {
  const elements = elementsOf(value);
  return elements.length > 0 ? elements : Object.values(entriesOf(value));
}

export function buildBlock(
  block: BlockField,
  build: (field: Field, name: string) => Value,
): Mapping {
  return { kind: "object", entries: mapEntries("object", block.fields, build) };
}

/** `value` with each of its direct members converted. Null, unknown and primitives have none. */
export function mapMembers(
  field: Field,
  value: Value,
  convert: (field: Field, member: Value) => Value,
): Value {
  if (typeof value !== "object" || value === null) return value;
  if (field.kind === "block" && value.kind === "object") {
    return buildBlock(field, (child, name) => convert(child, entryOf(value, name)));
  }
  if (!("element" in field)) return value;
  const member = (it: Value) => convert(field.element, it);
  if ("elements" in value) return { kind: value.kind, elements: value.elements.map(member) };
  if ("entries" in value) return { kind: "map", entries: mapEntries("map", value.entries, member) };
  return value;
}
