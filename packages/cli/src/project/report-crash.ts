// Bun loads this before a provider's entry file, to print a mistake as a message and a place.
import { writeSync } from "node:fs";
import { relative, sep } from "node:path";

interface Thrown {
  readonly message?: string;
  readonly stack?: string;
  /** On Bun's syntax and import errors. */
  readonly position?: { readonly file: string; readonly line: number } | null;
  readonly errors?: readonly Thrown[];
}

function describe(error: Thrown): string {
  if (error?.errors?.length) return error.errors.map(describe).join("\n");
  const place = error?.position ?? authorsFrame(error?.stack ?? "");
  const prefix = place ? `${relative(".", place.file)}:${place.line}: ` : "";
  return `${prefix}${error?.message ?? error}`;
}

function authorsFrame(stack: string) {
  return [...stack.matchAll(/^\s+at (?:.*? \()?(?:file:\/\/)?(.+?):(\d+):\d+\)?$/gm)]
    .map(([, file = "", line]) => ({ file, line }))
    .find(({ file }) => file.startsWith(process.cwd() + sep) && !file.includes("node_modules"));
}

function report(error: unknown): void {
  // Once the provider serves, it listens too, and must behave as it does in an executable.
  if (process.listenerCount("uncaughtException") > 1) {
    process.off("uncaughtException", report);
    return;
  }
  writeSync(2, `${describe(error as Thrown)}\n`);
  process.exit(1);
}

// A schema mistake is found deep inside the SDK, beyond the default ten frames.
Error.stackTraceLimit = 50;
process.on("uncaughtException", report);
