import { checkDepth, fail } from "../error.ts";
import { getOwn, setOwn } from "../record.ts";
import { asBuffer, decodeUtf8, freshKey, normalizeText } from "../text.ts";
import { PRIMITIVES, type Type } from "../type.ts";
import { isJsonObject, type Json } from "./json.ts";

/** Reads a type from Terraform's JSON form of it: parsed, as text, or as the bytes of that text. */
export function parseType(json: unknown): Type {
  if (ArrayBuffer.isView(json)) return parseTypeText(decodeUtf8(asBuffer(json as Uint8Array)));
  if (typeof json === "string" && /^\s*["[]/.test(json)) return parseTypeText(json);
  return typeFromJson(json);
}

/** Reads a type from JSON text. */
export function parseTypeText(text: string): Type {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    invalid("it is not JSON");
  }
  return typeFromJson(json);
}

/** Reads a type from parsed JSON. */
export function typeFromJson(json: unknown, depth = 0): Type {
  if (typeof json === "string") {
    return getOwn<Type>(PRIMITIVES, json) ?? invalid("expected string, number, bool or dynamic");
  }
  if (!Array.isArray(json)) invalid("expected a name, or an array of a kind and its argument");
  checkDepth(depth);
  const kind: unknown = json[0];
  const argument: unknown = json[1];
  if (kind === "object" && (json.length === 2 || json.length === 3)) {
    return objectFromJson(argument, json[2], depth);
  }
  if (json.length !== 2) invalid("expected a kind and one argument");
  if (kind === "list" || kind === "set" || kind === "map") {
    return { kind, element: typeFromJson(argument, depth + 1) };
  }
  if (kind !== "tuple") invalid("expected the kind list, set, map, tuple or object");
  if (!Array.isArray(argument)) invalid("a tuple needs an array of types");
  return { kind, elements: Array.from(argument, (element) => typeFromJson(element, depth + 1)) };
}

function objectFromJson(members: unknown, names: unknown, depth: number): Type {
  if (!isJsonObject(members)) invalid("an object needs a type for each attribute name");
  const attributes: Record<string, Type> = {};
  for (const name of Object.keys(members)) {
    setOwn(attributes, freshKey(attributes, name), typeFromJson(members[name], depth + 1));
  }
  if (names === undefined || names === null) return { kind: "object", attributes };

  const declared = (name: unknown) =>
    typeof name === "string" && Object.hasOwn(attributes, normalizeText(name));
  if (!Array.isArray(names) || !names.every(declared)) {
    invalid("the optional attributes must be an array of the object's attribute names");
  }
  if (names.length === 0) return { kind: "object", attributes };
  return { kind: "object", attributes, optional: [...new Set(names.map(normalizeText))] };
}

function invalid(reason: string): never {
  fail(`invalid type: ${reason}`);
}

/** Terraform's JSON form of a type, ready for `JSON.stringify`. */
export function typeToJson(type: Type): Json {
  switch (type.kind) {
    case "string":
    case "number":
    case "bool":
    case "dynamic":
      return type.kind;
    case "list":
    case "set":
    case "map":
      return [type.kind, typeToJson(type.element)];
    case "tuple":
      return [type.kind, type.elements.map(typeToJson)];
    case "object": {
      const attributes: Record<string, Json> = {};
      for (const name of Object.keys(type.attributes)) {
        setOwn(attributes, freshKey(attributes, name), typeToJson(type.attributes[name] as Type));
      }
      if (!type.optional?.length) return [type.kind, attributes];
      return [type.kind, attributes, type.optional.map(normalizeText)];
    }
    default:
      return type satisfies never;
  }
}
