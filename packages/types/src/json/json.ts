import { fail } from "../error.ts";
import { isDecimal } from "../number.ts";
import { isUnknown } from "../unknown.ts";
import type { Decimal } from "../value.ts";

/** JSON data. A number that a `number` would round is a `Decimal`. */
export type Json = null | boolean | number | Decimal | string | Json[] | { [key: string]: Json };

/** Whether `json` is a JSON object: not null, an array, a `Decimal` or an unknown. */
export function isJsonObject(json: unknown): json is Record<string, unknown> {
  if (typeof json !== "object" || json === null) return false;
  return !Array.isArray(json) && !isDecimal(json) && !isUnknown(json);
}

/**
 * What an author's object stands for in JSON: the result of its `toJSON`, or itself. Refuses a
 * `Map`, a `Promise` and their like, whose content `JSON.stringify` would drop without a word.
 */
export function resolveJson(data: unknown): unknown {
  if (!isJsonObject(data)) return data;
  const resolved: unknown = typeof data.toJSON === "function" ? data.toJSON() : data;
  if (!isJsonObject(resolved) || Object.getPrototypeOf(resolved) === Object.prototype) {
    return resolved;
  }
  const tag = Object.prototype.toString.call(resolved).slice("[object ".length, -1);
  if (tag === "Promise") fail("a Promise has no JSON form; await it first");
  if (tag !== "Object") fail(`this ${tag} has no JSON form; convert it to plain data`);
  return resolved;
}

/** Refuses NaN and the infinities, which `JSON.stringify` would turn into null. */
export function checkFinite(value: number): number {
  if (!Number.isFinite(value)) fail("NaN and infinity have no JSON form; use null or a string");
  return value;
}
