import { readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect } from "vitest";
import { root } from "../lib/paths.mjs";
import { readManifest } from "../lib/workspace.mjs";
import { pinnedTool } from "../tools/pinned.mjs";
import { mustRun } from "./exec.ts";
import { writeFiles } from "./scratch.ts";

/** The oldest Node.js that the packages support. */
export const node20 = await pinnedTool("node@20.20.2");

/** A user's environment on Node.js 20, with nothing left of the test runner's. */
export const userEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(NODE_PATH|npm_(package|lifecycle|config_local|execpath|command))/.test(name),
    ),
  ),
  PATH: [
    dirname(node20),
    ...process.env.PATH.split(delimiter).filter((folder) => !folder.endsWith(".bin")),
  ].join(delimiter),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
};

/** The `package.json` of an empty project. */
export const emptyProject = { name: "consumer", private: true, type: "module" };

/**
 * Checks in a project that each specifier loads on Node.js 20, and that its declarations compile
 * and name exactly the values that it exports.
 */
export async function expectUsable(project, specifiers) {
  const list = `for (const name of ${JSON.stringify(specifiers)})
    console.log(JSON.stringify(Object.keys(await import(name))));`;
  const options = { cwd: project, env: userEnv };
  const printed = await mustRun([node20, "--input-type=module", "-e", list], options);
  const exported = printed.trim().split("\n").map(JSON.parse);
  expect(exported).toHaveLength(specifiers.length);
  const lines = specifiers.flatMap((specifier, i) => [
    `import * as m${i} from "${specifier}";`,
    `({ ${exported[i].map((name) => `${name}: 1`)} }) satisfies Record<keyof typeof m${i}, 1>;`,
  ]);
  await typeCheck(project, lines.join("\n"));
}

/**
 * Compiles the provider in `fixtures/` against an installed SDK, builds it with the installed
 * command and applies it with the installed test library, all on Node.js 20.
 */
export async function expectProviderApplies(project, prefix) {
  const options = { cwd: project, env: userEnv };
  const fixture = (name) => readFixture(name).replaceAll("@planwright/", prefix);
  await typeCheck(project, fixture("provider.ts"));
  const planwright = { name: "greet", entry: "use.ts", address: "example.com/test/greet" };
  writeFiles(project, {
    "package.json": { ...readManifest(project), planwright },
    "apply.mjs": fixture("apply.mjs"),
  });
  await mustRun(
    [join(project, "node_modules", ".bin", "planwright"), "build", "--no-aot"],
    options,
  );
  expect(await mustRun([node20, "apply.mjs"], options)).toBe("applied\n");
}

export function readFixture(name) {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
}

/** Compiles a module in a project, along with all the installed declarations that it reaches. */
export async function typeCheck(project, source) {
  const compilerOptions = {
    module: "nodenext",
    target: "es2023",
    lib: ["es2023"],
    strict: true,
    declaration: true,
    types: ["node"],
    typeRoots: [join(root, "node_modules", "@types")],
  };
  writeFiles(project, {
    "use.ts": source,
    "tsconfig.json": { compilerOptions, files: ["use.ts"] },
  });
  await mustRun([join(root, "node_modules", ".bin", "tsc")], { cwd: project });
}
