/** The entry under `key`, never an inherited member such as `constructor`. */
export function getOwn<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Sets the entry under `key`, even where that is `__proto__`. */
export function setOwn<T>(record: Record<string, T>, key: string, value: T): void {
  if (key === "__proto__") {
    const descriptor = { value, enumerable: true, writable: true, configurable: true };
    Object.defineProperty(record, key, descriptor);
  } else {
    record[key] = value;
  }
}

/** Whether two records have the same keys, in any order, and `same` entries under them. */
export function recordsEqual<T>(
  a: Readonly<Record<string, T>>,
  b: Readonly<Record<string, T>>,
  same: (a: T, b: T) => boolean,
): boolean {
  const keys = Object.keys(a);
  if (keys.length !== Object.keys(b).length) return false;
  for (const key of keys) {
    if (!Object.hasOwn(b, key) || !same(a[key] as T, b[key] as T)) return false;
  }
  return true;
}

/** Whether two arrays have `same` elements in the same order. */
export function arraysEqual<T>(
  a: readonly T[],
  b: readonly T[],
  same: (a: T, b: T) => boolean,
): boolean {
  return a.length === b.length && a.every((element, index) => same(element, b[index] as T));
}
