import {
  getOwn,
  hashValue,
  isDecimal,
  isInteger,
  isUnknown,
  isWhollyKnown,
  setOf,
  unknown,
  type Value,
} from "@planwright/types";
import { elementsOf, entriesOf, entryOf, mapEntries } from "@planwright/types/internal";
import { type CollectionField, type Field, isPrimitive } from "../schema/field.ts";
import { buildBlock, mapMembers } from "./access.ts";
import { asDoubles, isZero, zeroOf } from "./zero.ts";

/**
 * Go's values lose the difference between null and zero. This takes some of it back from what
 * Terraform sent: the proposal in a plan, the prior state in a read, and the plan in an apply.
 */
export function reconcile(field: Field, result: Value, sent: Value, applying: boolean): Value {
  if (isUnknown(sent)) return result === null && !applying ? sent : result;
  if (isUnknown(result)) return result;
  if (isPrimitive(field)) {
    if (result === null && sent === "") return sent;
    // A fraction that a handler read as a double and handed back keeps all its digits.
    return isDecimal(sent) && result === Number(sent.text) && !isInteger(sent) ? sent : result;
  }
  if (field.kind !== "block") return reconcileCollection(field, result, sent, applying);
  if (sent === null) return result;
  return buildBlock(field, (child, name) =>
    reconcile(child, entryOf(result, name), entryOf(sent, name), applying),
  );
}

function reconcileCollection(
  field: CollectionField,
  result: Value,
  sent: Value,
  applying: boolean,
): Value {
  if (applying && isZero(result) && isZero(sent)) return sent;
  if (sent === null) return result;
  if (field.kind === "set") return applying && isWhollyKnown(sent) ? sent : result;
  if (field.kind === "map") {
    if (result === null) return applying && isWhollyKnown(sent) ? sent : result;
    const entries = mapEntries("map", entriesOf(result), (entry, key) => {
      const known = getOwn(entriesOf(sent), key) ?? null;
      return isUnknown(entry) ? (known ?? entry) : reconcile(field.element, entry, known, applying);
    });
    return { kind: "map", entries };
  }
  const others = elementsOf(sent);
  if (result === null) return !applying && others.every(isUnknown) ? sent : result;
  if (elementsOf(result).length !== others.length) return result;
  const elements = elementsOf(result).map((element, index) =>
    reconcile(field.element, element, others[index] ?? null, applying),
  );
  return { kind: "list", elements };
}

/** Whether two values differ only by null versus zero, or by digits that a double lacks. */
export function equivalent(field: Field, a: Value, b: Value): boolean {
  const spell = (value: Value) => hashValue(zerosAsNull(field, asDoubles(field, value)));
  return spell(a) === spell(b);
}

function zerosAsNull(field: Field, value: Value): Value {
  return isZero(value) ? null : mapMembers(field, value, zerosAsNull);
}

/** In a new resource, whatever is computed and has no value is unknown. */
export function awaitComputed(field: Field, value: Value): Value {
  if (value === null) return field.options.computed ? unknown() : null;
  return field.kind === "block" || ("blocks" in field && field.blocks)
    ? mapMembers(field, value, awaitComputed)
    : value;
}

/** Terraform wants absent blocks as an empty collection, and no write-only value in state. */
export function forTerraform(field: Field, value: Value): Value {
  if (field.options.writeOnly) return null;
  if (value === null) return "blocks" in field && field.blocks ? zeroOf(field) : null;
  const mapped = mapMembers(field, value, forTerraform);
  return field.kind === "set" && !isUnknown(mapped) ? setOf(elementsOf(mapped)) : mapped;
}
