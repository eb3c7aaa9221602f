import { missingValues, partnersIn, reconcile, whereKnown } from "@planwright/plan/internal";
import {
  type Config,
  type Flat,
  fill,
  isRecord,
  mapChildren,
  type Result,
  type SchemaNode,
  withDefaults,
} from "@planwright/schema/internal";
import { isWhollyKnown, type Value } from "@planwright/types";
import type { Call } from "../service/call.ts";
import { type PlainObject, plainObject } from "./context.ts";
import { convertResult, fieldsIn, reportMissing } from "./result.ts";

/** What a lookup returns: its computed attributes, and any others that it cares to. */
export type Findings<S> = string extends keyof Config<S>
  ? object
  : Flat<
      Omit<Result<S>, keyof Config<S>> & Partial<Pick<Result<S>, keyof Config<S> & keyof Result<S>>>
    >;

/** The value of a data source or ephemeral resource: the configuration, with what `found` adds to it. */
export function acceptFindings(
  call: Call,
  root: SchemaNode,
  config: Value,
  found: unknown,
  source: string,
): Value {
  const known = fill(root, config);
  const input = plainObject(root, withDefaults(root, config), "config");
  const before = call.diagnostics.length;
  const value = reconcile(
    root,
    convertResult(call, root, overlay(root, input, found), { source }),
    known,
  );
  const whole = withConfigured(root, value, known);
  if (call.diagnostics.length === before)
    reportMissing(call, root, missingValues(root, whole, known, { issued: false }), source);
  return whole;
}

/** `top`'s attributes over those of `base`. What is not an object is left for `convertResult` to refuse. */
function overlay(root: SchemaNode, base: PlainObject, top: unknown): unknown {
  if (!isRecord(top)) return top;
  return {
    ...top,
    ...base,
    ...Object.fromEntries(fieldsIn(root, top).map(({ name }) => [name, top[name]])),
  };
}

/** What the user wrote stands, however the API spells it. */
function withConfigured(node: SchemaNode, value: Value, known: Value | undefined): Value {
  if (known === undefined) return value;
  if (isWhollyKnown(known)) return known;
  const partnerOf = partnersIn(node, value, known, whereKnown);
  return mapChildren(node, value, (child, each, step) =>
    withConfigured(child, each, partnerOf(step)),
  );
}
