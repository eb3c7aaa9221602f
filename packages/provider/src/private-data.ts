import { type Json, parseJson, stringifyJson } from "@planwright/types";
import { isJsonObject } from "@planwright/types/internal";
import type { Call } from "./service/call.ts";

/** JSON that Terraform keeps beside an object and never shows. It is not encrypted. */
export interface PrivateData {
  get(key: string): Json | undefined;
  set(key: string, value: Json): void;
  delete(key: string): void;
}

/** Stored as one JSON object, which Go's SDKs can read back. Untouched bytes pass as they came. */
export class PrivateStore implements PrivateData {
  readonly #stored: Uint8Array;
  readonly #call: Call;
  #entries: Map<string, string> | undefined;
  #changed = false;

  constructor(stored: Uint8Array | undefined, call: Call) {
    this.#stored = stored ?? new Uint8Array();
    this.#call = call;
  }

  get(key: string): Json | undefined {
    const text = this.#read().get(key);
    return text === undefined ? undefined : parseJson(text);
  }

  set(key: string, value: Json): void {
    const text = stringifyJson(value);
    if (this.#call.holdsWriteOnly(`${key} ${text}`)) {
      throw new Error(
        "Private data is saved in the state, so it cannot hold a write-only value. This is a provider bug.",
      );
    }
    this.#read().set(key, text);
    this.#changed = true;
  }

  delete(key: string): void {
    this.#changed = this.#read().delete(key) || this.#changed;
  }

  encode(): Uint8Array {
    if (!this.#changed) return this.#stored;
    const members = [...this.#read()].map(([key, text]) => `${JSON.stringify(key)}:${text}`);
    return new TextEncoder().encode(`{${members.join()}}`);
  }

  #read(): Map<string, string> {
    if (!this.#entries) {
      const json = this.#parse();
      this.#entries = new Map(
        isJsonObject(json)
          ? Object.entries(json).map(([key, value]) => [key, stringifyJson(value)])
          : [],
      );
    }
    return this.#entries;
  }

  #parse(): Json {
    if (this.#stored.length === 0) return null;
    try {
      return parseJson(new TextDecoder().decode(this.#stored));
    } catch {
      // Another SDK's format. It is kept under a key, so that writing loses nothing.
      return { "planwright:opaque": Buffer.from(this.#stored).toString("base64") };
    }
  }
}
