import type { Json } from "@planwright/types";
import { isJsonObject } from "@planwright/types/internal";

/** An object or map as the CLI prints it. A number that a `number` would round is a `Decimal`. */
export interface CliObject {
  readonly [key: string]: Json;
}

export function isCliObject(value: unknown): value is CliObject {
  return isJsonObject(value as Json);
}

/** Extends a path as HCL would write it: `pools[0].name`, `routes["a.b"]`. */
export function appendStep(path: string, step: string | number): string {
  if (typeof step === "number" || !/^[A-Za-z_][\w-]*$/.test(step)) {
    return `${path}[${JSON.stringify(step)}]`;
  }
  return path === "" ? step : `${path}.${step}`;
}

/** The paths at which a mask such as `after_unknown` is true, sorted. */
export function markedPaths(mask: Json | undefined, path = ""): string[] {
  if (mask === true) return [path];
  const children = Array.isArray(mask)
    ? [...mask.entries()]
    : isCliObject(mask)
      ? Object.entries(mask)
      : [];
  return children.flatMap(([step, child]) => markedPaths(child, appendStep(path, step))).sort();
}
