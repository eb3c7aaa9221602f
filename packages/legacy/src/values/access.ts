import { type Decimal, isDecimal, type Mapping, type Value } from "@planwright/types";
import { entryOf, mapEntries } from "@planwright/types/internal";
import type { BlockField, Field } from "../schema/field.ts";

export function isNumber(value: unknown): value is number | Decimal {
  return typeof value === "number" || isDecimal(value);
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
