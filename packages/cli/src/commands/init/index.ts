import { resolve } from "node:path";
import { defineCommand } from "../../command.ts";
import { EXIT } from "../../errors.ts";
import { shown } from "../../progress.ts";
import {
  createProject,
  installProject,
  newSettings,
  templateFiles,
} from "../../project/scaffold.ts";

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
    const settings = newSettings(directory, options);
    await createProject(directory, settings, await templateFiles(settings));
    if (!options["no-install"]) await installProject(directory);

    const leftOut = options["no-install"] ? ["npm install", "npm run docs"] : [];
    const next = [`cd ${shown(directory)}`, ...leftOut, "npm test"];
    console.log(`Created the ${settings.name} provider. Next:\n\n  ${next.join("\n  ")}`);
    return EXIT.ok;
  },
});
