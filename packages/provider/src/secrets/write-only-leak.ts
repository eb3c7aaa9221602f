import { isDecimal, type Json } from "@planwright/types";
import { decodingsOf } from "./decodings.ts";
import { comparableName } from "./named-values.ts";
import { processSecrets } from "./process-secrets.ts";
import { standsAlone } from "./redact.ts";
import type { SecretTexts } from "./secret-texts.ts";
import type { Accept } from "./text-set.ts";

/** Finding a shorter value proves nothing. */
const SHORTEST = 4;

/** Whether `data` holds one of `secrets`, as opposed to text that happens to contain its letters. */
export function leaks(data: Json, secrets: SecretTexts): boolean {
  if (secrets.isEmpty || data === null || typeof data === "boolean") return false;
  const holds = (text: string, accept: Accept): boolean =>
    decodingsOf(text).some((each) => secrets.find(each.text, accept).length > 0);
  if (typeof data !== "object" || isDecimal(data)) return holds(String(data), countsInValue);
  if (Array.isArray(data)) return data.some((each) => leaks(each, secrets));
  return Object.entries(data).some(
    ([key, each]) => holds(key, countsInKey) || leaks(each, secrets),
  );
}

function countsInValue(text: string, start: number, end: number): boolean {
  if (end - start < SHORTEST) return false;
  return isDistinctive(text.slice(start, end)) || standsAlone(text, start, end);
}

/** Authors choose keys, and `password` is both a likely key and a likely password. */
function countsInKey(key: string, start: number, end: number): boolean {
  if (isDistinctive(key.slice(start, end))) return true;
  const isWhole = end - start === key.length && key.length >= SHORTEST;
  return isWhole && !processSecrets.names.has(comparableName(key));
}

/** Whether no word or number would contain this by chance. */
function isDistinctive(secret: string): boolean {
  return secret.length >= 12 || (secret.length >= 6 && !/^(?:[a-z_-]+|\d+)$/i.test(secret));
}
