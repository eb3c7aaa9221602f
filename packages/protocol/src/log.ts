import { STDERR, writeLine } from "./write-line.ts";

export const LOG_LEVELS = ["trace", "debug", "info", "warn", "error"] as const;

/** The levels of `TF_LOG`. */
export type LogLevel = (typeof LOG_LEVELS)[number];

/** Named values that accompany a log message. */
export type LogFields = Readonly<Record<string, unknown>>;

/** Writes to the CLI's log. No method throws, whatever it is given. */
export interface Logger {
  trace(message: string, fields?: LogFields): void;
  debug(message: string, fields?: LogFields): void;
  info(message: string, fields?: LogFields): void;
  warn(message: string, fields?: LogFields): void;
  error(message: string, fields?: LogFields): void;
  /** Whether this level is shown. Ask before building an expensive message. */
  enabled(level: LogLevel): boolean;
  /** A logger that adds `fields` to every line. */
  with(fields: LogFields): Logger;
}

/** The CLI reads a longer line in pieces, as plain text. */
const MAX_LINE_BYTES = 64 * 1024 - 2;

/** A logger at the level that `TF_LOG_PROVIDER`, or else `TF_LOG`, asks for. */
export function createLogger(fields: LogFields = {}): Logger {
  return loggerFrom(lowestShownLevel(), fields);
}

function lowestShownLevel(): number {
  const setting = (process.env.TF_LOG_PROVIDER || process.env.TF_LOG || "off").toLowerCase();
  if (setting === "off") return LOG_LEVELS.length;
  // The CLIs take any other word, such as JSON, to mean trace.
  return Math.max(0, LOG_LEVELS.indexOf(setting as LogLevel));
}

function loggerFrom(lowest: number, base: LogFields): Logger {
  const enabled = (level: LogLevel) => LOG_LEVELS.indexOf(level) >= lowest;
  const method = (level: LogLevel): Logger["info"] =>
    enabled(level)
      ? (message, fields) => void writeLine(STDERR, formatLine(level, message, base, fields))
      : ignore;
  return {
    trace: method("trace"),
    debug: method("debug"),
    info: method("info"),
    warn: method("warn"),
    error: method("error"),
    enabled,
    with: (fields) => loggerFrom(lowest, { ...base, ...fields }),
  };
}

function ignore(): void {}

function formatLine(level: LogLevel, message: string, base: LogFields, own?: LogFields): string {
  const header = {
    "@level": level,
    // The CLIs insist on six fractional digits.
    "@timestamp": new Date().toISOString().replace("Z", "000Z"),
    "@message": asText(jsonSafe(message)),
  };
  const fields = Object.keys({ ...keysOf(base), ...keysOf(own) })
    .filter((key) => !Object.hasOwn(header, key))
    .map((key) => [key, readField(own && Object.hasOwn(own, key) ? own : base, key)] as const);
  let line = JSON.stringify({ ...header, ...Object.fromEntries(fields) });
  for (let room = MAX_LINE_BYTES - 1024; Buffer.byteLength(line) > MAX_LINE_BYTES; room >>= 1) {
    // Too many fields for even a few characters each leaves only the first ones.
    const kept = fields.slice(0, room >> 6).map(([key, value]) => [key, shorten(value, room)]);
    line = JSON.stringify({
      ...header,
      "@message": shorten(header["@message"], room),
      ...Object.fromEntries(kept),
    });
  }
  return line;
}

function keysOf(fields: LogFields | undefined): object {
  return Object.fromEntries(Object.keys(fields ?? {}).map((key) => [key, true]));
}

function readField(fields: LogFields, key: string): unknown {
  try {
    return jsonSafe(fields[key]);
  } catch {
    return UNPRINTABLE;
  }
}

const UNPRINTABLE = "(cannot be written as JSON)";

function jsonSafe(value: unknown): unknown {
  if (typeof value === "string") return value;
  try {
    const text = JSON.stringify(value, (_key, part: unknown) => {
      if (typeof part === "bigint" || part instanceof Error) return String(part);
      return part instanceof Set || part instanceof Map ? [...part] : part;
    });
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    return UNPRINTABLE;
  }
}

function asText(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

function shorten(value: unknown, length: number): unknown {
  const text = asText(value);
  return text.length <= length ? value : `${text.slice(0, length)}… (truncated)`;
}
