import { SchemaError } from "@planwright/schema/internal";
import { type Json, parseJson, stringifyJson } from "@planwright/types";
import { isJsonObject } from "@planwright/types/internal";
import { leaks } from "../secrets/write-only-leak.ts";
import type { Call } from "../service/call.ts";

/** JSON that Terraform keeps beside an object and never shows. It is not encrypted. */
export interface PrivateData {
  get(key: string): Json | undefined;
  set(key: string, value: Json): void;
  delete(key: string): void;
}

/**
 * Both formats are one JSON object. In `json` its members are the values, as in Go's SDKv2. In
 * `framework` each is the base64 of the value's JSON, as in terraform-plugin-framework.
 */
export type PrivateDataFormat = "json" | "framework";

export function checkedFormat(format: unknown, owner: string): PrivateDataFormat {
  if (format === undefined) return "json";
  if (format === "json" || format === "framework") return format;
  throw new SchemaError(`The privateDataFormat of ${owner} must be "json" or "framework".`);
}

/** Untouched bytes pass as they came. */
export class PrivateStore implements PrivateData {
  readonly #stored: Uint8Array;
  readonly #call: Call;
  readonly #isFramework: boolean;
  /** The JSON text of each value. */
  #entries: Map<string, string> | undefined;
  #changed = false;

  constructor(
    stored: Uint8Array | undefined,
    call: Call,
    resource: { readonly privateDataFormat?: PrivateDataFormat | undefined },
  ) {
    this.#stored = stored ?? new Uint8Array();
    this.#call = call;
    this.#isFramework = resource.privateDataFormat === "framework";
  }

  get(key: string): Json | undefined {
    const text = this.#read().get(key);
    return text === undefined ? undefined : parseJson(text);
  }

  set(key: string, value: Json): void {
    const text = stringifyJson(value);
    const { secrets, diagnostics } = this.#call;
    // Throwing would end the handler, and lose the object that it has just made.
    if (!secrets.writeOnly.isEmpty && leaks({ [key]: parseJson(text) }, secrets.writeOnly)) {
      diagnostics.push({
        severity: "error",
        summary: "Write-only value in private data",
        detail: `Private data is saved in the state, so it cannot hold a write-only value. The key ${JSON.stringify(key)} was not set. This is a provider bug. Store a hash of the value instead.`,
      });
      return;
    }
    this.#read().set(key, text);
    this.#changed = true;
  }

  delete(key: string): void {
    this.#changed = this.#read().delete(key) || this.#changed;
  }

  encode(): Uint8Array {
    if (!this.#changed) return this.#stored;
    const members = [...this.#read()].map(([key, text]) => {
      const member = this.#isFramework ? `"${Buffer.from(text).toString("base64")}"` : text;
      return `${JSON.stringify(key)}:${member}`;
    });
    return new TextEncoder().encode(`{${members.join()}}`);
  }

  #read(): Map<string, string> {
    if (!this.#entries) {
      const json = this.#parse();
      const textOf = this.#isFramework ? frameworkText : stringifyJson;
      const members = isJsonObject(json) ? Object.entries(json) : [];
      this.#entries = new Map(members.map(([key, member]) => [key, textOf(member)]));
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

/** A member that the framework cannot have written is from the resource's time on SDKv2, and is kept. */
function frameworkText(member: Json): string {
  const text = typeof member === "string" ? Buffer.from(member, "base64").toString() : "";
  const isEncoded = Buffer.from(text).toString("base64") === member && isJsonText(text);
  return isEncoded ? text : stringifyJson(member);
}

function isJsonText(text: string): boolean {
  try {
    parseJson(text);
    return true;
  } catch {
    return false;
  }
}

/** A set of names that the SDK keeps in private data under `key`. */
export function namesIn(privateData: PrivateData, key: string): Set<string> {
  const names = privateData.get(key);
  return new Set(Array.isArray(names) ? names.map(String) : []);
}

export function storeNames(privateData: PrivateData, key: string, names: string[]): void {
  if (names.length > 0) privateData.set(key, names);
  else privateData.delete(key);
}
