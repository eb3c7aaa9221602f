import { delimiter, dirname, join } from "node:path";
import { expect } from "vitest";
import { root } from "../lib/paths.mjs";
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

/** Compiles a module in a project, along with all the installed declarations that it reaches. */
export async function typeCheck(project, source) {
  const compilerOptions = {
    module: "nodenext",
    target: "es2023",
    lib: ["es2023"],
    strict: true,
    types: ["node"],
    typeRoots: [join(root, "node_modules", "@types")],
  };
  writeFiles(project, {
    "use.ts": source,
    "tsconfig.json": { compilerOptions, files: ["use.ts"] },
  });
  await mustRun([join(root, "node_modules", ".bin", "tsc")], { cwd: project });
}
