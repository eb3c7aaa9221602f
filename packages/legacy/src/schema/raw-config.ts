import type { Logger } from "@planwright/provider";
import type { Diagnostic } from "@planwright/types";
import type { Raw } from "./infer.ts";
import type { SchemaMap } from "./schema.ts";

/** What a raw validator gets: Go's `ValidateResourceConfigFuncRequest`. */
export interface RawConfigRequest<S extends SchemaMap = SchemaMap> {
  /** What the user wrote. Any part of it may be unknown. */
  readonly rawConfig: Raw<S>;
  /** Whether the CLI can send write-only arguments. It is false for the provider block. */
  readonly writeOnlyAttributesAllowed: boolean;
}

type Findings = readonly Diagnostic[] | undefined;

/** Checks a whole configuration, and returns its errors and warnings. It has no `meta`. */
export type ValidateRawConfigFunc<S extends SchemaMap = SchemaMap> = (
  ctx: { readonly signal: AbortSignal; readonly log: Logger },
  request: RawConfigRequest<S>,
) => Findings | PromiseLike<Findings>;
