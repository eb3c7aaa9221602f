import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { root, toolsFolder } from "../lib/paths.mjs";
import { SetupError } from "../lib/setup-error.mjs";
import { which } from "../lib/which.mjs";
import { install } from "./install.mjs";

const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** For each program: the oldest release to accept from PATH, and the one to fetch otherwise. */
export const toolchain = {
  node: { title: "Node.js", minimum: "24.0", version: "24.16.0" },
  pnpm: { title: "pnpm", minimum: "12.0", version: packageManager.split("@")[1] },
  terraform: { title: "Terraform", minimum: "1.14", version: "1.15.5" },
  tofu: { title: "OpenTofu", minimum: "1.11", version: "1.11.5" },
};

/** @typedef {keyof typeof toolchain} ToolName */

/**
 * Makes a new enough release of each program the first on this process's PATH.
 *
 * @param {ToolName[]} names
 */
export async function useTools(names) {
  process.env.CHECKPOINT_DISABLE = "1";
  process.env.DO_NOT_TRACK = "1";
  process.env.TURBO_TELEMETRY_DISABLED = "1";
  replaceMissingCliConfig();
  for (const name of names) {
    const { title, minimum, version } = toolchain[name];
    if (isAtLeast(versionOnPath(name), minimum)) continue;
    const executable = await install({ name, version }).catch((error) => {
      const remedy = `Install ${title} ${minimum} or later, put \`${name}\` on PATH and try again.`;
      throw new SetupError(`${error.message}\n${remedy}`);
    });
    process.env.PATH = `${dirname(executable)}${delimiter}${process.env.PATH}`;
  }
}

/** Both CLIs warn about a missing file on every run, in the middle of output that gets parsed. */
function replaceMissingCliConfig() {
  const named = process.env.TF_CLI_CONFIG_FILE;
  if (!named || existsSync(named)) return;
  mkdirSync(toolsFolder(), { recursive: true });
  process.env.TF_CLI_CONFIG_FILE = join(toolsFolder(), "empty.tfrc");
  writeFileSync(process.env.TF_CLI_CONFIG_FILE, "");
}

/** @param {string} name */
function versionOnPath(name) {
  const executable = which(name);
  if (!executable) return undefined;
  // Outside the checkout, so that pnpm reports itself and does not switch to the project's release.
  const { status, stdout } = spawnSync(executable, ["--version"], {
    cwd: tmpdir(),
    encoding: "utf8",
    timeout: 60_000,
  });
  return status === 0 ? /^(?:\w+ )?v?(\d+\.\d+)\.\d+/m.exec(stdout)?.[1] : undefined;
}

/** @param {string | undefined} version @param {string} minimum */
function isAtLeast(version, minimum) {
  return version !== undefined && version.localeCompare(minimum, "en", { numeric: true }) >= 0;
}
