import { Buffer } from "node:buffer";
import { isInteger, numberText, type Type, type Value } from "@planwright/types";
import { formatFloat, UNKNOWN_MARKER } from "./format.ts";

// `zlib.crc32` is missing from early releases of Node.js 20.
const TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (remainder & 1 && 0xedb88320);
  return remainder;
});

/** The unsigned IEEE CRC-32 of UTF-8 text, which is the legacy SDK's hash. */
export function crc32(text: string): number {
  let crc = ~0;
  for (const byte of Buffer.from(text)) crc = (crc >>> 8) ^ (TABLE[(crc ^ byte) & 0xff] as number);
  return ~crc >>> 0;
}

/** Orders text as Go does. JavaScript's own order differs beyond U+FFFF. */
export function compareCodePoints(a: string, b: string): number {
  return Buffer.compare(Buffer.from(a), Buffer.from(b));
}

/** The legacy SDK's default hash of a set's element, as far as a type can tell it. */
export function elementHash(element: Value, type: Type): number {
  return crc32(type.kind === "object" ? fieldsText(element, type) : hashText(element, type));
}

function fieldsText(value: Value, type: Extract<Type, { kind: "object" }>): string {
  const entries = typeof value === "object" && value?.kind === "object" ? value.entries : {};
  return Object.entries(type.attributes)
    .sort(([a], [b]) => compareCodePoints(a, b))
    .map(([name, attribute]) => `${name}:${hashText(entries[name] ?? null, attribute)}`)
    .join("");
}

function hashText(value: Value, type: Type): string {
  const container = typeof value === "object" && value !== null ? value : undefined;
  if (container?.kind === "unknown") return `${UNKNOWN_MARKER};`;
  const elements = container && "elements" in container ? container.elements : [];
  switch (type.kind) {
    case "string":
      return `${value ?? ""};`;
    case "bool":
      return value ? "1;" : "0;";
    case "number": {
      const number = container?.kind === "decimal" ? container : Number(value);
      return `${isInteger(number) ? numberText(number) : formatFloat(number)};`;
    }
    case "list":
      return `(${elements.map((element) => hashText(element, type.element)).join("")});`;
    case "set": {
      const members = elements
        .map((element) => ({ element, code: String(elementHash(element, type.element)) }))
        .sort((a, b) => compareCodePoints(a.code, b.code));
      return `{${members.map(({ element }) => hashText(element, type.element)).join("")}};`;
    }
    case "map": {
      const entries = Object.entries(container?.kind === "map" ? container.entries : {})
        .sort(([a], [b]) => compareCodePoints(a, b))
        .map(([key, entry]) => `${key}:${hashText(entry, type.element)}`);
      return `[${entries.join("")}];`;
    }
    case "object":
      return `<${fieldsText(value, type)}>;`;
    case "tuple":
      return `(${type.elements.map((it, index) => hashText(elements[index] ?? null, it)).join("")});`;
    case "dynamic":
      return ";";
    default:
      return type satisfies never;
  }
}
