import { reconcile } from "@planwright/plan/internal";
import { errorAt, fieldsOf, fromPlain, type SchemaNode } from "@planwright/schema/internal";
import { type Path, unknown, type Value, valueAt } from "@planwright/types";
import type { Call } from "./service/call.ts";

export interface ResultOptions {
  /** The handler's name, for messages. */
  readonly source: string;
  /** The plan, prior state or configuration, whose spellings are kept and which fills any gap. */
  readonly known: Value;
  /** Whether a computed value that neither the result nor `known` has is an error. */
  readonly complete: boolean;
  /** The last checkpoint or the prior state. Where the result is faulty, it is truer than a plan. */
  readonly lastSaved?: Value | undefined;
}

/** A handler's result as a value to save. What is wrong with it is reported, and the rest survives. */
export function acceptResult(
  call: Call,
  root: SchemaNode,
  plain: unknown,
  { source, known, complete, lastSaved }: ResultOptions,
): Value {
  let faulty = false;
  const report = (path: Path, detail: (place: string) => string): void => {
    faulty = true;
    call.diagnostics.push(errorAt({ root, path }, "Invalid result", detail));
  };
  if (plain === null || plain === undefined) {
    report(
      [],
      () => `${source} returned nothing. This is a provider bug. Return the object's attributes.`,
    );
    return reconcile(root, unknown(), known);
  }

  const missing: Path[] = [];
  const ignored = new Set<string>();
  const given = fromPlain(root, plain, {
    onMismatch: ({ path, reason }) =>
      report(
        path,
        (place) =>
          `${source} returned a wrong value for ${place}: ${reason}. This is a provider bug. Return what the schema declares.`,
      ),
    onMissing: (path) => missing.push(path),
    onExtra: call.log.enabled("debug")
      ? (path) => ignored.add(errorAt({ root, path }, "", String).detail)
      : undefined,
  });
  call.remember(root, given);
  if (ignored.size > 0)
    call.log.debug(`${source} returned keys that the schema lacks: ${[...ignored].join(", ")}`);

  const value = reconcile(root, given, known);
  const lost = complete ? missing.find((path) => valueAt(value, path) === null) : undefined;
  if (lost) {
    report(
      lost,
      (place) =>
        `${source} returned no value for ${place}. This is a provider bug. Return one or, if the API may leave it out, declare it .nullable().`,
    );
  }
  return faulty && lastSaved ? reconcile(root, reconcile(root, given, lastSaved), known) : value;
}

/** `top`'s attributes over those of `base`. What is not an object is left for `acceptResult` to refuse. */
export function overlay(root: SchemaNode, base: unknown, top: unknown): unknown {
  if (typeof top !== "object" || top === null || Array.isArray(top)) return top;
  const merged: Record<string, unknown> = { ...top };
  for (const { name } of fieldsOf(root)) {
    const value = (top as Record<string, unknown>)[name];
    merged[name] = value === undefined ? (base as Record<string, unknown> | null)?.[name] : value;
  }
  return merged;
}
