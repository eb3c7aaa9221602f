import { checkDepth } from "../error.ts";
import { LIMITS } from "../limits.ts";
import { forEachEntry, mapElements } from "../members.ts";
import { isDecimal } from "../number.ts";
import { refuseUnknown } from "../unknown.ts";
import { checkFinite, isJsonObject, resolveJson } from "./json.ts";

/** How `stringifyJson` lays out its text. */
export interface StringifyJsonOptions {
  /** A number of spaces, or the text of one level. Without it the result is one line. */
  readonly indent?: number | string;
}

/**
 * Like `JSON.stringify`, but writes every digit of a `Decimal` or a `bigint`. Throws a `ValueError`
 * at an unknown, NaN, infinity or a cycle. A bare `undefined` is written as null.
 */
export function stringifyJson(value: unknown, { indent = "" }: StringifyJsonOptions = {}): string {
  return write(value, typeof indent === "number" ? " ".repeat(indent) : indent, 0) ?? "null";
}

function write(source: unknown, indent: string, depth: number): string | undefined {
  const data = resolveJson(source);
  if (typeof data === "number") return String(checkFinite(data));
  if (typeof data === "bigint") return String(data);
  if (typeof data === "function") return undefined;
  if (typeof data !== "object" || data === null) return JSON.stringify(data);
  if (isDecimal(data)) return data.text;

  checkDepth(depth, LIMITS.jsonDepth);
  if (Array.isArray(data)) {
    const elements = mapElements("list", data, (it) => write(it, indent, depth + 1) ?? "null");
    return `[${layOut(elements, indent, depth)}]`;
  }
  if (!isJsonObject(data)) refuseUnknown();
  const colon = indent === "" ? ":" : ": ";
  const members: string[] = [];
  forEachEntry("object", data, (entry, key) => {
    const text = write(entry, indent, depth + 1);
    if (text !== undefined) members.push(JSON.stringify(key) + colon + text);
  });
  return `{${layOut(members, indent, depth)}}`;
}

function layOut(members: readonly string[], indent: string, depth: number): string {
  if (indent === "" || members.length === 0) return members.join(",");
  const margin = `\n${indent.repeat(depth)}`;
  return margin + indent + members.join(`,${margin}${indent}`) + margin;
}
