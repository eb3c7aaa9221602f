import { isUtf8 } from "node:buffer";
import { rmSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { constants, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { isMissingFile, messageOf } from "./errors.ts";
import { shown } from "./progress.ts";

/**
 * The text of a user's file: UTF-8, or what its byte-order mark says. It refuses bytes that would
 * come out garbled, with a message that continues "The file …".
 */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  if (text.includes("\0") || (text.includes("\uFFFD") && !isUtf8(bytes))) {
    throw new Error(
      "is not valid UTF-8 text. Save it as UTF-8, or as UTF-16 with a byte-order mark.",
    );
  }
  return text;
}

export async function readIfPresent(path: string): Promise<string | undefined> {
  const bytes = await readFile(path).catch((error) => {
    if (!isMissingFile(error)) throw new Error(`Cannot read ${shown(path)}: ${messageOf(error)}`);
  });
  try {
    return bytes ? decodeText(bytes) : undefined;
  } catch (error) {
    throw new Error(`${shown(path)} ${messageOf(error)}`);
  }
}

export async function readText(path: string): Promise<string> {
  const text = await readIfPresent(path);
  if (text === undefined) throw new Error(`${shown(path)} does not exist.`);
  return text;
}

export async function readJsonIfPresent(path: string): Promise<unknown> {
  const text = await readIfPresent(path);
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch (error) {
    throw new Error(`${shown(path)} is not valid JSON: ${messageOf(error)}`);
  }
}

/**
 * The names in a directory, if it exists. Hidden ones are left out: they belong to tools, as
 * `._main.tf` does to macOS and `.terraform.lock.hcl` to the CLI.
 */
export async function visibleNames(directory: string): Promise<string[]> {
  const names = await readdir(directory).catch((error): string[] => {
    if (isMissingFile(error)) return [];
    throw new Error(`Cannot read ${shown(directory)}: ${messageOf(error)}`);
  });
  return names.filter((name) => !name.startsWith("."));
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Writes contents by relative path, making directories as needed. */
export async function writeFiles(
  directory: string,
  files: Iterable<readonly [path: string, content: string]>,
): Promise<void> {
  for (const [name, content] of files) {
    const path = join(directory, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  }
}

export const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

let openScratches = 0;

/** Exiting runs the `exit` listeners, which dying of a signal does not. */
function exitOnSignal(signal: NodeJS.Signals): void {
  // A command that listens too stops in its own way.
  if (process.listenerCount(signal) === 1) process.exit(128 + constants.signals[signal]);
}

/** Lends a scratch directory. It can hold hundreds of megabytes, so Ctrl-C removes it too. */
export async function withScratch<T>(
  use: (directory: string) => Promise<T>,
  parent = tmpdir(),
): Promise<T> {
  await mkdir(parent, { recursive: true });
  const directory = await mkdtemp(join(parent, ".planwright-"));
  const remove = () => rmSync(directory, { recursive: true, force: true });
  if (openScratches++ === 0) for (const signal of ENDING_SIGNALS) process.on(signal, exitOnSignal);
  process.on("exit", remove);
  try {
    return await use(directory);
  } finally {
    if (--openScratches === 0)
      for (const signal of ENDING_SIGNALS) process.off(signal, exitOnSignal);
    process.off("exit", remove);
    await rm(directory, { recursive: true, force: true });
  }
}
