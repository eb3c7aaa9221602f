import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFiles } from "../src/files.ts";
import { readSchema, withPlugin } from "../src/schema/load.ts";
import { BUN_VERSION, findBun, RUNTIMES, sha256Of } from "../src/toolchain/bun.ts";
import { hostTarget, TARGETS } from "../src/toolchain/targets.ts";
import { bareProvider, packageDirectory, planwright, project } from "./support.ts";

const otherTarget = TARGETS.find((target) => target !== hostTarget());

test("embeds the schema before the entry's imports run, and ships extra executables", async () => {
  const schema = `embedded?.schema() ?? {
    provider: { block: { description: readFileSync(process.env.PLANWRIGHT_EXECUTABLES_DIR + "/old", "utf8") } },
  }`;
  const directory = await project(
    {
      "src/early.ts": "export const embedded = globalThis.planwrightBuild;",
      "src/main.ts": `#!/usr/bin/env node
        import { readFileSync } from "node:fs";
        import { embedded } from "./early.ts";
        ${bareProvider(schema)}`,
      [`vendor/${hostTarget()}`]: "the child",
    },
    { name: "acme", executables: { old: "vendor/{os}_{arch}" } },
  );
  const built = await planwright(join(directory, "src"), ["build"]);
  expect(built.output).not.toContain("Warning");
  expect(built).toMatchObject({ code: 0, output: expect.stringContaining("provider-acme (") });
  expect(await readdir(join(directory, "dist"))).toEqual(["old", "terraform-provider-acme"]);

  const executable = join(directory, "dist/terraform-provider-acme");
  const loaded = await withPlugin({ executable }, readSchema);
  expect(loaded.schema.provider.description).toBe("the child");
});

test("falls back to bytecode for a program that machine code cannot run", async () => {
  const patch = "Array.prototype.flat = Array.prototype.flatMap;";
  const schema = `{ provider: { block: { description: process.env.FROM_USER ?? "clean" } } }`;
  const directory = await project({ "main.ts": patch + bareProvider(schema) }, [
    { name: "acme", entry: "main.ts" },
    { name: "other", entry: "absent.ts" },
  ]);
  const built = await planwright(directory, ["build", "--provider=acme", "--target=host"]);
  expect(built).toMatchObject({ code: 0, output: expect.stringContaining("compiled to bytecode") });
  expect(await readdir(join(directory, "dist", hostTarget()))).toEqual(["terraform-provider-acme"]);

  // Every other target gets bytecode too, for which Bun reads these by default.
  await writeFiles(directory, [
    [".env", "FROM_USER=dotenv"],
    ["bunfig.toml", `preload = ["./preload.js"]`],
    ["preload.js", `process.env.FROM_USER = "bunfig";`],
  ]);
  const executable = join(directory, "dist", hostTarget(), "terraform-provider-acme");
  const loaded = await withPlugin({ executable, cwd: directory }, readSchema);
  expect(loaded.schema.provider.description).toBe("clean");
});

test("the installed Bun is the pinned one", async () => {
  const manifest = JSON.parse(await readFile(join(packageDirectory, "package.json"), "utf8"));
  expect(manifest.optionalDependencies).toEqual(
    Object.fromEntries(Object.values(RUNTIMES).map(({ name }) => [`@oven/${name}`, BUN_VERSION])),
  );
  expect(await sha256Of(await findBun())).toBe(RUNTIMES[hostTarget()].sha256);
});

const requiring = (name) => `import { createRequire } from "node:module";
  const load = createRequire(import.meta.url);
  export default () => load("${name}");`;

test.each([
  { name: "a missing entry file", files: {}, message: "entry file src/main.ts does not exist" },
  { name: "a syntax error", main: "const = 1", message: /Could not bundle.*src\/main.ts:1/s },
  { name: "a missing import", main: `import "nowhere"`, message: /Could not resolve: "nowhere"/ },
  { name: "an entry that does not serve", main: "export {}", message: "must call `await serve" },
  {
    name: "an entry that throws",
    main: `\nthrow new Error("Bad schema.")`,
    message: /Error: src\/main.ts failed to start:\n\nsrc\/main.ts:2: Bad schema.$/,
  },
  {
    name: "a schema diagnostic",
    main: bareProvider(`{ diagnostics: [{ severity: 1, summary: "Bad", detail: "Fix it." }] }`),
    message: "schema is wrong.\n\nBad: Fix it.",
  },
  {
    name: "a file that is read from beside the source",
    main: `(await import("node:fs")).readFileSync("package.json");${bareProvider()}`,
    args: ["--no-aot"],
    message: "starts from source, but not as an executable",
    quotesProvider: true,
  },
  {
    name: "modules that look for their own folder",
    files: {
      "src/main.ts": `import read from "reader"; console.log(read, new URL("a.txt", import.meta.url));`,
      "src/node_modules/reader/index.js": `module.exports = () => __dirname + "/a.txt";`,
    },
    message: /have: reader, src\/main.ts\.\n.*"allowDirname": \["reader","src\/main.ts"\]/,
  },
  {
    name: "modules that load a file which is not bundled",
    files: {
      "src/main.ts": `${[..."abcde"].map((it) => `import ${it} from "${it}";`).join("")} console.log(a, b, c, d, e);`,
      "src/node_modules/a/index.js": `module.exports = () => require.resolve("./x.json");`,
      "src/node_modules/a/x.json": "{}",
      "src/node_modules/b/index.js": `module.exports = (name) => require("./" + name);`,
      "src/node_modules/c/index.js": `export default () => import.meta.resolve("./x.json");`,
      "src/node_modules/d/index.js": requiring("./x.json"),
      "src/node_modules/e/index.js": requiring("fs"),
    },
    message: /have: a, b, c, d\.\n/,
  },
  {
    name: "an allowed module that does read a file",
    files: {
      "src/main.ts": `import "reader";${bareProvider()}`,
      "src/node_modules/reader/index.js": `require("node:fs").readFileSync(__dirname + "/a.txt");`,
      "src/node_modules/reader/a.txt": "",
    },
    settings: { name: "acme", aot: false, allowDirname: ["reader"] },
    message: "starts from source, but not as an executable",
    quotesProvider: true,
  },
  {
    name: "a missing npm",
    main: bareProvider(),
    args: [`--target=${otherTarget}`],
    env: { PATH: "", PLANWRIGHT_CACHE_DIR: "cache" },
    message: `Could not fetch Bun for ${otherTarget}: npm was not found`,
  },
  {
    name: "a missing extra executable",
    main: bareProvider(),
    settings: { name: "acme", executables: { old: {} } },
    message: `executables["old"] in package.json has no path for ${hostTarget()}`,
  },
])("one clear message for $name", async (row) => {
  const directory = await project(row.files ?? { "src/main.ts": row.main }, row.settings);
  const { code, output } = await planwright(directory, ["build", ...(row.args ?? [])], row.env);
  expect(output).toMatch(row.message);
  if (!row.quotesProvider) expect(output).not.toMatch(/^\s+at .*\(/m);
  expect(code).toBe(1);
});
