import { checkDepth, fail, within } from "../error.ts";
import { forEachEntry, mapElements, mapEntries } from "../members.ts";
import { isDecimal, numberValue } from "../number.ts";
import type { Path } from "../path.ts";
import { setOwn } from "../record.ts";
import { freshKey, normalizeText } from "../text.ts";
import { PRIMITIVES, type Type, typesEqual } from "../type.ts";
import { isUnknown } from "../unknown.ts";
import type { DynamicValue, Value } from "../value.ts";
import { isJsonObject, type Json, resolveJson } from "./json.ts";

/**
 * A value as plain data, without its types: sequences become arrays, and mappings objects. An
 * unknown stays where it is, so test with `isWhollyKnown` first where there may be one.
 */
export function dynamicToJson(value: Value): Json {
  if (typeof value !== "object" || value === null) return value;
  switch (value.kind) {
    case "decimal":
    case "unknown":
      return value as Json;
    case "dynamic":
      return dynamicToJson(value.value);
    case "list":
    case "set":
    case "tuple":
      return value.elements.map(dynamicToJson);
    case "map":
    case "object":
      return mapEntries(value.kind, value.entries, dynamicToJson);
    default:
      return value satisfies never;
  }
}

/**
 * Plain data as a value of the dynamic type: arrays become tuples, and objects become objects. Null
 * and unknown get no type. A `ValueError`, below `path`, names data that Terraform cannot hold.
 */
export function dynamicFromJson(json: unknown, path: Path = []): Value {
  try {
    const result = infer(json, 0);
    return result.type.kind === "dynamic" ? result.value : result;
  } catch (error) {
    throw within(error, ...path);
  }
}

function typed(type: Type, value: Value): DynamicValue {
  return { kind: "dynamic", type, value };
}

function infer(source: unknown, depth: number): DynamicValue {
  const data = resolveJson(source);
  if (typeof data === "string") return typed(PRIMITIVES.string, normalizeText(data));
  if (typeof data === "boolean") return typed(PRIMITIVES.bool, data);
  if (typeof data === "number" || typeof data === "bigint" || isDecimal(data)) {
    return typed(PRIMITIVES.number, numberValue(data));
  }
  if (data === null || data === undefined || isUnknown(data)) {
    return typed(PRIMITIVES.dynamic, data ?? null);
  }
  checkDepth(depth);
  if (Array.isArray(data)) return inferTuple(data, depth);
  if (isJsonObject(data)) return inferObject(data, depth);
  return fail(`a ${typeof data} has no JSON form; use plain data`);
}

function inferTuple(array: readonly unknown[], depth: number): DynamicValue {
  const types = new Array<Type>(array.length);
  let shared: Type = PRIMITIVES.dynamic;
  const elements = mapElements("tuple", array, (element, index) => {
    const { type, value } = infer(element, depth + 1);
    // Most arrays repeat one element type, and one copy of it is enough.
    if (!typesEqual(shared, type)) shared = type;
    types[index] = shared;
    return value;
  });
  return typed({ kind: "tuple", elements: types }, { kind: "tuple", elements });
}

function inferObject(object: Readonly<Record<string, unknown>>, depth: number): DynamicValue {
  const attributes: Record<string, Type> = {};
  const entries: Record<string, Value> = {};
  forEachEntry("object", object, (entry, key) => {
    if (entry === undefined) return;
    const name = freshKey(entries, key);
    const { type, value } = infer(entry, depth + 1);
    setOwn(attributes, name, type);
    setOwn(entries, name, value);
  });
  return typed({ kind: "object", attributes }, { kind: "object", entries });
}
