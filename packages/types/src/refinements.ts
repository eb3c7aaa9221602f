import { fail } from "./error.ts";
import { compareNumbers } from "./number.ts";
import { normalizeText } from "./text.ts";
import type { Decimal, Refinements, Value } from "./value.ts";
import { isWhollyKnown } from "./walk.ts";

/**
 * Whether `value` keeps what an unknown promised. Only a certain breach counts, so an unknown
 * passes, and null breaks nothing but `notNull`.
 */
export function satisfiesRefinements(value: Value, refinements: Refinements | undefined): boolean {
  if (refinements === undefined || typeof value === "boolean") return true;
  if (value === null) return !refinements.notNull;
  if (typeof value === "string") {
    return normalizeText(value).startsWith(normalizeText(refinements.prefix ?? ""));
  }
  if (typeof value === "number") return inRange(value, refinements);
  const { minLength = 0, maxLength = Infinity } = refinements;
  switch (value.kind) {
    case "decimal":
      return inRange(value, refinements);
    case "dynamic":
      return satisfiesRefinements(value.value, refinements);
    case "list":
    case "map": {
      const { length } = "elements" in value ? value.elements : Object.keys(value.entries);
      return minLength <= length && length <= maxLength;
    }
    case "set": {
      // Elements with unknowns may turn out equal to others.
      const { length } = value.elements;
      const fewest = isWhollyKnown(value) ? length : 1;
      return minLength <= length && fewest <= maxLength;
    }
    case "unknown":
    case "tuple":
    case "object":
      return true;
    default:
      return value satisfies never;
  }
}

function inRange(value: number | Decimal, { min, max }: Refinements): boolean {
  return (
    (min === undefined || precedes(min.value, value, min.inclusive)) &&
    (max === undefined || precedes(value, max.value, max.inclusive))
  );
}

function precedes(a: number | Decimal, b: number | Decimal, orEquals: boolean): boolean {
  const order = compareNumbers(a, b);
  return order < 0 || (orEquals && order === 0);
}

/** Refuses refinements that no value could satisfy, as they would crash Terraform. */
export function checkRefinements({ min, max, minLength = 0, maxLength }: Refinements): void {
  if (Number.isNaN(min?.value) || Number.isNaN(max?.value)) {
    fail("a bound of the unknown number is NaN; leave it out");
  }
  if (min && max && !precedes(min.value, max.value, min.inclusive && max.inclusive)) {
    fail("no number lies between the unknown's min and max; widen them");
  }
  const longest = maxLength ?? minLength;
  if (!Number.isSafeInteger(minLength) || !Number.isSafeInteger(longest)) {
    fail("the unknown's minLength and maxLength must be whole numbers");
  }
  if (minLength < 0 || minLength > longest) {
    fail("the unknown's minLength must lie between zero and its maxLength");
  }
}
