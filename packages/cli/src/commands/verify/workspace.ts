import { readdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { messageOf, UsageError } from "../../errors.ts";
import { readIfPresent, readJsonIfPresent, readText } from "../../files.ts";
import { shown } from "../../progress.ts";
import { isFile } from "../../project/project.ts";
import { type Block, parseHcl } from "../docs/validate/hcl.ts";

/** A user's working directory, as far as `init` has prepared it. It is only ever read. */
export interface Workspace {
  readonly directory: string;
  /** Usually `.terraform`. */
  readonly dataDirectory: string;
  /** As `terraform.workspace` gives it. */
  readonly name: string;
  readonly hasConfiguration: boolean;
  /** The source addresses in its lock file. */
  readonly locked: readonly string[];
  /** The directories of its installed modules. */
  readonly modules: readonly string[];
}

export async function inspectWorkspace(path: string): Promise<Workspace> {
  const directory = resolve(path);
  const names = await readdir(directory).catch((error) => {
    throw new UsageError(`Cannot use ${shown(directory)} as a workspace: ${messageOf(error)}`);
  });
  const dataDirectory = resolve(directory, process.env.TF_DATA_DIR || ".terraform");
  const selected = await readIfPresent(join(dataDirectory, "environment"));
  const lock = (await readIfPresent(join(directory, ".terraform.lock.hcl"))) ?? "";
  const manifest = (await readJsonIfPresent(join(dataDirectory, "modules", "modules.json"))) as
    | { Modules?: { Dir: string }[] }
    | undefined;
  return {
    directory,
    dataDirectory,
    name: process.env.TF_WORKSPACE || selected?.trim() || "default",
    hasConfiguration: names.some((name) => /^[^.].*\.(tf|tofu)(\.json)?$/.test(name)),
    locked: [...lock.matchAll(/^provider "([^"]+)"/gm)].map(([, address = ""]) => address),
    modules: (manifest?.Modules ?? []).map(({ Dir }) => resolve(directory, Dir)),
  };
}

/** The top-level blocks of the configuration files in a directory. */
export async function blocksIn(directory: string, recursive = false): Promise<Block[]> {
  const paths = await readdir(directory, { recursive }).catch((error) => {
    throw new UsageError(`Cannot read ${shown(directory)}: ${messageOf(error)}`);
  });
  const blocks: Block[] = [];
  for (const path of paths.sort()) {
    if (!/\.(tf|tofu)$/.test(path) || /(^|[\\/])\./.test(path)) continue;
    blocks.push(...parseHcl(await readText(join(directory, path))).blocks);
  }
  return blocks;
}

interface Backend {
  readonly type?: string;
  readonly config?: { readonly path?: string; readonly workspace_dir?: string };
}

/** Where the local backend keeps the state. No other backend is ever contacted. */
export async function localStatePath({ directory, dataDirectory, name }: Workspace) {
  const saved = await readJsonIfPresent(join(dataDirectory, "terraform.tfstate"));
  const { type = "local", config }: Backend = (saved as { backend?: Backend })?.backend ?? {};
  const remedy = "Run `terraform state pull > state.json` there, and pass that file as --state.";
  if (type !== "local") {
    throw new Error(`${shown(directory)} keeps its state in a backend of type ${type}. ${remedy}`);
  }
  const path =
    name === "default"
      ? resolve(directory, config?.path ?? "terraform.tfstate")
      : resolve(
          directory,
          config?.workspace_dir ?? "terraform.tfstate.d",
          name,
          "terraform.tfstate",
        );
  if (isFile(path)) return path;
  throw new Error(`There is no state at ${shown(path)}. If a backend holds it: ${remedy}`);
}
