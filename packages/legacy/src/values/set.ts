import { isDeepStrictEqual } from "node:util";

/** Go's `*schema.Set`: one element for each hash. */
export class SchemaSet<T> implements Iterable<T> {
  readonly #hash: (element: T) => number;
  readonly #elements = new Map<string, T>();

  /** Go's `schema.NewSet`. Of two elements with one hash, the first stays. */
  constructor(hash: (element: T) => number, elements: Iterable<T> = []) {
    this.#hash = hash;
    for (const element of elements) this.add(element);
  }

  /** Adds an element, unless one with its hash is there. */
  add(element: T): void {
    const code = this.#code(element);
    if (!this.#elements.has(code)) this.#elements.set(code, element);
  }

  /** Removes the element with this one's hash. */
  remove(element: T): void {
    this.#elements.delete(this.#code(element));
  }

  /** Whether an element with this one's hash is there. */
  contains(element: T): boolean {
    return this.#elements.has(this.#code(element));
  }

  /** The number of elements. */
  len(): number {
    return this.#elements.size;
  }

  /** The elements in Go's order: by their hashes as text. */
  list(): T[] {
    return [...this.#elements].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, element]) => element);
  }

  /** The elements that `other` lacks. */
  difference(other: SchemaSet<T>): SchemaSet<T> {
    return new SchemaSet(
      this.#hash,
      this.list().filter((it) => !other.contains(it)),
    );
  }

  /** The elements that `other` has too. */
  intersection(other: SchemaSet<T>): SchemaSet<T> {
    return new SchemaSet(
      this.#hash,
      this.list().filter((it) => other.contains(it)),
    );
  }

  /** The elements of both. Where they share a hash, `other`'s element stays, as in Go. */
  union(other: SchemaSet<T>): SchemaSet<T> {
    return new SchemaSet(this.#hash, [...other, ...this]);
  }

  /** Whether both have the same elements, fields that the hash skips included. */
  equal(other: SchemaSet<T>): boolean {
    const expand = (it: unknown): unknown => {
      if (isSchemaSet(it)) return expand(it.list());
      if (typeof it !== "object" || it === null) return it;
      return new Map(Object.entries(it).map(([key, member]) => [key, expand(member)]));
    };
    return isDeepStrictEqual(expand(this), expand(other));
  }

  /** Whether both have the same hashes. */
  hashEqual(other: SchemaSet<T>): boolean {
    return this.len() === other.len() && this.difference(other).len() === 0;
  }

  /** Iterates in the order of `list`. */
  [Symbol.iterator](): Iterator<T> {
    return this.list().values();
  }

  /** A set is an array in JSON. */
  toJSON(): T[] {
    return this.list();
  }

  #code(element: T): string {
    return String(Math.abs(this.#hash(element)));
  }
}

/** Whether `value` is a set, from this copy of the package or another. */
export function isSchemaSet(value: unknown): value is SchemaSet<unknown> {
  return typeof (value as Partial<SchemaSet<unknown>> | null)?.list === "function";
}
