import type { LogFields, Logger, LogLevel } from "@planwright/protocol";
import { describeThrown } from "@planwright/schema/internal";
import { isDecimal } from "@planwright/types";
import type { Secrets } from "./secrets.ts";

const DEEPEST_FIELD = 16;

/** A logger through which no known secret passes, in a message or at any depth of a field. */
export function redactingLogger(base: Logger, secrets: Secrets, fields?: LogFields): Logger {
  const at = (level: LogLevel) => (message: string, more?: LogFields) => {
    if (!base.enabled(level)) return;
    base[level](
      secrets.redact(String(message)),
      redacted({ ...fields, ...more }, secrets, []) as LogFields,
    );
  };
  return {
    trace: at("trace"),
    debug: at("debug"),
    info: at("info"),
    warn: at("warn"),
    error: at("error"),
    enabled: (level) => base.enabled(level),
    with: (more) => redactingLogger(base, secrets, { ...fields, ...more }),
  };
}

function redacted(value: unknown, secrets: Secrets, ancestors: readonly object[]): unknown {
  if (typeof value === "string") return secrets.redact(value);
  if (typeof value === "number" || typeof value === "bigint" || isDecimal(value)) {
    const text = secrets.redact(String(value));
    return text === String(value) ? value : text;
  }
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  if (ancestors.includes(value) || ancestors.length >= DEEPEST_FIELD) return "(omitted)";
  if (value instanceof Error) return secrets.redact(describeThrown(value));
  if (value instanceof URL) return secrets.redact(value.href);
  if (ArrayBuffer.isView(value)) return `(${value.byteLength} bytes)`;
  const inner = (each: unknown): unknown => redacted(each, secrets, [...ancestors, value]);
  if (Array.isArray(value) || value instanceof Set || value instanceof Map)
    return [...value].map(inner);
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [secrets.redact(key), inner(each)]),
  );
}
