import { existsSync } from "node:fs";
import { cp, mkdir, realpath } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { jsonText, readJsonIfPresent, withScratch, writeFiles } from "../files.ts";
import { ownDirectory } from "../own-package.ts";
import { runTool } from "../toolchain/run-tool.ts";

const SCOPE = "@planwright/";

interface Installed {
  readonly directory: string;
  readonly manifest: {
    readonly name: string;
    readonly version: string;
    readonly files: readonly string[];
    readonly dependencies?: Readonly<Record<string, string>>;
    readonly peerDependencies?: Readonly<Record<string, string>>;
  };
}

/**
 * Packs this command and the SDK that it was installed with into a project's vendor/, and returns
 * the dependencies that name them. A clone, tarballs and a git install all give the same project,
 * and it installs on any machine, such as the one that runs its release workflow.
 */
export async function vendorSdk(project: string): Promise<Record<string, string>> {
  const packages = new Map<string, Installed>();
  await collect(ownDirectory, packages);
  const vendor = join(project, "vendor");
  await mkdir(vendor, { recursive: true });
  await withScratch(async (scratch) => {
    const staged = await Promise.all([...packages.values()].map((each) => stage(each, scratch)));
    await runTool({
      executable: "npm",
      args: ["pack", "--ignore-scripts", "--silent", `--pack-destination=${vendor}`, ...staged],
      cwd: scratch,
      failure: "Could not pack the SDK",
      whenMissing: "It comes with Node.js: put it on the PATH.",
    });
  });
  const dependencies = [...packages].map(([name, { manifest }]) => [
    name,
    `file:vendor/planwright-${name.slice(SCOPE.length)}-${manifest.version}.tgz`,
  ]);
  return Object.fromEntries(dependencies.sort());
}

async function collect(directory: string, found: Map<string, Installed>): Promise<void> {
  const path = join(directory, "package.json");
  const manifest = (await readJsonIfPresent(path)) as Installed["manifest"];
  if (!existsSync(join(directory, "dist"))) {
    throw new Error(`${directory} is not built. Run \`npm run build\` in the Planwright clone.`);
  }
  found.set(manifest.name, { directory, manifest });
  for (const name of siblingsOf(manifest)) {
    if (found.has(name)) continue;
    const searched = createRequire(path).resolve.paths(name) ?? [];
    const sibling = searched.map((modules) => join(modules, name)).find((each) => existsSync(each));
    if (!sibling) throw new Error(`${name} is not installed. Install it beside ${manifest.name}.`);
    await collect(await realpath(sibling), found);
  }
}

function siblingsOf({ dependencies, peerDependencies }: Installed["manifest"]): string[] {
  return Object.keys({ ...dependencies, ...peerDependencies }).filter((name) =>
    name.startsWith(SCOPE),
  );
}

/** Siblings become peers, which npm and pnpm both take from the project and not from a registry. */
async function stage({ directory, manifest }: Installed, scratch: string): Promise<string> {
  const copy = join(scratch, manifest.name);
  for (const entry of [...manifest.files, "README.md", "LICENSE"]) {
    const source = join(directory, entry);
    if (existsSync(source)) await cp(source, join(copy, entry), { recursive: true });
  }
  const others = Object.entries(manifest.dependencies ?? {}).filter(([n]) => !n.startsWith(SCOPE));
  const peers = siblingsOf(manifest).map((name) => [name, manifest.version]);
  const vendored = {
    ...manifest,
    dependencies: Object.fromEntries(others),
    peerDependencies: { ...manifest.peerDependencies, ...Object.fromEntries(peers) },
    devDependencies: undefined,
  };
  await writeFiles(copy, [["package.json", jsonText(vendored)]]);
  return copy;
}
