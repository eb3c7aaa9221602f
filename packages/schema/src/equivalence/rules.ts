import { isDecimal, type Json, parseJson, stringifyJson } from "@planwright/types";
import type { UntypedEquivalence } from "../model/hooks.ts";

/** A rule for when two spellings mean the same. It holds in the plan, after apply and on refresh. */
export type Equivalence<T> = UntypedEquivalence & {
  /** Never set. It ties the rule to the types that it suits. */
  readonly suits?: (value: T) => void;
};

/** Values are the same when `normalize` makes them equal. One for which it throws, or gives nothing, stands for itself. */
export function normalizeWith<T>(normalize: (value: T) => T): Equivalence<T> {
  return { kind: "normalize", normalize };
}

/**
 * Values are the same when `same` says so. It cannot be hashed, so it only compares values that are
 * already paired: prefer `normalizeWith` in a set or a key.
 */
export function sameWhen<T>(same: (a: T, b: T) => boolean): Equivalence<T> {
  return { kind: "predicate", same };
}

/**
 * On an object: two spellings of its attribute `target` are the same when `normalize` makes them
 * equal. It gets that attribute and the siblings named in `inputs`.
 */
export function normalizeWithSiblings<
  T,
  Target extends keyof T & string,
  const Input extends keyof T & string,
>(
  target: Target,
  inputs: readonly Input[],
  normalize: (
    values: { [Name in Target]: NonNullable<T[Name]> } & Pick<T, Input>,
  ) => NoInfer<T[Target]>,
): Equivalence<T> {
  return { kind: "siblings", target, inputs, normalize };
}

/**
 * Only what the user wrote is managed. Keys, elements and JSON members that the API adds are left
 * out of the state.
 */
export function ignoreAdditions(): Equivalence<unknown> {
  return { kind: "additions" };
}

/** Letter case means nothing. */
export function ignoreCase(): Equivalence<string> {
  return {
    kind: "normalize",
    stock: "ignoreCase",
    normalize: (text: string) => text.toLowerCase(),
  };
}

/** The string holds JSON, in which white space, key order and number format mean nothing. */
export function jsonText(): Equivalence<string> {
  const normalize = (text: string) => stringifyJson(withSortedKeys(parseJson(text)));
  return { kind: "normalize", stock: "jsonText", normalize };
}

/** The order of a list means nothing. */
export function ignoreOrder(): Equivalence<readonly unknown[]> {
  return { kind: "order" };
}

/** Null is the same as `""`, `0`, `false`, an empty collection or an object with nothing in it. */
export function emptyIsNull(): Equivalence<unknown> {
  return { kind: "empty" };
}

function withSortedKeys(json: Json): Json {
  if (typeof json !== "object" || json === null || isDecimal(json)) return json;
  if (Array.isArray(json)) return json.map(withSortedKeys);
  const entries = Object.entries(json).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([key, value]) => [key, withSortedKeys(value)]));
}
