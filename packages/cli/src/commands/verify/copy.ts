import { constants } from "node:fs";
import { cp, mkdir, readdir, realpath, rm, symlink } from "node:fs/promises";
import { basename, dirname, join, sep } from "node:path";
import { hclLiteral } from "@planwright/testing/internal";
import { jsonText, writeFiles } from "../../files.ts";
import type { Workspace } from "./workspace.ts";

/** Override files apply in order of their names, and the last backend wins. */
const OVERRIDE = "zzzz_planwright_override.tf";

/**
 * Copies the workspace and its modules, because a plan can write: `archive_file` does. Whatever else
 * lies around them is linked, so that `file("../shared.json")` still works. The copy's backend
 * is a file that holds `stateText`.
 */
export async function copyWorkspace(
  workspace: Workspace,
  stateText: string,
  scratch: string,
): Promise<{ directory: string; statePath: string }> {
  const mirrored = (path: string) => join(scratch, "tree", path.replace(":", ""));
  const root = await realpath(workspace.directory);
  const data = await realpath(workspace.dataDirectory).catch(() => workspace.dataDirectory);
  const found = await Promise.all(workspace.modules.map((it) => realpath(it).catch(() => root)));
  const all = [...new Set([root, ...found.filter((each) => !isInside(each, data))])];
  const outermost = all.filter((each) => !all.some((other) => isInside(each, other)));
  const filter = (path: string) =>
    path !== data && ![".git", ".terraform"].includes(basename(path));
  for (const each of outermost) await copyTree(each, mirrored(each), filter);
  for (const each of new Set(outermost.flatMap(ancestorsOf))) await linkRest(each, mirrored(each));

  const directory = mirrored(root);
  const newData = join(directory, ".terraform");
  await mkdir(newData, { recursive: true });
  for (const name of await readdir(data).catch(() => [])) {
    if (name === "modules") await copyTree(await realpath(join(data, name)), join(newData, name));
    if (name === "providers") await symlink(join(data, name), join(newData, name), "junction");
  }
  // A link would be written through.
  await rm(join(directory, OVERRIDE), { force: true });

  // With the backend recorded as `init` would, the CLI refuses to run should any other one win.
  const config = {
    path: join(scratch, "terraform.tfstate"),
    workspace_dir: join(scratch, "named"),
  };
  const settings = Object.entries(config).map(([key, path]) => `${key} = ${hclLiteral(path)}\n`);
  await writeFiles(directory, [
    [OVERRIDE, `terraform {\nbackend "local" {\n${settings.join("")}}\n}\n`],
    [".terraform/terraform.tfstate", jsonText({ version: 3, backend: { type: "local", config } })],
  ]);
  const statePath =
    workspace.name === "default"
      ? config.path
      : join(config.workspace_dir, workspace.name, "terraform.tfstate");
  await writeFiles(dirname(statePath), [[basename(statePath), stateText]]);
  return { directory, statePath };
}

function copyTree(from: string, to: string, filter?: (path: string) => boolean): Promise<void> {
  const mode = constants.COPYFILE_FICLONE;
  return cp(from, to, { recursive: true, verbatimSymlinks: true, mode, ...(filter && { filter }) });
}

function isInside(path: string, directory: string): boolean {
  return path.startsWith(directory + sep);
}

function ancestorsOf(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...ancestorsOf(parent)];
}

/** What cannot be listed or linked is left out. If the plan needs it, the CLI says so. */
async function linkRest(from: string, to: string): Promise<void> {
  const names = await readdir(from).catch(() => []);
  await Promise.allSettled(names.map((it) => symlink(join(from, it), join(to, it), "junction")));
}
