import { within } from "./error.ts";
import { elementStep, entryStep } from "./path.ts";
import { setOwn } from "./record.ts";
import type { Mapping, Sequence } from "./value.ts";

/** Converts each element, holes included. A `ValueError` gains that element's step. */
export function mapElements<From, To>(
  kind: Sequence["kind"],
  elements: readonly From[],
  convert: (element: From, index: number) => To,
): To[] {
  const result: To[] = [];
  try {
    for (const element of elements) result.push(convert(element, result.length));
  } catch (error) {
    throw within(error, elementStep(kind, result.length));
  }
  return result;
}

/** Visits each entry. A `ValueError` gains that entry's step. */
export function forEachEntry<T>(
  kind: Mapping["kind"],
  entries: Readonly<Record<string, T>>,
  visit: (entry: T, key: string) => void,
): void {
  for (const key of Object.keys(entries)) {
    try {
      visit(entries[key] as T, key);
    } catch (error) {
      throw within(error, entryStep(kind, key));
    }
  }
}

/** Converts each entry. A `ValueError` gains that entry's step. */
export function mapEntries<From, To>(
  kind: Mapping["kind"],
  entries: Readonly<Record<string, From>>,
  convert: (entry: From, key: string) => To,
): Record<string, To> {
  const result: Record<string, To> = {};
  forEachEntry(kind, entries, (entry, key) => setOwn(result, key, convert(entry, key)));
  return result;
}
