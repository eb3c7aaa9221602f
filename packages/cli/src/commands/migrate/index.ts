import { chmod, copyFile, mkdir } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { getOwn } from "@planwright/types";
import { defineCommand } from "../../command.ts";
import { EXIT, UsageError } from "../../errors.ts";
import { writeFiles } from "../../files.ts";
import { withUnconfigured } from "../../probe/unconfigured.ts";
import { likelyVariables } from "../../probe/variables.ts";
import { progress, shown } from "../../progress.ts";
import { fillTarget } from "../../project/executables.ts";
import { createProject, installDependencies, requireEmpty } from "../../project/scaffold.ts";
import { isAddressOf, isProviderName, NAME_RULE } from "../../project/settings.ts";
import type { ProviderSchema } from "../../schema/model.ts";
import { hostTarget } from "../../toolchain/targets.ts";
import type { Naming } from "./definition.ts";
import { recoverResources } from "./details.ts";
import { readGoSource, requireSameVersion } from "./go/read.ts";
import { oldPattern, projectFiles } from "./project-files.ts";
import { recoverProvider } from "./recover.ts";
import { oldName, sourcesFor } from "./sources.ts";

export const command = defineCommand({
  description:
    "Writes a project that passes everything to an existing provider, with a file for each type to\n" +
    "finish and switch on. The details come from its Go source, or from plans. It is never configured.",
  arguments: ["OLD_EXECUTABLE"],
  options: {
    out: { value: "DIR", help: "A new or empty directory (required)" },
    source: {
      value: "DIR",
      help: "The provider's Go module, for exact schemas and the place of each handler",
    },
    native: { help: "Write native schemas, not those of the legacy shim" },
    name: { value: "NAME", help: "The provider's name (default: from the executable's)" },
    address: { value: "SOURCE", help: "Its source address (default: example.com/NAME/NAME)" },
    "no-install": { help: "Do not install the dependencies" },
  },
  async run(options, [executable]) {
    if (options.out === undefined) throw new UsageError("--out is missing.");
    const directory = resolve(options.out);
    await requireEmpty(directory);

    const { variables, ...old } = await withUnconfigured(executable, async (plain) => {
      const { schema } = plain;
      const variables = await likelyVariables(executable, schema);
      const provider = await withUnconfigured(
        executable,
        (marked) => recoverProvider({ plain, marked, variables }),
        { schema, variables },
      );
      return { schema, variables, provider };
    });
    const naming = namingOf(
      old.schema,
      executable,
      options.name ?? options.address?.split("/").at(-1),
    );
    const { name } = naming;
    const address = options.address ?? `example.com/${name}/${name}`;
    if (!isAddressOf(name, address)) {
      throw new UsageError(`--address must have the form [HOST/]NAMESPACE/${name}.`);
    }
    const go = options.source === undefined ? undefined : await readGoSource(options.source);
    if (go) requireSameVersion(go, old.schema);
    const style = options.native ? "native" : "shim";

    // The project fronts the old provider before any type's file is there.
    const first = sourcesFor({ ...old, go }, naming, style).files;
    const front = [...first].filter(([path]) => dirname(path) === "src");
    const executables = { [oldName(name)]: oldPattern(name) };
    const settings = { name, entry: "src/main.ts", address, executables };
    const files = new Map([...(await projectFiles(settings)), ...front]);
    await createProject(directory, settings, files);
    const copy = join(directory, fillTarget(oldPattern(name), hostTarget()));
    await mkdir(dirname(copy), { recursive: true });
    await copyFile(executable, copy);
    await chmod(copy, 0o755);
    progress(`${shown(directory)} now fronts the old provider. Writing a file for each type`);

    const unread = Object.keys(old.schema.resources).filter(
      (type) => !getOwn(go?.ResourcesMap?.Entries ?? {}, type),
    );
    const resources = await recoverResources(executable, old.schema, variables, unread);
    const sources = sourcesFor({ ...old, go, resources }, naming, style);
    await writeFiles(
      directory,
      [...sources.files].filter(([path]) => !files.has(path)),
    );
    if (!options["no-install"]) await installDependencies(directory);

    for (const warning of sources.warnings) progress(`Warning: ${warning}`);
    const next = [`cd ${shown(directory)}`, options["no-install"] && "npm install", "npm test"];
    console.log(
      `Created the ${name} provider. src/ported.ts lists the ${sources.count} to port. Next:\n\n` +
        `  ${next.filter(Boolean).join("\n  ")}`,
    );
    return EXIT.ok;
  },
});

/** The types' prefix need not be the name: google-beta has google_ types. */
function namingOf(schema: ProviderSchema, executable: string, given: string | undefined): Naming {
  const { resources, dataSources, ephemeralResources, actions } = schema;
  const types = Object.keys({ ...resources, ...dataSources, ...ephemeralResources, ...actions });
  const prefixes = types.map((type) => type.split("_")[0] ?? "");
  const uses = (prefix: string) => prefixes.filter((each) => each === prefix).length;
  const [commonest] = [...new Set(prefixes)].sort((a, b) => uses(b) - uses(a));
  const name = given ?? /^terraform-provider-([^_.]+)/.exec(basename(executable))?.[1] ?? commonest;
  if (!isProviderName(name)) throw new UsageError(`Pass --name, with ${NAME_RULE}.`);
  return { name, typePrefix: commonest?.replaceAll("-", "_") ?? name.replaceAll("-", "_") };
}
