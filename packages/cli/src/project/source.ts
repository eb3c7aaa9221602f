import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { conditionFlags, findBun } from "../toolchain/bun.ts";
import { hostTarget } from "../toolchain/targets.ts";
import { copyExtraExecutables } from "./executables.ts";
import type { Project } from "./project.ts";

const reportCrash = fileURLToPath(
  new URL(`./report-crash${extname(import.meta.url)}`, import.meta.url),
);

/**
 * How to run a provider from its source: on Bun, like the executable, and whichever Node.js this
 * is. Its extra executables are put in `scratch`.
 */
export async function sourceCommand(
  project: Project,
  scratch: string,
  bunFlags: readonly string[] = [],
) {
  await copyExtraExecutables(project, hostTarget(), scratch);
  const preload = process.env.PLANWRIGHT_DEBUG ? [] : [`--preload=${reportCrash}`];
  const flags = ["--no-env-file", "--no-install", ...conditionFlags(), ...preload, ...bunFlags];
  return {
    executable: await findBun(),
    args: [...flags, project.entry],
    cwd: project.root,
    env: { PLANWRIGHT_EXECUTABLES_DIR: scratch },
  };
}
