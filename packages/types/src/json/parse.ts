import { checkDepth } from "../error.ts";
import { LIMITS } from "../limits.ts";
import { numberValue } from "../number.ts";
import { setOwn } from "../record.ts";
import { asBuffer, decodeUtf8 } from "../text.ts";
import type { Json } from "./json.ts";
import { parseNatively } from "./parse-natively.ts";
import { Scanner } from "./scanner.ts";

/**
 * Like `JSON.parse`, but loses no digit: a number that a `number` would round becomes a `Decimal`.
 * Bytes are read as UTF-8. A `ValueError` gives the position of a mistake and never the text.
 */
export function parseJson(text: string | Uint8Array): Json {
  const source = typeof text === "string" ? text : decodeUtf8(asBuffer(text));
  return parseNatively(source) ?? parseExactly(source);
}

/** The general parser, which also words every error. */
export function parseExactly(text: string): Json {
  const scanner = new Scanner(text, "JSON");
  const json = read(scanner, 0);
  scanner.end();
  return json;
}

function read(scanner: Scanner, depth: number): Json {
  const first = scanner.peek();
  if (first === '"') return scanner.string();
  if (first === "{") return readObject(scanner, depth);
  if (first === "[") return readArray(scanner, depth);
  if (first === "t" && scanner.skip("true")) return true;
  if (first === "f" && scanner.skip("false")) return false;
  if (first === "n" && scanner.skip("null")) return null;
  return numberValue(scanner.number());
}

function readObject(scanner: Scanner, depth: number): Json {
  checkDepth(depth, LIMITS.jsonDepth);
  const object: Record<string, Json> = {};
  for (let more = scanner.open("{", "}"); more; more = scanner.next("}")) {
    setOwn(object, scanner.key(), read(scanner, depth + 1));
  }
  return object;
}

function readArray(scanner: Scanner, depth: number): Json {
  checkDepth(depth, LIMITS.jsonDepth);
  const array: Json[] = [];
  for (let more = scanner.open("[", "]"); more; more = scanner.next("]")) {
    array.push(read(scanner, depth + 1));
  }
  return array;
}
