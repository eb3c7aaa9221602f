import { accessSync, constants, statSync } from "node:fs";
import { basename, delimiter, join, resolve } from "node:path";
import type { Environment } from "./command.ts";

/** `"terraform"`, `"tofu"`, or the path of either. */
export type Cli = "terraform" | "tofu" | (string & {});

/** Searches this process's PATH, so that a test can give the CLI a different one. */
export function findCli(cli: Cli | undefined): string {
  const wanted = cli ?? process.env.PLANWRIGHT_TEST_CLI;
  const names = wanted ? [wanted] : ["terraform", "tofu"];
  const found = names.flatMap(candidatePaths).find(isExecutable);
  if (found) return found;
  throw new Error(
    `Cannot find ${names.join(" or ")}. Install it on the PATH, ` +
      "or give its path in the `cli` option or in PLANWRIGHT_TEST_CLI.",
  );
}

function candidatePaths(name: string): string[] {
  if (basename(name) !== name) return [resolve(name)];
  const file = process.platform === "win32" && !name.endsWith(".exe") ? `${name}.exe` : name;
  return (process.env.PATH ?? "").split(delimiter).map((directory) => resolve(directory, file));
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function cliConfigPath(home: string): string {
  return join(home, "cli.tfrc");
}

/** A developer's own settings could point a test at real state, so none is inherited. */
export function cliEnvironment(home: string): Environment {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(TF|TOFU)_/i.test(name));
  return {
    // Each command starts a provider several times, and Node.js need compile its source only once.
    NODE_COMPILE_CACHE: join(home, "compile-cache"),
    ...Object.fromEntries(inherited),
    TF_CLI_CONFIG_FILE: cliConfigPath(home),
    TF_IN_AUTOMATION: "1",
    TF_INPUT: "0",
    CHECKPOINT_DISABLE: "1",
    DO_NOT_TRACK: "1",
  };
}
