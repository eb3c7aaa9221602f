import type { LogFilter } from "@planwright/protocol";
import { describeThrown } from "@planwright/schema/internal";
import { isDecimal } from "@planwright/types";
import { comparableName } from "./named-values.ts";
import { processSecrets } from "./process-secrets.ts";
import { HIDDEN, redact } from "./redact.ts";

const DEEPEST_FIELD = 16;
const { marked, seen, names } = processSecrets;

/** Lets no known secret pass, nor any value under the name of a sensitive attribute. */
export const hideSecrets: LogFilter = {
  text: redactText,
  field: (key, value) => redactEntry(key, value, []),
};

function redactText(text: string): string {
  return redact(text, [marked, seen], names);
}

function redactEntry(key: unknown, value: unknown, ancestors: readonly object[]): unknown {
  const isSecret = typeof key === "string" && names.has(comparableName(key));
  return isSecret && value !== null && value !== undefined ? HIDDEN : redacted(value, ancestors);
}

function redacted(value: unknown, ancestors: readonly object[]): unknown {
  if (typeof value === "string") return redactText(value);
  if (typeof value === "number" || typeof value === "bigint" || isDecimal(value)) {
    const text = redactText(String(value));
    return text === String(value) ? value : text;
  }
  // A `toJSON` method would run after this filter.
  if (typeof value === "function") return undefined;
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  if (ancestors.includes(value) || ancestors.length >= DEEPEST_FIELD) return "(omitted)";
  if (value instanceof Error) return redactText(describeThrown(value));
  if (ArrayBuffer.isView(value)) return `(${value.byteLength} bytes)`;
  const inside = [...ancestors, value];
  if ("toJSON" in value && typeof value.toJSON === "function")
    return redacted(value.toJSON(), inside);
  if (Array.isArray(value) || value instanceof Set)
    return [...value].map((each) => redacted(each, inside));
  const entries = [...(value instanceof Map ? value : Object.entries(value))].map(([key, each]) => [
    redacted(key, inside),
    redactEntry(key, each, inside),
  ]);
  return value instanceof Map ? entries : Object.fromEntries(entries);
}
