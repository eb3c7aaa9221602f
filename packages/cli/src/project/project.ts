import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Option } from "../command.ts";
import { UsageError } from "../errors.ts";
import { readJsonIfPresent } from "../files.ts";
import { shown } from "../progress.ts";
import { isRecord, type ProviderSettings, parseSettings } from "./settings.ts";

/** One provider of a package, with its defaults filled in and its paths absolute. */
export interface Project extends Required<Omit<ProviderSettings, "address">> {
  readonly address: string | undefined;
  /** The directory of package.json. */
  readonly root: string;
  /** The package's version. */
  readonly version: string | undefined;
  /** Whether the package holds other providers too. */
  readonly shared: boolean;
}

/** The options of every command that works on a project. */
export const projectOptions = {
  project: { value: "DIR", help: "The project's directory (default: this one, or a parent)" },
  provider: { value: "NAME", help: "One provider, in a package that holds several" },
} as const satisfies Record<string, Option>;

interface Selection {
  readonly project?: string | undefined;
  readonly provider?: string | undefined;
}

/** The providers that the command line selects: by default, all in the nearest package.json. */
export async function loadProjects({ project = ".", provider }: Selection): Promise<Project[]> {
  const { root, manifest } = await nearestManifest(resolve(project));
  const file = shown(join(root, "package.json"));
  if (manifest.planwright === undefined) {
    throw new Error(
      `${file} has no "planwright" key. Add "planwright": { "name": "acme", "entry": "src/main.ts" }, ` +
        "or start a project with `planwright init DIR`.",
    );
  }
  const all = parseSettings(manifest.planwright, file);
  const selected = all.filter(({ name }) => provider === undefined || name === provider);
  if (selected.length === 0) {
    const names = all.map(({ name }) => name).join(", ");
    throw new UsageError(`${file} has no provider "${provider}". It has ${names}.`);
  }
  return selected.map(({ entry = "src/main.ts", address, ...settings }) => {
    const path = resolve(root, entry);
    if (!isFile(path)) {
      throw new Error(
        `The entry file ${shown(path)} does not exist. ` +
          `Set "entry", under "planwright" in ${file}, to the file that calls serve().`,
      );
    }
    const version = typeof manifest.version === "string" ? manifest.version : undefined;
    const defaults = { executables: {}, aot: true, allowDirname: [] };
    return {
      ...defaults,
      ...settings,
      entry: path,
      address,
      root,
      version,
      shared: all.length > 1,
    };
  });
}

/** For a command that can only work on one provider at a time. */
export async function loadProject(selection: Selection): Promise<Project> {
  const projects = await loadProjects(selection);
  if (projects[0] && projects.length === 1) return projects[0];
  const names = projects.map(({ name }) => name).join(", ");
  throw new UsageError(`This package holds several providers. Choose with --provider: ${names}.`);
}

/** A directory such as docs/, which gets a level for each provider when there are several. */
export function directoryOf(project: Project, name: string): string {
  return join(project.root, name, project.shared ? project.name : "");
}

export function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

async function nearestManifest(start: string) {
  if (!statSync(start, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`${shown(start)} is not a directory.`);
  }
  for (let root = start; ; root = dirname(root)) {
    const manifest = await readJsonIfPresent(join(root, "package.json"));
    if (isRecord(manifest)) return { root, manifest };
    if (root === dirname(root)) {
      throw new Error(
        `There is no package.json in ${start} or above it. Start a project with \`planwright init DIR\`.`,
      );
    }
  }
}
