import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { encodeSchemaResponse } from "@planwright/protocol";
import type { ProviderBehavior } from "@planwright/provider/internal";
import { shown } from "../../progress.ts";
import type { Project } from "../../project/project.ts";
import { type LoadedSchema, readSchemaAndBehavior, withSourcePlugin } from "../../schema/load.ts";
import type { ProviderSchema } from "../../schema/model.ts";
import { conditionFlags, findBun } from "../../toolchain/bun.ts";
import { runTool } from "../../toolchain/run-tool.ts";

/** A provider and all that it imports as one JavaScript file, from which every target is compiled. */
export interface Bundle {
  readonly project: Project;
  readonly file: string;
  readonly schema: ProviderSchema;
  readonly behavior: ProviderBehavior | undefined;
}

const BUNDLE = "provider.js";

/** `version` is what `providerVersion()` gives, and only a release has one. */
export async function bundle(project: Project, scratch: string, version?: string): Promise<Bundle> {
  const directory = join(scratch, "bundle");
  const output = [`--outdir=${directory}`, `--entry-naming=${BUNDLE}`];
  await runTool({
    executable: await findBun(),
    args: ["build", "--target=bun", ...conditionFlags(), ...output, project.entry],
    cwd: project.root,
    failure: `Could not bundle ${shown(project.entry)}`,
  }).catch((error: Error) => {
    throw new Error(error.message.replaceAll('"bun install"', "install it"));
  });
  const assets = (await readdir(directory)).filter((name) => name !== BUNDLE);
  if (assets.length > 0) {
    throw new Error(
      `${shown(project.entry)} imports files that cannot be part of an executable: ${assets.join(", ")}. ` +
        'Import data as JSON or `with { type: "text" }`, and avoid native add-ons.',
    );
  }

  const loaded = await withSourcePlugin(project, readSchemaAndBehavior);
  const file = join(directory, BUNDLE);
  const code = (await readFile(file, "utf8")).replace(/^#!.*/, "");
  await writeFile(file, prelude(loaded, version) + code);
  return { project, file, schema: loaded.schema, behavior: loaded.behavior };
}

/** Lets `serve` answer the CLI's first calls without building a schema or starting another provider. */
function prelude({ response, identitySchemas }: LoadedSchema, version: string | undefined): string {
  const bytes = (data: Uint8Array) =>
    `globalThis.Buffer.from("${Buffer.from(data).toString("base64")}", "base64")`;
  const identities = Object.entries(identitySchemas).map(([name, each]) => {
    const attributes = each.identityAttributes.map(
      ({ type, ...rest }) => `{ ...${JSON.stringify(rest)}, type: ${bytes(type)} }`,
    );
    return `[${JSON.stringify(name)}]: { version: ${each.version}n, identityAttributes: [${attributes}] }`;
  });
  const schema = bytes(encodeSchemaResponse(response));
  return `globalThis.planwrightBuild = { version: ${JSON.stringify(version)}, schema: () => ${schema}, identitySchemas: () => ({ ${identities} }) };\n`;
}
