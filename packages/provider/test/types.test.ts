import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

// Each file in types/ must compile, except for a line after `// error: TEXT`. That line must fail,
// and the compiler must say TEXT, since an error that no person can read is of little help.
const directory = fileURLToPath(new URL("types", import.meta.url));
const tsc = fileURLToPath(new URL("../../../node_modules/typescript/bin/tsc", import.meta.url));
const { stdout } = spawnSync(process.execPath, [tsc, "-p", ".", "--pretty", "false"], {
  cwd: directory,
  encoding: "utf8",
});
const errors = stdout
  .split(/\n(?=\S)/)
  .filter((text) => text.trim())
  .map((text) => {
    const [, file = "", line] = /^(.*?)\((\d+),/.exec(text) ?? [];
    return { file: basename(file), line: Number(line), text };
  });
const files = readdirSync(directory).filter((name) => name.endsWith(".ts"));

test.each(files)("%s compiles, but for the lines that must not", (file) => {
  const expected = readFileSync(join(directory, file), "utf8")
    .split("\n")
    .flatMap((text, index) => {
      const message = /^\s*\/\/ error: (.+)$/.exec(text)?.[1];
      return message ? [{ line: index + 2, text: expect.stringContaining(message) }] : [];
    });
  const actual = errors
    .filter((error) => error.file === file)
    .map(({ line, text }) => ({ line, text }));
  expect(actual).toEqual(expected);
});

test("no error wanders through the types of a promise's `then`", () => {
  expect(errors.filter(({ text }) => text.includes("onfulfilled"))).toEqual([]);
});

test("nothing else fails to compile", () => {
  expect(errors.filter(({ file }) => !files.includes(file))).toEqual([]);
});
