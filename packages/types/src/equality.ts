import { digest } from "./digest.ts";
import { isDecimal, numberText } from "./number.ts";
import { arraysEqual, recordsEqual } from "./record.ts";
import { formatType, typesEqual } from "./type.ts";
import type { Sequence, Value } from "./value.ts";
import { isWhollyKnown } from "./walk.ts";

/**
 * Whether two values are the same in structure. Any two unknowns are, whatever their refinements.
 * Sets have no order, and dynamic values must have equal types too.
 */
export function equals(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (typeof a === "number") return isDecimal(b) && numberText(a) === b.text;
  if (typeof a !== "object" || a === null) return false;
  if (typeof b === "number") return equals(b, a);
  if (typeof b !== "object" || b === null) return false;
  switch (a.kind) {
    case "unknown":
      return b.kind === a.kind;
    case "decimal":
      return b.kind === a.kind && a.text === b.text;
    case "dynamic":
      return b.kind === a.kind && equals(a.value, b.value) && typesEqual(a.type, b.type);
    case "list":
    case "tuple":
      return b.kind === a.kind && arraysEqual(a.elements, b.elements, equals);
    case "set":
      return b.kind === a.kind && sameElements(a.elements, b.elements);
    case "map":
    case "object":
      return b.kind === a.kind && recordsEqual(a.entries, b.entries, equals);
    default:
      return a satisfies never;
  }
}

function sameElements(a: readonly Value[], b: readonly Value[]): boolean {
  if (a.length !== b.length) return false;
  // Most sets come in the same order twice, and then nothing needs hashing.
  const start = a.findIndex((element, index) => !equals(element, b[index] as Value));
  if (start === -1) return true;
  if (start === a.length - 1) return false;

  const counts = tally(a.slice(start).map(hashValue));
  for (const element of b.slice(start)) {
    const hash = hashValue(element);
    const count = counts.get(hash);
    if (!count) return false;
    counts.set(hash, count - 1);
  }
  return true;
}

function tally<T>(items: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/**
 * A fingerprint that two values share exactly when `equals` holds, for use as a `Map` key. It spells
 * out the value, secrets included, so never log it. Private data holds it for `resetTo`, which fixes its form.
 */
export function hashValue(value: Value): string {
  if (typeof value === "string") return `"${value.length}:${value}`;
  if (typeof value === "number") return `#${numberText(value)};`;
  if (typeof value === "boolean") return value ? "T" : "F";
  if (value === null) return "N";
  switch (value.kind) {
    case "unknown":
      return "?";
    case "decimal":
      return `#${value.text};`;
    case "dynamic":
      return `D${hashValue(formatType(value.type))}${hashValue(value.value)}`;
    case "list":
    case "tuple":
      return `${value.kind}(${value.elements.map(hashValue).join("")})`;
    case "set":
      return `set(${value.elements.map(hashValue).sort().join("")})`;
    case "map":
    case "object": {
      let hash = `${value.kind}(`;
      for (const key of Object.keys(value.entries).sort()) {
        hash += `${key.length}:${key}${hashValue(value.entries[key] as Value)}`;
      }
      return `${hash})`;
    }
    default:
      return value satisfies never;
  }
}

/** A set of the first of each group of equal elements. Those that hold an unknown all stay. */
export function setOf(elements: readonly Value[]): Sequence {
  if (elements.length < 2) return { kind: "set", elements };
  const digests = elements.map(digest);
  if (new Set(digests).size === elements.length) return { kind: "set", elements };

  const uses = tally(digests);
  const seen = new Set<string>();
  const distinct = elements.filter((element, index) => {
    if (uses.get(digests[index] as number) === 1) return true;
    const { size } = seen;
    return seen.add(hashValue(element)).size > size || !isWhollyKnown(element);
  });
  return { kind: "set", elements: distinct };
}
