import { spawnSync } from "node:child_process";
import { root } from "./paths.mjs";
import { SetupError } from "./setup-error.mjs";

/**
 * Runs a program in the checkout and gives its exit status.
 *
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run([program = "", ...args], options) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (error) throw new SetupError(`Could not start ${program}: ${error.message}`);
  return status ?? 1;
}

/**
 * Runs a step that a later one needs. It writes to standard error only, which leaves standard
 * output to the program that was asked for.
 *
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function runStep(command, options) {
  const status = run(command, { stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) throw new SetupError(`\`${command.join(" ")}\` failed with status ${status}.`);
}

const turbo = ["pnpm", "exec", "turbo", "run", "build", "--output-logs=errors-only"];

/** The commands that more than one task runs. */
export const commands = {
  install: ["pnpm", "install", "--frozen-lockfile", "--prefer-offline"],
  build: turbo,
  buildPackages: [...turbo, "--filter=./packages/*"],
};
