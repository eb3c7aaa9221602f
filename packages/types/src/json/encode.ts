import { checkType } from "../check.ts";
import { forEachEntry, mapElements } from "../members.ts";
import { setOwn } from "../record.ts";
import { normalizeText } from "../text.ts";
import type { Type } from "../type.ts";
import { refuseUnknown } from "../unknown.ts";
import type { Value } from "../value.ts";
import { checkFinite, type Json } from "./json.ts";
import { stringifyJson } from "./stringify.ts";
import { typeToJson } from "./type.ts";

/** Writes Terraform's JSON encoding of a value. An unknown or infinity is a `ValueError`. */
export function encodeJson(value: Value, type: Type): string {
  return stringifyJson(valueToJson(value, type));
}

/** `encodeJson` without the last step to text. */
export function valueToJson(value: Value, type: Type): Json {
  checkType(value, type);
  return convert(value);
}

function convert(value: Value): Json {
  if (typeof value === "string") return normalizeText(value);
  if (typeof value === "number") return checkFinite(value);
  if (typeof value === "boolean" || value === null) return value;
  switch (value.kind) {
    case "decimal":
      return value;
    case "unknown":
      return refuseUnknown();
    case "dynamic":
      return { value: convert(value.value), type: typeToJson(value.type) };
    case "list":
    case "set":
    case "tuple":
      return mapElements(value.kind, value.elements, convert);
    case "map":
    case "object": {
      const object: Record<string, Json> = {};
      forEachEntry(value.kind, value.entries, (entry, key) =>
        setOwn(object, normalizeText(key), convert(entry)),
      );
      return object;
    }
    default:
      return value satisfies never;
  }
}
