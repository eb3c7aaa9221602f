import type { Buffer } from "node:buffer";
import type { Type } from "../type.ts";
import type { DynamicValue } from "../value.ts";

/**
 * The bytes from which one request's dynamic values were read. They are views, so the input must
 * stay as it is.
 */
export interface Sources {
  /** Most replies hold a large value unchanged, and it then goes back as it came. */
  readonly values: Map<DynamicValue, Uint8Array>;
  /** A type can be as long as its value, and state mostly has the same one as configuration. */
  lastType?: { readonly bytes: Buffer; readonly type: Type };
}

/** A smaller value is written again sooner than it is noted. */
export const SHORTEST_SOURCE_BYTES = 1024;

/** Sources for a request of which nothing has been read. */
export function noSources(): Sources {
  return { values: new Map() };
}
