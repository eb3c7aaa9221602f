import { fail } from "./error.ts";
import type { Refinements, Unknown } from "./value.ts";

/** Refuses to write an unknown as JSON. */
export function refuseUnknown(): never {
  fail("the value is unknown until apply, so it has no JSON form; test it with isUnknown() first");
}

const UNREFINED: Unknown = Object.freeze({ kind: "unknown", toJSON: refuseUnknown });

/** A value that only apply can tell, with whatever is already certain of it. */
export function unknown(refinements?: Refinements): Unknown {
  if (refinements === undefined) return UNREFINED;
  const stated = Object.entries(refinements).filter(([, it]) => it !== undefined && it !== false);
  if (stated.length === 0) return UNREFINED;
  return { kind: "unknown", refinements: Object.fromEntries(stated), toJSON: refuseUnknown };
}

/** Whether `value` is itself unknown. No parsed JSON passes for one. */
export function isUnknown(value: unknown): value is Unknown {
  const candidate = value as Partial<Unknown> | null | undefined;
  return candidate?.kind === "unknown" && typeof candidate.toJSON === "function";
}
