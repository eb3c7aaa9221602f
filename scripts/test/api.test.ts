import { expect, test } from "vitest";
import { findFaults } from "../api/faults.ts";
import { apiFiles, staleFiles } from "../api/files.ts";
import { readApis } from "../api/model.ts";
import { members } from "../lib/workspace.mjs";
import { rootManifest } from "../package/root-manifest.ts";
import { scratch } from "./scratch.ts";

const exports = { ".": { types: "./index.d.ts" }, "./internal": { types: "./internal.d.ts" } };

function apisOf(index, more = {}) {
  const checkout = scratch({
    "packages/a/package.json": { name: "@planwright/a", type: "module", exports },
    "packages/a/index.d.ts": `${index}\nexport {};`,
    "packages/a/internal.d.ts": "export declare const secret: any;",
    ...more,
  });
  return readApis(members("packages", checkout));
}

const greet = (name, doc = "Greets. Politely.") => `
interface Named {
  /** Who is greeted. */
  name: ${name};
}
/** How to greet. */
export interface Options extends Named {}
/** ${doc} */
export declare function greet(options: Options): string;`;

test("a change to a declaration or a comment makes the reference stale", () => {
  const checkout = scratch(Object.fromEntries(apiFiles(apisOf(greet("string")))));
  const staleWith = (index) => staleFiles(checkout, apiFiles(apisOf(index)));
  expect(staleWith(greet("string"))).toEqual([]);
  expect(staleWith(greet("string").replace("): string", "): number"))).toEqual(["docs/api/a.md"]);
  expect(staleWith(greet("string", "Waves."))).toEqual(["docs/api/a.md"]);
});

test("the reference has a summary, the declaration and members' comments, and nothing internal", () => {
  const page = apiFiles(apisOf(greet("string"))).get("docs/api/a.md");
  expect(page).toContain("| [`greet`](#greet) | Greets. |");
  expect(page).toContain(
    "```ts\nfunction greet(options: Options): string;\n```\n\nGreets. Politely.",
  );
  expect(page).toContain("- `name`: Who is greeted.");
  expect(page).not.toContain("secret");
  expect(page).not.toContain("interface Named");
});

test("a re-export points to its package, and a namespace lists its members", () => {
  const files = apiFiles(
    apisOf(greet("string"), {
      "packages/b/package.json": { name: "@planwright/b", type: "module", exports },
      "packages/b/index.d.ts":
        'export * from "../a/index.js";\n/** Small. */\nexport * as s from "./s.js";',
      "packages/b/s.d.ts": "/** One. */\nexport declare const one: 1;",
    }),
  );
  expect(files.get("docs/api/b.md")).toContain(
    "Re-exported from [`@planwright/a`](a.md): `greet`, `Options`.",
  );
  expect(files.get("docs/api/b.md")).toContain("### `s`\n\nSmall.");
  expect(files.get("docs/api/b.md")).toContain("### `s.one`\n\n```ts\nconst one: 1;");
});

test("an export with no comment is a fault, and so is `any` that an export reaches", () => {
  expect(apisOf(greet("string")).flatMap(findFaults)).toEqual([]);
  expect(apisOf(`${greet("any[]")}\nexport type Bare = 1;`).flatMap(findFaults)).toEqual([
    "@planwright/a: Bare has no doc comment.",
    expect.stringContaining("Named uses `any`"),
  ]);
});

test("the root takes the packages' version and third-party dependencies", () => {
  const member = (dependencies) => ({ manifest: { name: "x", version: "1.2.0", dependencies } });
  const packages = [member({ b: "2", "@planwright/types": "workspace:*" }), member({ a: "1" })];
  expect(JSON.parse(rootManifest({ dependencies: { gone: "1" } }, packages))).toEqual({
    version: "1.2.0",
    dependencies: { a: "1", b: "2" },
    optionalDependencies: {},
    bin: {},
  });
  expect(() => rootManifest({}, [...packages, member({ a: "3" })])).toThrow(
    "wants a 3, a sibling 1",
  );
});
