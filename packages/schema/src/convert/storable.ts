import { LIMITS, type Value, ValueError } from "@planwright/types";
import { isMapping, isSequence } from "../model/walk.ts";

/** Levels that the resource, and a dynamic value's own wrapping, add on the wire. */
const HEADROOM = 2;

/** Throws for a dynamic value, `depth` levels into a resource, that a state file could not hold. */
export function requireStorable(value: Value, depth: number): void {
  if (typeof value === "number" && !Number.isFinite(value))
    throw new ValueError([], "a state cannot hold an infinite number");
  if (typeof value !== "object" || value === null) return;
  if (depth + HEADROOM >= LIMITS.depth)
    throw new ValueError(
      [],
      `with the attributes around it, it nests deeper than ${LIMITS.depth} levels`,
    );
  if (value.kind === "dynamic") requireStorable(value.value, depth);
  const parts = isSequence(value)
    ? value.elements
    : isMapping(value)
      ? Object.values(value.entries)
      : [];
  for (const part of parts) requireStorable(part, depth + 1);
}
