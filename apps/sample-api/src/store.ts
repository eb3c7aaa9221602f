import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseJson, stringifyJson } from "@planwright/types";
import { sha256 } from "./secrets.ts";

export interface Entry<T = unknown> {
  readonly path: string;
  /** Rises with each new object. It orders listings and is their cursor. */
  readonly serial: number;
  readonly value: T;
}

/** JSON values by path. With a directory, each is also a file there, and outlives the process. */
export class Store {
  readonly #entries = new Map<string, Entry>();
  readonly #directory: string | undefined;
  #serial = 0;

  constructor(directory?: string) {
    this.#directory = directory;
    if (directory === undefined) return;
    mkdirSync(directory, { recursive: true });
    const saved = readdirSync(directory)
      .filter((name) => name.endsWith(".object.json"))
      .map((name) => load(join(directory, name)))
      .sort((a, b) => a.serial - b.serial);
    for (const entry of saved) this.#entries.set(entry.path, entry);
    this.#serial = saved.at(-1)?.serial ?? 0;
  }

  /** `undefined` means absent: a stored null is a value. */
  get<T>(path: string): T | undefined {
    return this.#entries.get(path)?.value as T | undefined;
  }

  /** The direct members of a collection, oldest first. */
  list<T>(collection: string): Entry<T>[] {
    return [...this.#entries.values()].filter(
      ({ path }) => path.slice(0, path.lastIndexOf("/")) === collection,
    ) as Entry<T>[];
  }

  put(path: string, value: unknown): void {
    const entry = { path, serial: this.#entries.get(path)?.serial ?? ++this.#serial, value };
    const file = this.#file(path);
    if (file !== undefined) {
      // Renamed into place, so that a killed server leaves no half-written object.
      writeFileSync(`${file}.tmp`, `${stringifyJson(entry)}\n`);
      renameSync(`${file}.tmp`, file);
    }
    this.#entries.set(path, entry);
  }

  /** Removes an object and all that lies under it. */
  delete(path: string): void {
    for (const key of this.#entries.keys()) {
      if (key !== path && !key.startsWith(`${path}/`)) continue;
      const file = this.#file(key);
      if (file !== undefined) rmSync(file, { force: true });
      this.#entries.delete(key);
    }
  }

  /** The name is readable, short and safe on any file system. The hash keeps it unique. */
  #file(path: string): string | undefined {
    if (this.#directory === undefined) return undefined;
    const readable = path.slice(1, 80).replace(/[^\w-]/g, "_");
    return join(this.#directory, `${readable}-${sha256(path).slice(0, 16)}.object.json`);
  }
}

function load(file: string): Entry {
  try {
    return parseJson(readFileSync(file, "utf8")) as unknown as Entry;
  } catch (cause) {
    throw new Error(`${file} is not a readable object. Repair or remove it.`, { cause });
  }
}
