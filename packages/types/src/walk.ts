import type { Path } from "./path.ts";
import { getOwn } from "./record.ts";
import type { Value } from "./value.ts";

/** Whether no part of `value` is unknown. */
export function isWhollyKnown(value: Value): boolean {
  if (typeof value !== "object" || value === null) return true;
  switch (value.kind) {
    case "decimal":
      return true;
    case "unknown":
      return false;
    case "dynamic":
      return isWhollyKnown(value.value);
    case "list":
    case "set":
    case "tuple":
      return value.elements.every(isWhollyKnown);
    case "map":
    case "object":
      return Object.values(value.entries).every(isWhollyKnown);
    default:
      return value satisfies never;
  }
}

/**
 * The part of `value` at `path`, looking through dynamic values on the way. It is `undefined` where
 * there is none, as below a null or an unknown.
 */
export function valueAt(value: Value, path: Path): Value | undefined {
  let current: Value | undefined = value;
  for (const step of path) {
    while (typeof current === "object" && current?.kind === "dynamic") current = current.value;
    if (typeof current !== "object" || current === null) return undefined;
    if (step.kind === "index" || step.kind === "element") {
      current = "elements" in current ? current.elements[step.index] : undefined;
    } else {
      const key = step.kind === "key" ? step.key : step.name;
      current = "entries" in current ? getOwn(current.entries, key) : undefined;
    }
  }
  return current;
}
