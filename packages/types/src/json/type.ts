import { setOwn } from "../record.ts";
import { freshKey, normalizeText } from "../text.ts";
import type { Type } from "../type.ts";
import type { Json } from "./json.ts";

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

/** The JSON text of a type. A long tuple spells each run of one element type just once. */
export function typeText(type: Type): string {
  if (type.kind === "object" && !type.optional?.length) {
    const members = Object.entries(type.attributes).map(
      ([name, attribute]) => `${JSON.stringify(normalizeText(name))}:${typeText(attribute)}`,
    );
    return `["object",{${members.join(",")}}]`;
  }
  if (type.kind !== "tuple") return JSON.stringify(typeToJson(type));
  let text = "";
  const texts = type.elements.map((element, index) => {
    if (index === 0 || element !== type.elements[index - 1]) text = typeText(element);
    return text;
  });
  return `["tuple",[${texts.join(",")}]]`;
}
