import { exists } from "@planwright/flatmap/internal";
import { equals, isDecimal, isUnknown, type Value } from "@planwright/types";
import { contentsOf } from "@planwright/types/internal";
import { type Field, isPrimitive } from "../schema/field.ts";
import { buildBlock, mapMembers } from "./access.ts";
import { assemble, membersOf } from "./members.ts";

/** What Go reads where a field is null or unknown. */
export function zeroOf(field: Field): Value {
  switch (field.kind) {
    case "string":
      return "";
    case "int":
    case "float":
      return 0;
    case "bool":
      return false;
    case "list":
    case "set":
      return { kind: field.kind, elements: [] };
    case "map":
      return { kind: "map", entries: {} };
    case "block":
      return buildBlock(field, zeroOf);
    default:
      return field satisfies never;
  }
}

/** Whether a value is null, `""`, `0`, `false` or an empty collection. */
export function isZero(value: Value): boolean {
  if (typeof value !== "object" || value === null) return !value;
  return !isUnknown(value) && !isDecimal(value) && contentsOf(value).length === 0;
}

/**
 * A value as Go reads and stores it: zeros for whatever is null or unknown, and one element of a
 * set for each hash. A listed block in which nothing is set stays empty.
 */
export function withZeros(field: Field, value: Value): Value {
  if (value === null || isUnknown(value)) return zeroOf(field);
  if (isPrimitive(field)) return value;
  const filled = mapMembers(field, value, (member, it) =>
    field.kind === "list" && member.kind === "block" && !exists(it)
      ? buildBlock(member, () => null)
      : withZeros(member, it),
  );
  return field.kind === "set" ? assemble(field, membersOf(field, filled)) : filled;
}

/** A resource's state as Go holds it. Only at the top does null differ from zero. */
export function asStored(root: Field, state: Value): Value {
  return mapMembers(root, state, (field, value) =>
    value === null || isUnknown(value) ? null : withZeros(field, value),
  );
}

/** Whether Go reads two values as the same. It holds a float in 64 bits. */
export function readsSame(field: Field, a: Value, b: Value): boolean {
  return equals(asDoubles(field, withZeros(field, a)), asDoubles(field, withZeros(field, b)));
}

/** For comparing only: no rounded number is ever stored. */
export function asDoubles(field: Field, value: Value): Value {
  if (field.kind === "float" && isDecimal(value)) return Number(value.text);
  return mapMembers(field, value, asDoubles);
}
