import type { Readable } from "node:stream";
import { LOG_LEVELS, type LogFields, type LogLevel } from "../log/settings.ts";

/** One line of a plugin's output, read as the CLIs read it. */
export interface PluginLogEntry {
  readonly level: LogLevel;
  readonly message: string;
  readonly fields: LogFields;
}

export interface Output {
  add(line: string): void;
  last(): string;
}

const KEPT_LINES = 40;
const KEPT_LINE_LENGTH = 1000;
const MAX_LINE_LENGTH = 1024 * 1024;

/** Passes each line to `onLog`, and keeps those that could explain a failure. */
export function collectOutput(onLog?: (entry: PluginLogEntry) => void): Output {
  const kept: string[] = [];
  let linesSincePanic = 0;
  return {
    add(line) {
      if (line.trim() === "") return;
      const panicking = linesSincePanic > 0 || /^(panic|fatal error): /.test(line);
      const logged = parseLogLine(line);
      onLog?.(logged ?? { level: panicking ? "error" : "debug", message: line, fields: {} });
      // Verbose logs may hold secrets, and what is kept ends up in diagnostics.
      if (logged && logged.level !== "warn" && logged.level !== "error") return;
      // The top of a crash report names the cause, and thousands of lines may follow it.
      if (panicking && ++linesSincePanic > KEPT_LINES - 5) return;
      kept.push((logged?.message ?? line).slice(0, KEPT_LINE_LENGTH));
      if (kept.length > KEPT_LINES) kept.shift();
    },
    last: () => kept.join("\n"),
  };
}

function parseLogLine(line: string): PluginLogEntry | undefined {
  if (line.startsWith("{")) {
    try {
      const { "@level": name, "@message": message, "@timestamp": _, ...fields } = JSON.parse(line);
      const level = LOG_LEVELS.find((known) => known === name);
      return level && { level, message: String(message ?? ""), fields };
    } catch {
      return undefined;
    }
  }
  // Go's standard logger: an optional date and time, then the level in brackets.
  const [, name, message = ""] = /^[\d/:.TZ+ -]*\[([A-Z]+)\] *(.*)$/.exec(line) ?? [];
  const level = LOG_LEVELS.find((known) => known === name?.toLowerCase());
  return level && { level, message, fields: {} };
}

/** Reassembles lines from chunks. An endless line is passed on in pieces. */
export function splitLines(onLine: (line: string) => void) {
  const decoder = new TextDecoder();
  let pending = "";
  const flush = () => {
    if (pending) onLine(pending);
    pending = "";
  };
  const write = (chunk: Uint8Array) => {
    const lines = (pending + decoder.decode(chunk, { stream: true })).split(/\r?\n/);
    pending = lines.pop() ?? "";
    for (const line of lines) onLine(line);
    if (pending.length > MAX_LINE_LENGTH) flush();
  };
  return { write, flush };
}

export function readLines(stream: Readable, onLine: (line: string) => void): void {
  const { write, flush } = splitLines(onLine);
  stream.on("data", write).on("close", flush).on("error", flush);
}
