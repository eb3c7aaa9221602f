import { checkLength, mismatch, undeclaredAttribute } from "../check.ts";
import { setOf } from "../equality.ts";
import { checkDepth, fail } from "../error.ts";
import { LIMITS } from "../limits.ts";
import { forEachEntry, mapElements } from "../members.ts";
import { isDecimal, numberText, numberValue } from "../number.ts";
import { setOwn } from "../record.ts";
import { freshKey, normalizeText } from "../text.ts";
import { elementType, entryType, type MappingType, type SequenceType, type Type } from "../type.ts";
import type { Value } from "../value.ts";
import { isJsonObject } from "./json.ts";
import { parseJson } from "./parse.ts";
import { typeFromJson } from "./parse-type.ts";

/** How strictly Terraform's JSON encoding is read. */
export interface DecodeJsonOptions {
  /** Drops attributes that the type lacks, as in state from before one was removed. */
  readonly ignoreUnknownAttributes?: boolean;
}

/** Reads Terraform's JSON encoding of a value. Empty input is null. Throws a `ValueError`. */
export function decodeJson(
  text: string | Uint8Array,
  type: Type,
  options?: DecodeJsonOptions,
): Value {
  return text.length === 0 ? null : valueFromJson(parseJson(text), type, options);
}

/**
 * `decodeJson` for JSON that is already parsed. As in Terraform, an absent attribute is null, and a
 * string converts to and from a number or bool, so that state survives such a change of type.
 */
export function valueFromJson(json: unknown, type: Type, options: DecodeJsonOptions = {}): Value {
  return read(json, type, options, 0);
}

interface Options extends DecodeJsonOptions {
  /** The input chose the type, so a few bytes could otherwise stand for any number of nulls. */
  readonly insideDynamic?: boolean;
}

function read(json: unknown, type: Type, options: Options, depth: number): Value {
  if (json === null || json === undefined) return null;
  const numeric = typeof json === "number" || typeof json === "bigint" || isDecimal(json);
  switch (type.kind) {
    case "string":
      if (typeof json === "string") return normalizeText(json);
      if (typeof json === "boolean") return String(json);
      if (numeric) return numberText(numberValue(json));
      break;
    case "number":
      if (numeric || typeof json === "string") return numberValue(json);
      break;
    case "bool":
      if (json === true || json === "true" || json === "1") return true;
      if (json === false || json === "false" || json === "0") return false;
      break;
    case "list":
    case "set":
    case "tuple": {
      if (!Array.isArray(json)) break;
      checkDepth(depth);
      checkLength(type, json.length);
      const elements = mapElements(type.kind, json, (element, index) =>
        read(element, elementType(type as SequenceType, index), options, depth + 1),
      );
      return type.kind === "set" ? setOf(elements) : { kind: type.kind, elements };
    }
    case "map":
    case "object":
      if (isJsonObject(json)) return readMapping(json, type as MappingType, options, depth);
      break;
    case "dynamic":
      return readDynamic(json, options, depth);
    default:
      return type satisfies never;
  }
  return mismatch(type, numeric ? "number" : jsonKind(json));
}

function jsonKind(json: unknown): string {
  if (Array.isArray(json)) return "array";
  return typeof json === "boolean" ? "bool" : typeof json;
}

function readMapping(
  json: Readonly<Record<string, unknown>>,
  type: MappingType,
  options: Options,
  depth: number,
): Value {
  checkDepth(depth);
  const entries: Record<string, Value> = {};
  if (type.kind === "object") {
    const names = Object.keys(type.attributes);
    if (
      options.insideDynamic &&
      names.length - Object.keys(json).length > LIMITS.absentAttributes
    ) {
      fail(`more than ${LIMITS.absentAttributes} attributes are absent; write them as null`);
    }
    for (const name of names) setOwn(entries, name, null);
  }
  forEachEntry(type.kind, json, (entry, spelling) => {
    const key = type.kind === "map" ? freshKey(entries, spelling) : normalizeText(spelling);
    if (type.kind === "map" || Object.hasOwn(entries, key)) {
      setOwn(entries, key, read(entry, entryType(type, key), options, depth + 1));
    } else if (!options.ignoreUnknownAttributes) {
      undeclaredAttribute();
    }
  });
  return { kind: type.kind, entries };
}

function readDynamic(json: unknown, options: Options, depth: number): Value {
  if (!isJsonObject(json) || Object.keys(json).sort().join() !== "type,value") {
    fail('expected a dynamic value: an object with just the keys "value" and "type"');
  }
  const type = typeFromJson(json.type);
  if (type.kind !== "dynamic") {
    const value = read(json.value, type, { ...options, insideDynamic: true }, depth);
    return { kind: "dynamic", type, value };
  }
  checkDepth(depth);
  return read(json.value, type, options, depth + 1);
}
