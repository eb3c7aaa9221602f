import { basename, resolve } from "node:path";
import { defineCommand } from "../../command.ts";
import { EXIT, UsageError } from "../../errors.ts";
import { shown } from "../../progress.ts";
import { createProject, installDependencies, templateFiles } from "../../project/scaffold.ts";
import { isAddressOf } from "../../project/settings.ts";
import { runTool } from "../../toolchain/run-tool.ts";

export const command = defineCommand({
  description:
    "Starts a provider in DIR, with one resource, examples, tests and a release workflow.\n" +
    "The project gets its own copy of the SDK that this command came with.",
  arguments: ["DIR"],
  options: {
    name: { value: "NAME", help: "The provider's name (default: from the directory's)" },
    address: { value: "SOURCE", help: "Its source address (default: example.com/NAME/NAME)" },
    "no-install": { help: "Do not install the dependencies" },
  },
  async run(options, [path]) {
    const directory = resolve(path);
    const name = options.name ?? options.address?.split("/").at(-1) ?? nameFrom(directory);
    // The CLIs find a resource's provider by the first word of its type, which a dash would split.
    if (!/^[a-z][a-z0-9]*$/.test(name)) {
      throw new UsageError(
        `"${name}" cannot name the provider. Pass --name with lower-case letters and digits, starting with a letter.`,
      );
    }
    const address = options.address ?? `example.com/${name}/${name}`;
    if (!isAddressOf(name, address)) {
      throw new UsageError(`--address must have the form [HOST/]NAMESPACE/${name}.`);
    }
    const settings = { name, entry: "src/main.ts", address };
    await createProject(directory, settings, await templateFiles(settings));
    if (!options["no-install"]) {
      await installDependencies(directory);
      // The release workflow refuses a project whose pages are missing.
      const failure = "The project is installed, but `npm run docs` failed";
      await runTool({ executable: "npm", args: ["run", "docs"], cwd: directory, failure });
    }

    const leftOut = options["no-install"] ? ["npm install", "npm run docs"] : [];
    const next = [`cd ${shown(directory)}`, ...leftOut, "npm test"];
    console.log(`Created the ${name} provider. Next:\n\n  ${next.join("\n  ")}`);
    return EXIT.ok;
  },
});

function nameFrom(directory: string): string {
  const name = basename(directory).toLowerCase();
  return name.replace(/^terraform-provider-/, "").replace(/[^a-z0-9]/g, "");
}
