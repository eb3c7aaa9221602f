import { readdir, readFile, rm } from "node:fs/promises";
import { basename, join, sep } from "node:path";
import { isMissingFile, messageOf, UsageError } from "../errors.ts";
import { jsonText, writeFiles } from "../files.ts";
import { ownDirectory } from "../own-package.ts";
import { progress, shown } from "../progress.ts";
import { runTool } from "../toolchain/run-tool.ts";
import { isFile } from "./project.ts";
import { isAddressOf, type ProviderSettings } from "./settings.ts";
import { vendorSdk } from "./vendor.ts";

type Settings = ProviderSettings & { readonly address: string };

/** The settings of a new project in `directory`, from the options --name and --address. */
export function newSettings(
  directory: string,
  options: { readonly name?: string; readonly address?: string },
): Settings {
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
  return { name, entry: "src/main.ts", address };
}

function nameFrom(directory: string): string {
  const name = basename(directory).toLowerCase();
  return name.replace(/^terraform-provider-/, "").replace(/[^a-z0-9]/g, "");
}

/** The files of template/, filled in, by their path in a project. */
export async function templateFiles({ name, address }: Settings): Promise<Map<string, string>> {
  const root = join(ownDirectory, "template");
  const fill = (text: string) =>
    text
      .replaceAll("__name__", name)
      .replaceAll("__NAME__", name.toUpperCase().replaceAll("-", "_"))
      .replaceAll("__address__", address);
  const files = new Map<string, string>();
  for (const path of await readdir(root, { recursive: true })) {
    if (!isFile(join(root, path))) continue;
    // npm leaves a .gitignore out of a package, so the template spells such names without the dot.
    const target = fill(path.replaceAll(sep, "/")).replace(/^git/, ".git");
    files.set(target, fill(await readFile(join(root, path), "utf8")));
  }
  return files;
}

/** Writes a project with its own copy of the SDK into a directory that is new or empty. */
export async function createProject(
  directory: string,
  settings: Settings,
  files: ReadonlyMap<string, string>,
): Promise<void> {
  await requireEmpty(directory);
  progress(`Copying the SDK into ${shown(join(directory, "vendor"))}`);
  const sdk = await vendorSdk(directory).catch(async (error) => {
    // So that the same command can be run again.
    await rm(join(directory, "vendor"), { recursive: true, force: true });
    throw error;
  });
  const manifest = {
    name: `terraform-provider-${settings.name}`,
    version: "0.1.0",
    private: true,
    type: "module",
    planwright: settings,
    scripts: {
      build: "planwright build",
      dev: "planwright dev",
      docs: "planwright docs",
      // tsc leaves the output of a deleted test behind.
      pretest: `node -e "fs.rmSync('dist/js', { recursive: true, force: true })"`,
      test: "tsc && planwright build && node --test dist/js/test/*.test.js",
    },
    devDependencies: { ...sdk, "@types/node": "^24.19.3", typescript: "7.1.2" },
  };
  await writeFiles(directory, [["package.json", jsonText(manifest)], ...files]);
}

export async function installDependencies(directory: string): Promise<void> {
  progress("Running npm install");
  await runTool({
    executable: "npm",
    args: ["install"],
    cwd: directory,
    failure: `The project is written, but \`npm install\` failed in ${shown(directory)}`,
  });
}

/** Also writes the docs, since the release workflow refuses a project whose pages are missing. */
export async function installProject(directory: string): Promise<void> {
  await installDependencies(directory);
  const failure = "The project is installed, but `npm run docs` failed";
  await runTool({ executable: "npm", args: ["run", "docs"], cwd: directory, failure });
}

export async function requireEmpty(directory: string): Promise<void> {
  const names = await readdir(directory).catch((error) => {
    if (isMissingFile(error)) return [];
    throw new Error(`Cannot use ${shown(directory)} as a directory: ${messageOf(error)}`);
  });
  // A repository that was just made on GitHub has these.
  const taken = names.find((name) => !/^(\.git|\.DS_Store|LICENSE.*)$/.test(name));
  if (taken) {
    throw new Error(`${shown(directory)} is not empty: it holds ${taken}. Choose a new directory.`);
  }
}
