import { readdir, readFile, writeFile } from "node:fs/promises";
import { join, parse, resolve } from "node:path";

import type { ProviderBehavior } from "@planwright/provider/internal";
import { shown } from "../../progress.ts";
import type { Project } from "../../project/project.ts";
import { readSchemaAndBehavior, withSourcePlugin } from "../../schema/load.ts";
import type { ProviderSchema } from "../../schema/model.ts";
import { conditionFlags, findBun } from "../../toolchain/bun.ts";
import { runTool } from "../../toolchain/run-tool.ts";

import { lineTable } from "./line-table.ts";
import { inlinedUndici, madePortable } from "./portability.ts";
import { prelude } from "./prelude.ts";

/** A provider and all that it imports as one JavaScript file, from which every target is compiled. */
export interface Bundle {
  readonly project: Project;
  readonly file: string;
  readonly schema: ProviderSchema;
  readonly behavior: ProviderBehavior | undefined;
}

/** The SDK looks for this name in stacks. */
const BUNDLE = "provider.js";

const FLAGS = [
  // For its own target, Bun swaps undici, node-fetch and ws for versions that ignore agents.
  "--target=node",
  "--external=bun",
  "--external=bun:*",
  "--sourcemap=external",
  // Bun would fix its value at build time.
  "--define=process.env.NODE_ENV=globalThis.process.env.NODE_ENV",
];

/** `version` is what `providerVersion()` gives, and only a release has one. */
export async function bundle(project: Project, scratch: string, version?: string): Promise<Bundle> {
  const directory = join(scratch, "bundle");
  let bundled = await runBundler(project, directory);
  const inlined = inlinedUndici(bundled.code);
  if (inlined.length > 0) {
    // Bun gives a module its own loader in every entry once one entry requires it.
    const second = join(scratch, "planwright-second-entry.cjs");
    const paths = inlined.map((path) => JSON.stringify(resolve(project.root, path)));
    await writeFile(second, paths.map((path) => `require(${path});`).join("\n"));
    bundled = await runBundler(project, directory, second);
  }
  const { map } = bundled;
  const code = madePortable(bundled.code.replace(/^#!.*/, ""), project);
  const file = join(directory, BUNDLE);
  const loaded = await withSourcePlugin(project, readSchemaAndBehavior);
  const lines = lineTable(code, map, directory, project.root);
  await writeFile(file, prelude(loaded, lines, version) + code);
  return { project, file, schema: loaded.schema, behavior: loaded.behavior };
}

async function runBundler(project: Project, directory: string, ...otherEntries: string[]) {
  const entries = [project.entry, ...otherEntries];
  const output = [`--outdir=${directory}`, "--entry-naming=[name].js"];
  await runTool({
    executable: await findBun(),
    args: ["build", ...FLAGS, ...conditionFlags(), ...output, ...entries],
    cwd: project.root,
    failure: `Could not bundle ${shown(project.entry)}`,
  }).catch((error: Error) => {
    throw new Error(error.message.replaceAll('"bun install"', "install it"));
  });
  const own = entries.map((entry) => `${parse(entry).name}.js`);
  const assets = (await readdir(directory)).filter(
    (name) => !own.includes(name.replace(/\.map$/, "")),
  );
  if (assets.length > 0) {
    throw new Error(
      `${shown(project.entry)} imports files that cannot be part of an executable: ${assets.join(", ")}. ` +
        'Import data as JSON or `with { type: "text" }`, and avoid native add-ons.',
    );
  }
  const file = join(directory, own[0] ?? "");
  return {
    code: await readFile(file, "utf8"),
    map: JSON.parse(await readFile(`${file}.map`, "utf8")),
  };
}
