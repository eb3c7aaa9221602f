import { setOf } from "./equality.ts";
import { mapEntries } from "./members.ts";
import type { Value } from "./value.ts";
import { isWhollyKnown } from "./walk.ts";

/** `value` with null for each unknown, as state must be. A set loses elements that become equal. */
export function unknownsToNull(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  switch (value.kind) {
    case "decimal":
      return value;
    case "unknown":
      return null;
    case "dynamic":
      // The same object, since it can be large and its bytes may be at hand.
      return isWhollyKnown(value) ? value : { ...value, value: unknownsToNull(value.value) };
    case "set":
      return setOf(value.elements.map(unknownsToNull));
    case "list":
    case "tuple":
      return { kind: value.kind, elements: value.elements.map(unknownsToNull) };
    case "map":
    case "object":
      return { kind: value.kind, entries: mapEntries(value.kind, value.entries, unknownsToNull) };
    default:
      return value satisfies never;
  }
}
