import { expect, test } from "vitest";
import { brokenLinks, compileExamples } from "./checks.ts";
import { docPages } from "./examples.ts";

test("every TypeScript example compiles", () => {
  // The reference shows declarations, which are not modules.
  expect(compileExamples(docPages().filter((page) => !page.startsWith("docs/api/")))).toBe("");
});

test("every relative link resolves", () => {
  expect(docPages().flatMap(brokenLinks)).toEqual([]);
});
