import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../scripts/test/scratch.ts";
import { brokenLinks, compileExamples } from "./checks.ts";
import { docExample } from "./examples.ts";

const fence = (language, ...lines) => [`\`\`\`${language}`, ...lines, "```"].join("\n");
const pageOf = (...parts) => join(scratch({ "page.md": `${parts.join("\n")}\n` }), "page.md");

test("a compile error names its page and line, and blocks do not see each other", () => {
  const page = pageOf(
    "# Title",
    fence("ts", "const shared = 1;", "// @ts-expect-error", "const text: string = shared;"),
    fence("hcl", "not typescript"),
    fence("ts", "console.log(shared);"),
    fence("ts", "// @ts-expect-error", "const fine = 1;"),
  );
  expect(compileExamples([page]).trim().split("\n").sort()).toEqual([
    `${page}:11: error TS2304: Cannot find name 'shared'.`,
    `${page}:14: error TS2578: Unused '@ts-expect-error' directive.`,
  ]);
});

test("an example runs against the packages' source", () => {
  const page = pageOf(
    fence("ts", "throw new Error('the wrong block');"),
    fence("ts", 'import "@planwright/types";', "const n: number = 2;", "console.log(`ran ${n}`);"),
  );
  const args = ["--conditions=planwright-source", docExample(page, 1)];
  expect(execFileSync(process.execPath, args, { encoding: "utf8" })).toBe("ran 2\n");
  expect(() => docExample(page, 2)).toThrow("has 2 ts blocks, so none has index 2");
});

test("links are checked for file and heading, but not inside code", () => {
  const page = pageOf(
    "## The `plan()` step",
    "[a](page.md) [b](#the-plan-step) [c](https://example.com/x) `[d](code.md)`",
    "[e](missing.md) [f](page.md#missing)",
    fence("md", "[g](block.md)"),
  );
  expect(brokenLinks(page)).toEqual([`${page}:3: missing.md`, `${page}:3: page.md#missing`]);
});
