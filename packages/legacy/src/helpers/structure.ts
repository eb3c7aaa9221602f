import { compareCodePoints } from "@planwright/flatmap/internal";
import { dynamicFromJson, equals, isValueError, parseJson, stringifyJson } from "@planwright/types";
import { isJsonObject } from "@planwright/types/internal";

// Go escapes these, so state that it wrote has them escaped.
const ESCAPED = /[<>&\u2028\u2029]/g;

/** JSON text as Go writes it: compact, with sorted keys. `""` stays. Bad JSON throws. */
export function normalizeJsonString(text: string): string {
  if (text === "") return "";
  const unicode = (it: string) => `\\u${it.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return sortedText(parseJson(text)).replace(ESCAPED, unicode);
}

/** A `diffSuppressFunc` that ignores a change between two spellings of the same JSON. */
export function suppressJsonDiff(_key: string, old: string, next: string): boolean {
  try {
    return equals(dynamicFromJson(parseJson(old)), dynamicFromJson(parseJson(next)));
  } catch (error) {
    if (isValueError(error)) return false;
    throw error;
  }
}

function sortedText(json: unknown): string {
  if (Array.isArray(json)) return `[${json.map(sortedText).join(",")}]`;
  if (!isJsonObject(json)) return stringifyJson(json);
  const keys = Object.keys(json).sort(compareCodePoints);
  return `{${keys.map((key) => `${JSON.stringify(key)}:${sortedText(json[key])}`).join(",")}}`;
}
