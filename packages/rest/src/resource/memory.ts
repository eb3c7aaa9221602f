import { createHash, randomBytes } from "node:crypto";
import type { Json, PrivateData } from "@planwright/provider";
import type { Field } from "../description/fields.ts";
import { canonical } from "../json.ts";
import { answerTo } from "../values/compare.ts";

const KEY = "planwright:rest";

type Entry = {
  /** A hash of what the API shows for the value in the state. Only a configured attribute has one. */
  answer?: string;
  /** A hash of the last value written, with the answer that it got. */
  echo?: string;
  /** What the API filled in while the attribute was unset, in wire form. */
  filled?: Json;
  /** Hashes of the keys that the API added to a map when it was last written. */
  added?: string[];
  /** Only a write's reply had the value. */
  issued?: true;
};

type Stored = { salt: string; attributes: Record<string, Entry> };

/** What is known of one object's attributes, in its private data. Answers are salted hashes, as they may be secret. */
export class Memory {
  readonly #data: PrivateData;
  readonly #salt: string;
  readonly #entries: Map<string, Entry>;

  constructor(data: PrivateData) {
    const stored = data.get(KEY) as Stored | undefined;
    this.#data = data;
    this.#salt = stored?.salt ?? randomBytes(12).toString("base64url");
    this.#entries = new Map(Object.entries(stored?.attributes ?? {}));
  }

  of({ name }: Field): Readonly<Entry> {
    return this.#entries.get(name) ?? {};
  }

  /** Whether the state has the user's own value, and not the API's. */
  manages(field: Field): boolean {
    return this.of(field).answer !== undefined;
  }

  answer(field: Field, value: Json, shown: Json | undefined): string {
    return this.#hash(answerTo(field, value, shown));
  }

  echo(field: Field, value: Json, shown: Json | undefined): string {
    return this.#hash([value, answerTo(field, value, shown)]);
  }

  key(name: string): string {
    return this.#hash(name);
  }

  note(field: Field, change: Entry): void {
    this.#entries.set(field.name, { ...this.of(field), ...change });
  }

  save(): void {
    const used = [...this.#entries].filter(([, entry]) =>
      Object.values(entry).some((each) => each !== undefined),
    );
    if (used.length > 0)
      this.#data.set(KEY, { salt: this.#salt, attributes: Object.fromEntries(used) });
    else this.#data.delete(KEY);
  }

  #hash(json: Json): string {
    return createHash("sha256")
      .update(this.#salt)
      .update(canonical(json))
      .digest("base64url")
      .slice(0, 22);
  }
}
