import { expect, test } from "vitest";
import { checkLayers } from "../layers/check.ts";
import { scratch } from "./scratch.ts";

function check({ at, needs = [], source = "", file = "src/a.ts" }) {
  const dependencies = Object.fromEntries(needs.map((name) => [name, "1"]));
  const manifest = { name: `@planwright/${at.split("/")[1]}`, dependencies };
  return checkLayers(scratch({ [`${at}/package.json`]: manifest, [`${at}/${file}`]: source }));
}

test.each([
  {
    name: "a layer reached through another, by its internal entry",
    at: "packages/mux",
    needs: ["@planwright/types"],
    source: 'import "@planwright/types/internal";',
  },
  {
    name: "an import inside a template",
    at: "packages/types",
    source: 'const text = `\nimport "@planwright/cli";`;',
  },
  {
    name: "I/O in a higher layer",
    at: "packages/provider",
    source: 'import "node:fs"; process.pid;',
  },
  {
    name: "a property named like a global",
    at: "packages/plan",
    source: "({ fetch: a.process });",
  },
  {
    name: "an app on a public subpath",
    at: "apps/x",
    source: 'import "@planwright/protocol/client";',
  },
  {
    name: "an app on test data",
    at: "apps/x",
    source: 'import "../../../packages/types/test/a.ts";',
  },
  {
    name: "a test on its own source, and on a higher layer by name",
    at: "packages/plan",
    file: "test/a.ts",
    source: 'import "../src/a.ts"; import "@planwright/testing";',
  },
])("allows $name", (example) => {
  expect(check(example)).toEqual([]);
});

test.each([
  'import type { A } from "@planwright/plan";',
  'export * from "@planwright/plan/internal";',
  'await import("@planwright/plan");',
  'type A = import("@planwright/plan").A;',
])("refuses a higher layer in %s", (source) => {
  expect(check({ at: "packages/schema", source: `\n${source}` })).toEqual([
    "packages/schema/src/a.ts:2: schema may not depend on @planwright/plan. The layers beneath it: types.",
  ]);
});

test.each([
  {
    name: "a neighbour in package.json",
    at: "packages/mux",
    needs: ["@planwright/legacy"],
    problem: "package.json: mux may not depend on @planwright/legacy",
  },
  {
    name: "values in the transport",
    at: "packages/protocol",
    source: 'import "@planwright/types";',
    problem: "beneath it: none",
  },
  {
    name: "an undeclared import",
    at: "packages/cli",
    source: 'import "zod/mini";',
    problem: "zod is missing",
  },
  {
    name: "a path into a sibling",
    at: "packages/plan",
    source: 'import "../../types/src/a.ts";',
    problem: "outside the package",
  },
  { name: "an I/O module", at: "packages/flatmap", source: 'import "node:fs";', problem: "no I/O" },
  { name: "an I/O global", at: "packages/types", source: "console.log();", problem: "no I/O" },
  {
    name: "one on globalThis",
    at: "packages/plan",
    source: "globalThis.fetch();",
    problem: "no I/O",
  },
  { name: "a bare built-in", at: "packages/cli", source: 'import "fs";', problem: '"node:fs"' },
  { name: "a package with no layer", at: "packages/extra", problem: "has no layer" },
  {
    name: "an app on an internal entry",
    at: "apps/x",
    source: 'import "@planwright/types/internal";',
    problem: "not public",
  },
  {
    name: "an app on a package's source",
    at: "apps/x",
    source: 'import "../../../packages/types/src/a.ts";',
    problem: "not public",
  },
  {
    name: "a test on another package's source",
    at: "packages/plan",
    file: "test/a.ts",
    source: 'import "../../types/src/a.ts";',
    problem: "another package's source",
  },
])("refuses $name", ({ problem, ...example }) => {
  expect(check(example)).toEqual([expect.stringContaining(problem)]);
});

test("an import circle and an internal entry with export * are refused", () => {
  const checkout = scratch({
    "packages/types/package.json": { name: "@planwright/types" },
    "packages/types/src/a.ts": 'import "./deep/b.ts";',
    "packages/types/src/deep/b.ts": 'import type { A } from "../a.ts";',
    "packages/types/src/internal.ts": 'export * from "./a.ts";',
  });
  expect(checkLayers(checkout)).toEqual([
    expect.stringContaining("a.ts, deep/b.ts import one another"),
    expect.stringContaining("internal.ts has export *"),
  ]);
});
