import { startedByCli } from "./contract.ts";
import { createLogger } from "./log/logger.ts";
import { logSettings } from "./log/settings.ts";
import { STDERR, writeLine } from "./write-line.ts";

/** A string key, so that every installed copy of this package sees it. */
const GUARDED = "__planwrightStdoutGuarded";

/** The console methods that print, on Node.js or Bun, and those that share their state. */
const CONSOLE_METHODS = [
  "log",
  "info",
  "debug",
  "warn",
  "error",
  "assert",
  "dir",
  "dirxml",
  "table",
  "trace",
  "count",
  "countReset",
  "group",
  "groupCollapsed",
  "groupEnd",
  "time",
  "timeLog",
  "timeEnd",
] as const;

/**
 * Sends `console.log` and `process.stdout.write` to the log, since the CLI takes the first line on
 * stdout for the handshake, and passes stderr through the log's filter. Call it before any code that
 * might print. It does nothing the second time, or when no CLI started the process.
 */
export function guardStdout(): void {
  if (!startedByCli() || GUARDED in process) return;
  Object.defineProperty(process, GUARDED, { value: true });
  process.stdout.write = writeToLog;
  process.stderr.write = writeFiltered;

  // Bun's console bypasses process.stdout; one made by the constructor does not.
  let streamConsole: Console | undefined;
  for (const name of CONSOLE_METHODS) {
    console[name] = (...args: unknown[]) => {
      streamConsole ??= new console.Console({
        stdout: process.stdout,
        stderr: process.stderr,
        colorMode: false,
      });
      Reflect.apply(streamConsole[name], streamConsole, args);
    };
  }
  if ("write" in console) console.write = (...chunks: string[]) => writeToLog(chunks.join(""));
}

const writeToLog = writerTo((text) => createLogger({ stream: "stdout" }).info(text));

/** Still plain text, in which the CLIs look for a level such as `[WARN]`. */
const writeFiltered = writerTo((text) => writeLine(STDERR, logSettings.filter.text(text)));

function writerTo(print: (text: string) => void) {
  return (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    const text = typeof chunk === "string" ? chunk : Buffer.from(chunk).toString();
    print(text.replace(/\r?\n$/, ""));
    const done = rest.at(-1);
    if (typeof done === "function") process.nextTick(done, null);
    return true;
  };
}
