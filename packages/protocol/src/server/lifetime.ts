import { codeOf, messageOf } from "../errors.ts";
import { createLogger } from "../log/logger.ts";
import { logSettings } from "../log/settings.ts";
import { STDERR, STDOUT, writeLine } from "../write-line.ts";

/** The CLI kills a plugin two seconds after its answer to Shutdown. */
const CLEANUP_MS = 1500;
const ORPHAN_POLL_MS = 250;

/** Read at load, before a parent has had time to die unnoticed. */
const firstParent = process.ppid;

/** Taken at load, since `@planwright/provider` keeps handlers from calling it. */
const exitProcess = process.exit.bind(process);

export type Exit = (code: number) => void;

/** Returns the one way out of the process: it runs `cleanUp` once, for a bounded time. */
export function createExit(cleanUp: () => Promise<void>): Exit {
  let exiting = false;
  return (code) => {
    if (exiting) return;
    exiting = true;
    setTimeout(() => {
      createLogger().warn(`Clean-up took more than ${CLEANUP_MS} ms. Exiting without it.`);
      exitProcess(code);
    }, CLEANUP_MS);
    cleanUp()
      .catch((error) => createLogger().error(`Clean-up failed: ${messageOf(error)}`))
      .finally(() => exitProcess(code));
  };
}

/** In debug mode the process belongs to whoever started it. */
export function exitOnSignals(exit: Exit): void {
  process.on("SIGINT", () => exit(0));
  process.on("SIGTERM", () => exit(143));
  process.on("SIGHUP", () => exit(129));
}

/**
 * Signals reach the whole process group. A CLI that survives one still needs the answers to its
 * running calls, which hold the state. One that does not survive leaves this process an orphan.
 */
export function leaveSignalsToCli(exit: Exit, isConnected: () => boolean): void {
  for (const signal of ["SIGINT", "SIGHUP", "SIGBREAK"]) process.on(signal, () => {});
  process.on("SIGTERM", () => isConnected() || exit(143));
}

export function exitOnCrash(exit: Exit): void {
  process.on("uncaughtException", (error: unknown) => {
    // Whoever else listens has taken on the job of surviving it.
    if (process.listenerCount("uncaughtException") > 1) return;
    // The CLI puts everything from this prefix on into its crash report.
    const report = (error instanceof Error && error.stack) || messageOf(error);
    writeLine(STDERR, `panic: ${logSettings.filter.text(report)}`);
    exit(2);
  });
}

/** The protocol has no way to tell a plugin that its CLI was killed. */
export function exitWhenOrphaned(exit: Exit, isConnected: () => boolean): void {
  setInterval(() => {
    // A wrapper script outlives the CLI, but the CLI's end of stdout does not.
    if (parentIsGone() || !(isConnected() || writeLine(STDOUT, ""))) exit(1);
  }, ORPHAN_POLL_MS).unref();
}

function parentIsGone(): boolean {
  if (process.platform !== "win32") return process.ppid !== firstParent;
  // Windows does not hand orphans to another parent.
  try {
    process.kill(firstParent, 0);
    return false;
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}
