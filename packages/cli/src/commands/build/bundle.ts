import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import type { ProviderBehavior } from "@planwright/provider/internal";
import { shown } from "../../progress.ts";
import type { Project } from "../../project/project.ts";
import { readSchemaAndBehavior, withSourcePlugin } from "../../schema/load.ts";
import type { ProviderSchema } from "../../schema/model.ts";
import { conditionFlags, findBun } from "../../toolchain/bun.ts";
import { runTool } from "../../toolchain/run-tool.ts";

import { lineTable } from "./line-table.ts";
import { madePortable } from "./portability.ts";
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
  const output = [`--outdir=${directory}`, `--entry-naming=${BUNDLE}`];
  await runTool({
    executable: await findBun(),
    args: ["build", ...FLAGS, ...conditionFlags(), ...output, project.entry],
    cwd: project.root,
    failure: `Could not bundle ${shown(project.entry)}`,
  }).catch((error: Error) => {
    throw new Error(error.message.replaceAll('"bun install"', "install it"));
  });
  const assets = (await readdir(directory)).filter((name) => !name.startsWith(BUNDLE));
  if (assets.length > 0) {
    throw new Error(
      `${shown(project.entry)} imports files that cannot be part of an executable: ${assets.join(", ")}. ` +
        'Import data as JSON or `with { type: "text" }`, and avoid native add-ons.',
    );
  }

  const file = join(directory, BUNDLE);
  const code = madePortable((await readFile(file, "utf8")).replace(/^#!.*/, ""), project);
  const map = JSON.parse(await readFile(`${file}.map`, "utf8"));
  const loaded = await withSourcePlugin(project, readSchemaAndBehavior);
  const lines = lineTable(code, map, directory, project.root);
  await writeFile(file, prelude(loaded, lines, version) + code);
  return { project, file, schema: loaded.schema, behavior: loaded.behavior };
}
