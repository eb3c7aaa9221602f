import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseJson } from "@planwright/types";
import { type Cli, cliEnvironment, findCli } from "./cli.ts";
import {
  CommandError,
  type CommandOptions,
  type CommandResult,
  type Environment,
  type RunningCommand,
  startCommand,
} from "./command.ts";
import type { CliObject } from "./json.ts";
import { type OutputsJson, type Plan, readOutputs, readPlan } from "./plan.ts";
import { installProviders, type Providers, requiredProviders } from "./providers.ts";
import { readState, type State } from "./state.ts";

/** Options for `createWorkspace`. */
export interface WorkspaceOptions {
  /** Defaults to `PLANWRIGHT_TEST_CLI`, then to whichever of `terraform` and `tofu` is found. */
  readonly cli?: Cli;
  /** Found through `dev_overrides`, so they need no `init`. */
  readonly providers: Providers;
  /** A filesystem mirror from which `init` installs any other provider. */
  readonly mirror?: string;
  /** For the CLI and its providers, on top of this process's variables other than `TF_*`. */
  readonly env?: Environment;
}

/** Contents by path, relative to the workspace. Null removes the file. */
export type Files = Readonly<Record<string, string | Uint8Array | null>>;

/** Options for `plan`, `apply` and `destroy`. */
export interface OperationOptions extends CommandOptions {
  /** More arguments, such as `-refresh-only` or `-var=name=value`. */
  readonly args?: readonly string[];
}

/** A temporary directory in which a real Terraform or OpenTofu runs. */
export interface Workspace {
  readonly directory: string;
  /** Writes HCL to `main.tf`, or writes several files. */
  write(files: string | Files): Promise<void>;
  /** Reads a file, such as `terraform.tfstate`. */
  read(path: string): Promise<string>;
  /** Swaps the providers and keeps the state, as a user's upgrade does. */
  useProviders(providers: Providers): Promise<void>;
  /** Starts any command, with exactly these arguments. */
  start(args: readonly string[], options?: CommandOptions): RunningCommand;
  /** Runs any command, with exactly these arguments. Resolves whatever the exit code is. */
  run(args: readonly string[], options?: CommandOptions): Promise<CommandResult>;
  /** Saves a plan and reads it. Like the methods below, it rejects with a `CommandError`. */
  plan(options?: OperationOptions): Promise<Plan>;
  /** Applies a saved `plan`, or else plans and applies. */
  apply(options?: OperationOptions & { readonly plan?: Plan }): Promise<CommandResult>;
  destroy(options?: OperationOptions): Promise<CommandResult>;
  state(): Promise<State>;
  outputs(): Promise<CliObject>;
  /** Kills running commands and removes the directory. It does not destroy resources. */
  dispose(): Promise<void>;
}

const requirementsFile = "planwright_providers.tf";

export function succeeded(result: CommandResult): CommandResult {
  if (result.exitCode !== 0) throw new CommandError(result);
  return result;
}

/** Reads the outcome of `plan -detailed-exitcode`. */
export function isEmptyPlan(result: CommandResult): boolean {
  if (result.exitCode === 2) return false;
  succeeded(result);
  return true;
}

/**
 * Makes a temporary workspace with its own CLI configuration, which reaches no registry.
 *
 * It declares `required_providers` for you, unless one of your files does.
 */
export async function createWorkspace(options: WorkspaceOptions): Promise<Workspace> {
  const executable = findCli(options.cli);
  const home = await mkdtemp(join(tmpdir(), "planwright-"));
  const directory = join(home, "workspace");
  const running = new Set<RunningCommand>();
  let providers = options.providers;
  let savedPlans = 0;

  async function declareProviders() {
    const path = join(directory, requirementsFile);
    if (await declaresProviders(directory)) await rm(path, { force: true });
    else await writeFile(path, requiredProviders(providers));
  }

  async function printedJson(args: readonly string[], run?: CommandOptions) {
    return parseJson(succeeded(await workspace.run(args, run)).stdout) as CliObject;
  }

  const workspace: Workspace = {
    directory,
    async write(files) {
      await writeFiles(directory, typeof files === "string" ? { "main.tf": files } : files);
      await declareProviders();
    },
    read: (path) => readFile(join(directory, path), "utf8"),
    async useProviders(next) {
      providers = next;
      await installProviders(home, providers, options.mirror);
      await declareProviders();
    },
    start(args, run) {
      const env = { ...cliEnvironment(home), ...options.env, ...run?.env };
      const command = startCommand(executable, args, { ...run, cwd: directory, env });
      const forget = () => running.delete(command);
      running.add(command);
      command.result.then(forget, forget);
      return command;
    },
    run: (args, run) => workspace.start(args, run).result,
    async plan({ args = [], ...run } = {}) {
      const file = join(home, `${++savedPlans}.tfplan`);
      const flags = ["-no-color", "-detailed-exitcode", `-out=${file}`];
      const result = await workspace.run(["plan", ...flags, ...args], run);
      const empty = isEmptyPlan(result);
      const json = await printedJson(["show", "-no-color", "-json", file], run);
      return readPlan(json, { empty, file, output: result.output });
    },
    async apply({ args = [], plan, ...run } = {}) {
      const words = ["apply", "-no-color", "-auto-approve", ...args, ...(plan ? [plan.file] : [])];
      return succeeded(await workspace.run(words, run));
    },
    destroy: async ({ args = [], ...run } = {}) =>
      succeeded(await workspace.run(["destroy", "-no-color", "-auto-approve", ...args], run)),
    state: async () => readState(await printedJson(["show", "-no-color", "-json"])),
    outputs: async () =>
      readOutputs((await printedJson(["output", "-no-color", "-json"])) as OutputsJson),
    async dispose() {
      for (const command of running) command.process.kill("SIGKILL");
      await Promise.allSettled([...running].map(({ result }) => result));
      await rm(home, { recursive: true, force: true });
    },
  };

  try {
    await mkdir(directory);
    await workspace.useProviders(providers);
  } catch (error) {
    await workspace.dispose();
    throw error;
  }
  return workspace;
}

async function writeFiles(directory: string, files: Files): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    const path = join(directory, name);
    if (content === null) {
      await rm(path, { force: true });
    } else {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, content);
    }
  }
}

/** A module may hold only one `required_providers` block. */
async function declaresProviders(directory: string): Promise<boolean> {
  for (const name of await readdir(directory)) {
    if (name === requirementsFile || !/^[^.].*\.(tf|tofu)(\.json)?$/.test(name)) continue;
    const text = await readFile(join(directory, name), "utf8");
    if (/\brequired_providers("\s*:)?\s*[{[]/.test(text)) return true;
  }
  return false;
}
