import { isDecimal } from "@planwright/types";
import { SecretTexts } from "./secret-texts.ts";

/** What the whole process knows of secrets. */
interface ProcessSecrets {
  /** From `markSensitive`. */
  readonly marked: SecretTexts;
  /** From every call so far. A shared client can log one call's values during another, or later. */
  readonly seen: SecretTexts;
  /** The names of sensitive and write-only attributes, made comparable. */
  readonly names: Set<string>;
}

// Under a string key, so that every installed copy of this package shares it.
const holder = process as { __planwrightSecrets?: ProcessSecrets };
holder.__planwrightSecrets ??= {
  marked: new SecretTexts(),
  seen: new SecretTexts(),
  names: new Set(),
};
export const processSecrets: ProcessSecrets = holder.__planwrightSecrets;

/**
 * Declares a value secret that no sensitive attribute holds, such as a session token, and returns
 * it. From now on each string and number in it is hidden in errors, warnings and logs.
 */
export function markSensitive<T>(value: T): T {
  const pending = new Set<unknown>([value]);
  for (const each of pending) {
    if (["string", "number", "bigint"].includes(typeof each) || isDecimal(each)) {
      processSecrets.marked.add(String(each));
    } else if (each instanceof Uint8Array) {
      for (const encoding of ["utf8", "hex", "base64"] as const)
        pending.add(Buffer.from(each).toString(encoding));
    } else if (each instanceof URL) {
      pending.add(each.href).add(each.password);
    } else if (typeof each === "object" && each !== null) {
      const isCollection = each instanceof Map || each instanceof Set || each instanceof Headers;
      for (const part of isCollection ? each.values() : Object.values(each)) pending.add(part);
    }
  }
  return value;
}
