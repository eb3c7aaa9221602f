import type { CommandResult } from "@planwright/testing";
import { startCommand } from "@planwright/testing/internal";
import { ENDING_SIGNALS } from "../../files.ts";

/** The process groups of the commands that are running. */
const running = new Set<number>();

function signalGroup(leader: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-leader, signal);
  } catch {
    // They have all ended by themselves.
  }
}

/**
 * The command and its providers end with this process. Go providers ignore Ctrl-C, and would stay for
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
  const leader = child.pid;
  if (!ownProcessGroup || !leader) return result;
  const end = () => signalGroup(leader, "SIGKILL");
  running.add(leader);
  // Before the directory in which they work is removed.
  process.prependListener("exit", end);
  return result.finally(() => {
    running.delete(leader);
    process.off("exit", end);
  });
}

/**
 * While `use` runs, Ctrl-C lets the CLI save its state and aborts the signal, and does not end this
 * process. Otherwise the record of real objects would go with the scratch directory.
 */
export async function withGracefulStop<T>(use: (stopped: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const stop = () => {
    controller.abort(new Error("Interrupted."));
    for (const leader of running) signalGroup(leader, "SIGINT");
  };
  for (const signal of ENDING_SIGNALS) process.on(signal, stop);
  try {
    return await use(controller.signal);
  } finally {
    for (const signal of ENDING_SIGNALS) process.off(signal, stop);
  }
}
