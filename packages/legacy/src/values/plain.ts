import { exists } from "@planwright/flatmap/internal";
import {
  getOwn,
  isInteger,
  normalizeText,
  numberText,
  numberValue,
  setOwn,
  type Value,
  ValueError,
} from "@planwright/types";
import {
  elementsOf,
  entriesOf,
  entryOf,
  forEachEntry,
  isJsonObject,
  mapElements,
  mapEntries,
} from "@planwright/types/internal";
import type { BlockField, CollectionField, Field, PrimitiveField } from "../schema/field.ts";
import { buildBlock, isNumber } from "./access.ts";
import { isSchemaSet, SchemaSet } from "./set.ts";
import { withZeros, zeroOf } from "./zero.ts";

function fail(reason: string): never {
  throw new ValueError([], reason);
}

/** A value as handlers read it, with zeros for whatever is null or unknown. */
export function toPlain(field: Field, value: Value): unknown {
  switch (field.kind) {
    case "string":
      return typeof value === "string" ? value : "";
    case "bool":
      return value === true;
    case "float":
      return isNumber(value) ? Number(numberText(value)) : 0;
    case "int":
      return toInteger(field, value);
    case "list":
      return mapElements("list", elementsOf(value), (element) =>
        field.element.kind === "block" && !exists(element) ? null : toPlain(field.element, element),
      );
    case "set": {
      const elements = mapElements("set", elementsOf(value), (it) => toPlain(field.element, it));
      const custom = field.options.set as ((element: unknown) => number) | undefined;
      return new SchemaSet(
        custom ?? ((plain) => field.hash(fromPlain(field.element, plain))),
        elements,
      );
    }
    case "map":
      return mapEntries("map", entriesOf(value), (entry) => toPlain(field.element, entry));
    case "block":
      return mapEntries("object", field.fields, (it, name) => toPlain(it, entryOf(value, name)));
    default:
      return field satisfies never;
  }
}

function toInteger(field: PrimitiveField, value: Value): number | bigint {
  const number = isNumber(value) ? value : 0;
  if (!isInteger(number)) fail("a TypeInt holds a fraction; make the field a TypeFloat");
  if (field.options.bigint) return BigInt(numberText(number));
  if (typeof number === "number") return number;
  return fail("a number cannot hold this integer exactly; give the field `bigint: true`");
}

/** What a handler wrote, as a value. Null is zero, and a block's absent field is null. */
export function fromPlain(field: Field, plain: unknown): Value {
  if (plain === null || plain === undefined) {
    return field.kind === "block" ? buildBlock(field, () => null) : zeroOf(field);
  }
  switch (field.kind) {
    case "string":
      return typeof plain === "string" ? normalizeText(plain) : mismatch("a string", plain);
    case "bool":
      return typeof plain === "boolean" ? plain : mismatch("a boolean", plain);
    case "int":
    case "float": {
      if (!isNumber(plain) && typeof plain !== "bigint") return mismatch("a number", plain);
      const number = numberValue(plain);
      return field.kind === "float" || isInteger(number) ? number : fail("expected a whole number");
    }
    case "list":
    case "set":
      return sequenceFromPlain(field, plain);
    case "map": {
      const entries: Record<string, Value> = {};
      forEachEntry("map", recordOf(plain), (entry, key) =>
        setOwn(entries, normalizeText(key), fromPlain(field.element, entry)),
      );
      return { kind: "map", entries };
    }
    case "block":
      return blockFromPlain(field, recordOf(plain));
    default:
      return field satisfies never;
  }
}

function sequenceFromPlain(field: CollectionField, plain: unknown): Value {
  const kind = field.kind === "set" ? "set" : "list";
  const given = kind === "set" && isSchemaSet(plain) ? plain.list() : plain;
  if (!Array.isArray(given)) return mismatch("an array", plain);
  const elements = mapElements(kind, given, (element) => fromPlain(field.element, element));
  return kind === "set" ? withZeros(field, { kind, elements }) : { kind, elements };
}

function blockFromPlain(block: BlockField, record: Record<string, unknown>): Value {
  const stranger = Object.keys(record).find((name) => !Object.hasOwn(block.fields, name));
  if (stranger !== undefined) fail(`the block has no field ${JSON.stringify(stranger)}`);
  return buildBlock(block, (field, name) => {
    const given = getOwn(record, name);
    return given === undefined ? null : fromPlain(field, given);
  });
}

function recordOf(plain: unknown): Record<string, unknown> {
  const isRecord = Object.prototype.toString.call(plain) === "[object Object]";
  return isRecord && isJsonObject(plain) ? plain : mismatch("a plain object", plain);
}

function mismatch(expected: string, plain: unknown): never {
  fail(`expected ${expected}, but got ${Array.isArray(plain) ? "array" : typeof plain}`);
}
