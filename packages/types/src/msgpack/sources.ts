import type { DynamicValue } from "../value.ts";

/**
 * The bytes from which large dynamic values were read. Most replies hold such a value unchanged,
 * and it then goes back as it came. The bytes are views, so the input must stay as it is.
 */
export type Sources = Map<DynamicValue, Uint8Array>;

/** A smaller value is written again sooner than it is noted. */
export const SHORTEST_SOURCE_BYTES = 1024;
