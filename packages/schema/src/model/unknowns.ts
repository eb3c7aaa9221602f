import { isUnknown, isWhollyKnown, type Unknown, unknown, type Value } from "@planwright/types";
import type { SchemaNode } from "./node.ts";
import { everyChild, unwrapNullOrUnknown } from "./walk.ts";

/**
 * Why a value is unknown while it is being planned. Any other unknown is the configuration's.
 *
 * - `provisional`: computed, and unknown only if something else changes.
 * - `marked`: by `markComputedUnknown`.
 * - `spelling`: known, but its spelling depends on a partner that only apply can tell.
 */
type Origin = "provisional" | "marked" | "spelling";

interface TracedUnknown extends Unknown {
  readonly origin: Origin;
  readonly configured?: Value;
}

function traced(origin: Origin, configured?: Value): TracedUnknown {
  return { ...unknown(), origin, configured };
}

export const provisional: Unknown = traced("provisional");
export const marked: Unknown = traced("marked");

export function unknownSpelling(configured: Value): Unknown {
  return traced("spelling", configured);
}

export function originOf(value: Value): Origin | "configuration" | undefined {
  const inner = unwrapNullOrUnknown(value);
  if (!isUnknown(inner)) return undefined;
  return (inner as Partial<TracedUnknown>).origin ?? "configuration";
}

export function isProvisional(value: Value): boolean {
  return originOf(value) === "provisional";
}

/** The configured value behind an unknown spelling, and any other value as `bare` gives it. */
export function meaningOf(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  return (value as Partial<TracedUnknown>).configured ?? unwrapNullOrUnknown(value);
}

/** Whether any part of `value` waits on the configuration, or on a modifier that said unknown. */
export function awaitsConfiguration(node: SchemaNode, value: Value): boolean {
  if (typeof value !== "object" || value === null) return false;
  const origin = originOf(value);
  if (origin) return origin === "configuration";
  if (node.structure.kind === "dynamic") return !isWhollyKnown(value);
  return !everyChild(node, value, (child, inner) => !awaitsConfiguration(child, inner));
}
