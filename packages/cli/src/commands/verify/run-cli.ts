import { dirname, join, resolve } from "node:path";
import type { CommandResult } from "@planwright/testing";
import { cliConfigPath, installProviders, startCommand } from "@planwright/testing/internal";
import { parseJson } from "@planwright/types";
import { isBareName, shortAddress, sourceOf } from "./addresses.ts";
import { copyWorkspace } from "./copy.ts";
import type { PlanJson } from "./plan-json.ts";
import type { State } from "./state.ts";
import type { Workspace } from "./workspace.ts";

export interface PlanRequest {
  /** The path of `terraform` or `tofu`. */
  readonly cli: string;
  readonly workspace: Workspace;
  readonly state: State;
  /** The source address of the provider that is being compared. */
  readonly address: string;
  readonly args: readonly string[];
}

/** Plans with one executable. A plan that fails gives its errors. */
export type PlanWith = (executable: string) => Promise<PlanJson | { errors: string[] }>;

/** Those that could add arguments, or point the CLI at the real workspace or another provider. */
const DROPPED_VARIABLES =
  /^TF_(CLI_ARGS|DATA_DIR|REATTACH_PROVIDERS)|^PLANWRIGHT_EXECUTABLES_DIR$/i;

/** Prepares a copy of the workspace in `scratch`. The CLI runs `plan` and `show` there, and no `init`. */
export async function preparePlans(request: PlanRequest, scratch: string): Promise<PlanWith> {
  const { cli, workspace, state, address } = request;
  const directory = await copyWorkspace(workspace, state.text, scratch);
  const kept = Object.entries(process.env).filter(([name]) => !DROPPED_VARIABLES.test(name));
  const env = {
    ...Object.fromEntries(kept),
    TF_CLI_CONFIG_FILE: cliConfigPath(scratch),
    TF_WORKSPACE: workspace.name,
    TF_IN_AUTOMATION: "1",
  };
  const file = join(scratch, "plan");
  const legacy = [...state.providers].filter((name) => isBareName(name) && name !== "terraform");

  return async (executable) => {
    const overrides = [address, shortAddress(address)].map((each) => [each, executable]);
    await installProviders(scratch, Object.fromEntries(overrides), undefined);
    // Windows gets a copy of the provider and not a link, away from the executables that it fronts.
    const beside = process.platform === "win32" && {
      PLANWRIGHT_EXECUTABLES_DIR: dirname(resolve(executable)),
    };
    const run = (...args: string[]) => runCli(cli, args, directory, { ...env, ...beside });
    const mustRun = async (...args: string[]) => {
      const { exitCode, stdout, stderr } = await run(...args);
      if (exitCode === 0) return stdout;
      throw new Error(`\`${cli} ${args[0]}\` failed on a copy of the workspace:\n${stderr}`);
    };

    // Today's CLIs plan only once a state from before 0.13 has source addresses.
    for (const name of legacy.splice(0)) {
      const source = address.endsWith(`/${name}`) ? address : sourceOf(name, workspace.locked);
      const flags = ["-no-color", "-auto-approve", "-lock=false"];
      await mustRun("state", "replace-provider", ...flags, "--", `-/${name}`, source);
    }
    const flags = ["-json", "-input=false", "-lock=false", `-out=${file}`];
    const { exitCode, stdout, stderr } = await run("plan", ...flags, ...request.args);
    if (exitCode === 0) return parseJson(await mustRun("show", "-json", file)) as PlanJson;
    const errors = stdout.split("\n").flatMap(errorIn);
    return { errors: errors.length > 0 ? errors : [stderr.trim()] };
  };
}

/**
 * The CLI and its providers end with this process. Go providers ignore Ctrl-C, and would stay for
 * good once the CLI has died of its closed pipes. Windows ends children with their parent.
 */
export function runCli(
  cli: string,
  args: readonly string[],
  cwd: string,
  env: NodeJS.ProcessEnv,
): Promise<CommandResult> {
  const ownProcessGroup = process.platform !== "win32";
  const { process: child, result } = startCommand(cli, args, { cwd, env, ownProcessGroup });
  const end = () => {
    try {
      if (ownProcessGroup && child.pid) process.kill(-child.pid, "SIGKILL");
    } catch {
      // They have all ended by themselves.
    }
  };
  // Before the directory in which they work is removed.
  process.prependListener("exit", end);
  return result.finally(() => process.off("exit", end));
}

/** Leaves out the source code and the values that the CLI would quote. */
function errorIn(line: string): string[] {
  if (!line.startsWith("{")) return [];
  const { severity, summary, detail, address, range } = JSON.parse(line).diagnostic ?? {};
  if (severity !== "error") return [];
  const place = [address, range && `${range.filename}:${range.start.line}`];
  return [[...place, summary, detail].filter(Boolean).join(": ")];
}
