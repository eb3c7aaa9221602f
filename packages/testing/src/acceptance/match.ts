import { inspect } from "node:util";
import { getOwn, type Json, parseJson, stringifyJson } from "@planwright/types";
import { textMatches } from "./command.ts";
import { appendStep, isCliObject } from "./json.ts";

/**
 * What a value should be. An object lists only the keys that matter, though `{}` means empty. An
 * array lists every element. A regular expression tests a string, and a function tests anything.
 */
export type Expected =
  | Json
  | bigint
  | RegExp
  | ((actual: Json | undefined) => boolean)
  | readonly Expected[]
  | { readonly [key: string]: Expected };

interface Comparison {
  /** Whether keys that only the actual object has count too. */
  readonly exact?: boolean;
  readonly ignore?: readonly string[];
}

/** One line for each place where `actual` is not as expected. */
export function mismatches(
  actual: Json | undefined,
  expected: Expected | undefined,
  path: string,
  comparison: Comparison = {},
): string[] {
  if (comparison.ignore?.includes(path)) return [];
  if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length) {
    return expected.flatMap((element, index) =>
      mismatches(actual[index], element, appendStep(path, index), comparison),
    );
  }
  if (!(expected instanceof RegExp) && isCliObject(expected) && isCliObject(actual)) {
    const exact = comparison.exact || Object.keys(expected).length === 0;
    return Object.keys(exact ? { ...expected, ...actual } : expected).flatMap((key) =>
      mismatches(
        getOwn(actual, key),
        getOwn<Expected>(expected, key),
        appendStep(path, key),
        comparison,
      ),
    );
  }
  if (leafMatches(actual, expected)) return [];
  return [`${path}: expected ${show(expected)}, found ${show(actual)}`];
}

function leafMatches(actual: Json | undefined, expected: Expected | undefined): boolean {
  if (typeof expected === "function") return expected(actual);
  if (expected instanceof RegExp)
    return typeof actual === "string" && textMatches(actual, expected);
  if (actual === undefined || expected === undefined) return actual === expected;
  if (Array.isArray(expected) || isCliObject(expected)) return false;
  // Parsing gives a bigint the one spelling that the CLI's number has.
  const canonical = typeof expected === "bigint" ? parseJson(String(expected)) : expected;
  return stringifyJson(actual) === stringifyJson(canonical);
}

function show(value: Expected | undefined): string {
  if (value === undefined) return "nothing";
  if (typeof value === "function") return `a value that passes ${value}`;
  const composite = Array.isArray(value) || isCliObject(value);
  return composite ? inspect(value, { depth: 6 }) : stringifyJson(value);
}
