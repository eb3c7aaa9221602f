import { Buffer } from "node:buffer";
import { isDecimal, isInteger, isUnknown, numberText, type Value } from "@planwright/types";
import { elementsOf, entriesOf, entryOf } from "@planwright/types/internal";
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

/** A `Type`, or one with what only a legacy schema knows: kinds of number, and a set's own order. */
export type HashedType =
  | { readonly kind: "string" | "bool" | "number" | "int" | "float" | "dynamic" }
  | { readonly kind: "list" | "map"; readonly element: HashedType }
  | {
      readonly kind: "set";
      readonly element: HashedType;
      readonly ordered?: (set: Value) => readonly Value[];
    }
  | { readonly kind: "tuple"; readonly elements: readonly HashedType[] }
  | { readonly kind: "object"; readonly attributes: Readonly<Record<string, HashedType>> };

/** The legacy SDK's default hash of a set's element: the CRC-32 of a text that spells it out. */
export function elementHash(element: Value, type: HashedType): number {
  return crc32(type.kind === "object" ? fieldsText(element, type) : hashText(element, type));
}

/** Whether Go would find a value here. A block exists only through its fields. */
export function exists(value: Value): boolean {
  if (typeof value !== "object" || value?.kind !== "object") return value !== null;
  return Object.values(value.entries).some(exists);
}

function sortedByKey<T>(entries: Iterable<readonly [string, T]>): (readonly [string, T])[] {
  return [...entries].sort(([a], [b]) => compareCodePoints(a, b));
}

function fieldsText(value: Value, type: Extract<HashedType, { kind: "object" }>): string {
  return sortedByKey(Object.entries(type.attributes))
    .map(([name, attribute]) => `${name}:${hashText(entryOf(value, name), attribute)}`)
    .join("");
}

/** Null reads as zero, and so does any unknown but a string. */
function hashText(value: Value, type: HashedType): string {
  switch (type.kind) {
    case "string":
      return `${isUnknown(value) ? UNKNOWN_MARKER : (value ?? "")};`;
    case "bool":
      return value === true ? "1;" : "0;";
    case "number":
    case "int":
    case "float": {
      const number = typeof value === "number" || isDecimal(value) ? value : 0;
      if (type.kind === "float") return `${formatFloat(Number(numberText(number)))};`;
      return `${type.kind === "int" || isInteger(number) ? numberText(number) : formatFloat(number)};`;
    }
    case "list":
      return `(${textOfAll(elementsOf(value), type.element)});`;
    case "set":
      return `{${textOfAll(type.ordered?.(value) ?? inHashOrder(value, type.element), type.element)}};`;
    case "map": {
      const entries = sortedByKey(Object.entries(entriesOf(value)));
      return `[${entries.map(([key, entry]) => `${key}:${hashText(entry, type.element)}`).join("")}];`;
    }
    case "object":
      return `<${exists(value) ? fieldsText(value, type) : ""}>;`;
    case "tuple":
      return `(${type.elements.map((it, index) => hashText(elementsOf(value)[index] ?? null, it)).join("")});`;
    case "dynamic":
      return ";";
    default:
      return type satisfies never;
  }
}

function textOfAll(elements: readonly Value[], type: HashedType): string {
  return elements.map((element) => hashText(element, type)).join("");
}

function inHashOrder(set: Value, type: HashedType): Value[] {
  const coded = elementsOf(set).map((it) => [String(elementHash(it, type)), it] as const);
  return sortedByKey(coded).map(([, element]) => element);
}
