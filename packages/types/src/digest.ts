import type { Value } from "./value.ts";

// Small enough for the engine to keep unboxed.
const DIGEST_BITS = 0x3fffffff;

/**
 * A small number that equal values share, and unequal ones seldom do. Unlike `hashValue` it builds
 * no text, so it is the cheap way to show that values differ.
 */
export function digest(value: Value): number {
  if (typeof value === "string") return digestText(value);
  if (typeof value === "number") return digestNumber(value);
  if (typeof value === "boolean") return value ? 1 : 2;
  if (value === null) return 3;
  let result = 0;
  switch (value.kind) {
    case "unknown":
      return result;
    case "decimal":
      return digestNumber(Number(value.text));
    case "dynamic":
      return digest(value.value);
    case "list":
    case "tuple":
      for (const element of value.elements) result = mix(result, digest(element));
      return result;
    case "set":
      for (const element of value.elements) result ^= mix(1, digest(element));
      return result;
    case "map":
    case "object":
      for (const key of Object.keys(value.entries)) {
        result ^= mix(digestText(key), digest(value.entries[key] as Value));
      }
      return result;
    default:
      return value satisfies never;
  }
}

function digestNumber(value: number): number {
  return mix(value | 0, ((value % 1) * DIGEST_BITS) | 0);
}

function digestText(text: string): number {
  let result = text.length;
  for (let index = 0; index < text.length; index++) {
    result = Math.imul(result ^ text.charCodeAt(index), 0x01000193);
  }
  return result & DIGEST_BITS;
}

function mix(a: number, b: number): number {
  const product = Math.imul(Math.imul(a + 1, 0x9e3779b1) ^ b, 0x85ebca6b);
  return (product ^ (product >>> 15)) & DIGEST_BITS;
}
