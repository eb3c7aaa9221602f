import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

const parent = realpathSync(mkdtempSync(join(tmpdir(), "planwright-scripts-")));
afterAll(() => rmSync(parent, { recursive: true, force: true }));

/** A new folder outside the checkout that holds `files`. An object is written as JSON. */
export function scratch(files: Record<string, string | object> = {}): string {
  return writeFiles(mkdtempSync(join(parent, "case-")), files);
}

/** Adds files to a folder. A script with a `#!` line becomes executable. */
export function writeFiles(folder: string, files: Record<string, string | object>): string {
  for (const [name, content] of Object.entries(files)) {
    const text = typeof content === "string" ? content : JSON.stringify(content, null, 2);
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
  return folder;
}
