import { readFile, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import type { CommandResult } from "@planwright/testing";
import { cliConfigPath, installProviders } from "@planwright/testing/internal";
import { parseJson } from "@planwright/types";
import { shortAddress } from "./addresses.ts";
import { copyWorkspace } from "./copy.ts";
import type { PlanJson } from "./plan-json.ts";
import { runCli } from "./run-cli.ts";
import type { Workspace } from "./workspace.ts";

export interface SandboxRequest {
  /** The path of `terraform` or `tofu`. */
  readonly cli: string;
  readonly workspace: Workspace;
  /** The source address of the provider that is being compared. */
  readonly address: string;
  /** Arguments for every command that reads the configuration. */
  readonly variables: readonly string[];
  readonly refresh: boolean;
  readonly env?: NodeJS.ProcessEnv;
}

export interface Errors {
  readonly errors: readonly string[];
}

/** A copy of a workspace with a state of its own, in which the CLI runs with either executable. No `init` runs. */
export interface Sandbox {
  readonly cli: string;
  readonly directory: string;
  run(executable: string, args: readonly string[]): Promise<CommandResult>;
  /** Runs `apply` or `destroy`, on the targets if there are any. `updated` lists the addresses that it updated in place. */
  change(
    executable: string,
    command: string,
    targets?: readonly string[],
  ): Promise<Errors & { readonly updated: string[] }>;
  plan(executable: string): Promise<PlanJson | Errors>;
  /** Such a plan cannot be shown, since it leaves the other objects at older schema versions. */
  canPlan(executable: string, targets: readonly string[]): Promise<boolean>;
  /** What `show -json` prints for the state, or for a file. */
  show(executable: string, ...file: string[]): Promise<unknown>;
  readState(): Promise<string>;
  /** Runs `use` with another state, and puts the present one back. */
  withState<T>(text: string, use: () => Promise<T>): Promise<T>;
}

/** Those that could add arguments, or point the CLI at the real workspace or another provider. */
const DROPPED_VARIABLES =
  /^TF_(CLI_ARGS|DATA_DIR|REATTACH_PROVIDERS)|^PLANWRIGHT_EXECUTABLES_DIR$/i;

export function inheritedEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !DROPPED_VARIABLES.test(name)),
  );
}

/** Writes a CLI configuration in `home` under which these addresses are the executable. */
export function override(
  home: string,
  addresses: readonly string[],
  executable: string,
): Promise<void> {
  const all = addresses.flatMap((each) => [each, shortAddress(each)]);
  return installProviders(
    home,
    Object.fromEntries(all.map((each) => [each, executable])),
    undefined,
  );
}

export async function openSandbox(
  request: SandboxRequest,
  stateText: string,
  scratch: string,
): Promise<Sandbox> {
  const { cli, workspace, address, variables } = request;
  const { directory, statePath } = await copyWorkspace(workspace, stateText, scratch);
  const env = {
    ...inheritedEnvironment(),
    ...request.env,
    TF_CLI_CONFIG_FILE: cliConfigPath(scratch),
    TF_WORKSPACE: workspace.name,
    TF_IN_AUTOMATION: "1",
  };
  let installed: string | undefined;

  const runWithEvents = async (
    executable: string,
    args: readonly string[],
    targets: readonly string[] = [],
  ) => {
    const flags = ["-json", "-input=false", "-lock=false", ...variables];
    flags.push(...targets.map((each) => `-target=${each}`));
    const { exitCode, stdout, stderr } = await sandbox.run(executable, [...args, ...flags]);
    const events = stdout
      .split("\n")
      .flatMap((line): Event[] => (line.startsWith("{") ? [JSON.parse(line)] : []));
    const reported = events.flatMap(errorIn);
    return {
      events,
      errors: exitCode === 0 ? [] : reported.length > 0 ? reported : [stderr.trim()],
    };
  };

  const sandbox: Sandbox = {
    cli,
    directory,
    async run(executable, args) {
      if (installed !== executable) await override(scratch, [address], executable);
      installed = executable;
      // Windows gets a copy of the provider and not a link, away from the executables that it fronts.
      const beside = process.platform === "win32" && {
        PLANWRIGHT_EXECUTABLES_DIR: dirname(resolve(executable)),
      };
      return runCli(cli, args, directory, { ...env, ...beside });
    },
    async change(executable, command, targets) {
      const { events, errors } = await runWithEvents(
        executable,
        [command, "-auto-approve"],
        targets,
      );
      const updated = events.flatMap(({ hook }) =>
        hook?.action === "update" ? hook.resource.addr : [],
      );
      return { errors, updated };
    },
    async plan(executable) {
      const file = join(scratch, "plan");
      const { errors } = await runWithEvents(executable, [
        "plan",
        `-out=${file}`,
        `-refresh=${request.refresh}`,
      ]);
      return errors.length > 0 ? { errors } : ((await sandbox.show(executable, file)) as PlanJson);
    },
    async canPlan(executable, targets) {
      return (await runWithEvents(executable, ["plan"], targets)).errors.length === 0;
    },
    async show(executable, ...file) {
      const { exitCode, stdout, stderr } = await sandbox.run(executable, [
        "show",
        "-json",
        ...file,
      ]);
      if (exitCode === 0) return parseJson(stdout);
      throw new Error(`\`${cli} show\` failed on a copy of the workspace:\n${stderr}`);
    },
    readState: () => readFile(statePath, "utf8"),
    async withState(text, use) {
      const present = await sandbox.readState();
      await writeFile(statePath, text);
      return use().finally(() => writeFile(statePath, present));
    },
  };
  return sandbox;
}

/** A line of the CLI's `-json` output. */
interface Event {
  readonly hook?: {
    readonly action?: string;
    readonly resource: { readonly addr: string };
  };
  readonly diagnostic?: Readonly<
    Partial<Record<"severity" | "summary" | "detail" | "address", string>>
  > & {
    readonly range?: { readonly filename: string; readonly start: { readonly line: number } };
  };
}

/** Leaves out the source code and the values that the CLI would quote. */
function errorIn({ diagnostic = {} }: Event): string[] {
  const { severity, summary, detail, address, range } = diagnostic;
  if (severity !== "error") return [];
  const place = [address, range && `${range.filename}:${range.start.line}`];
  return [[...place, summary, detail].filter(Boolean).join(": ")];
}
