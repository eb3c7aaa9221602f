import type { LogFields, LogFilter, LogLevel } from "./settings.ts";

/** The CLI reads a longer line in pieces, as plain text. */
const MAX_LINE_BYTES = 64 * 1024 - 2;
const UNPRINTABLE = "(cannot be written as JSON)";

/** One entry in the JSON that the CLIs read. Of two fields with one key, the later wins. */
export function formatLine(
  level: LogLevel,
  message: string,
  sources: readonly (LogFields | undefined)[],
  filter: LogFilter,
): string {
  const header = {
    "@level": level,
    // The CLIs insist on six fractional digits.
    "@timestamp": new Date().toISOString().replace("Z", "000Z"),
    "@message": asText(readField({ "@message": message }, "@message", filter)),
  };
  const owners = new Map(
    sources.flatMap((source = {}) =>
      Object.keys(source ?? {}).map((key) => [key, source] as const),
    ),
  );
  const fields = [...owners]
    .filter(([key]) => !Object.hasOwn(header, key))
    .map(([key, source]) => [filter.text(key), readField(source, key, filter)] as const);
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

function readField(fields: LogFields, key: string, filter: LogFilter): unknown {
  try {
    return jsonSafe(filter.field(key, fields[key]));
  } catch {
    return UNPRINTABLE;
  }
}

function jsonSafe(value: unknown): unknown {
  if (typeof value === "string") return value;
  const text = JSON.stringify(value, (_key, part: unknown) => {
    if (typeof part === "bigint" || part instanceof Error) return String(part);
    return part instanceof Set || part instanceof Map ? [...part] : part;
  });
  return text === undefined ? undefined : JSON.parse(text);
}

function asText(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

function shorten(value: unknown, length: number): unknown {
  const text = asText(value);
  return text.length <= length ? value : `${text.slice(0, length)}… (truncated)`;
}
