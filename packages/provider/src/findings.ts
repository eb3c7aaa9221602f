import { partnersIn, whereKnown } from "@planwright/plan/internal";
import {
  type Config,
  type Flat,
  fill,
  mapChildren,
  type Result,
  type SchemaNode,
  toPlain,
  withDefaults,
} from "@planwright/schema/internal";
import { isWhollyKnown, type Value } from "@planwright/types";
import { acceptResult, overlay } from "./result.ts";
import type { Call } from "./service/call.ts";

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
  const input = toPlain(root, withDefaults(root, config), "config");
  const plain = overlay(root, input, found);
  return withConfigured(
    root,
    acceptResult(call, root, plain, { source, known, complete: true }),
    known,
  );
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
