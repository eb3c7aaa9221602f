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
  const result = new Array<To>(elements.length);
  let index = 0;
  try {
    for (; index < elements.length; index++)
      result[index] = convert(elements[index] as From, index);
  } catch (error) {
    throw within(error, elementStep(kind, index));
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
