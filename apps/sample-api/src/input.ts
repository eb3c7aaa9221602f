import { isDecimal } from "@planwright/types";
import * as v from "valibot";
import { ApiError } from "./http.ts";

/** Checks a request's JSON. Keys that the schema lacks, read-only ones included, are dropped. */
export function parseInput<S extends v.GenericSchema>(schema: S, body: unknown): v.InferOutput<S> {
  const result = v.safeParse(schema, body, { abortEarly: true, message: describe });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? undefined;
  throw new ApiError(422, `${field ?? "The body"} ${issue.message}.`, field);
}

/** Never quotes what was received, which may be a password. */
function describe({ input, expected }: v.BaseIssue<unknown>): string {
  return input === undefined || input === null ? "is required" : `must be ${expected}`;
}

export function isObject(json: unknown): json is Record<string, unknown> {
  return typeof json === "object" && json !== null && !Array.isArray(json) && !isDecimal(json);
}

const anyObject = v.custom<Record<string, unknown>>(isObject, ({ input }) =>
  input === undefined || input === null ? "is required" : "must be an object",
);

export function object<E extends v.ObjectEntries>(entries: E) {
  return v.pipe(anyObject, v.object(entries));
}

/** Null and absent mean the same, and neither is sent back. */
export function optional<S extends v.GenericSchema>(schema: S) {
  return v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => (value ?? undefined) as v.InferOutput<S> | undefined),
    ),
  );
}

/** An object with any keys. `v.record` would drop some, such as `constructor`. */
export function mapOf<S extends v.GenericSchema>(element: S) {
  return v.pipe(
    anyObject,
    v.transform((entries) => new Map(Object.entries(entries))),
    v.map(v.string(), element),
    v.transform((entries) => Object.fromEntries(entries)),
  );
}

export const text = v.pipe(v.string(), v.nonEmpty("must not be empty"));

export const anyNumber = v.custom<unknown>(
  (json) => typeof json === "number" || isDecimal(json),
  "must be a number",
);

export function integer(min: number, max: number) {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.check((value) => Number.isInteger(value) && value >= min && value <= max, message),
  );
}

/** Refuses two members with one key, naming the second. */
export function requireUnique<K extends string>(
  field: string,
  members: readonly Record<K, string>[],
  key: K,
): void {
  const seen = new Set<string>();
  for (const [index, member] of members.entries()) {
    const at = `${field}.${index}.${key}`;
    if (seen.has(member[key])) throw new ApiError(422, `${at} is used twice.`, at);
    seen.add(member[key]);
  }
}

export function requireUnchanged(field: string, before: unknown, after: unknown): void {
  if (JSON.stringify(before) === JSON.stringify(after)) return;
  throw new ApiError(409, `${field} cannot be changed. Create a new object instead.`, field);
}
