import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, lstatSync, rmSync } from "node:fs";
import type { Readable } from "node:stream";
import { codeOf, messageOf } from "../errors.ts";

/** How a plugin's process ended. One of the two is null. */
export interface PluginExit {
  readonly code: number | null;
  readonly signal: string | null;
}

export interface Child {
  readonly pid: number;
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** Resolves once the process is gone, its output read and its socket removed. */
  readonly exited: Promise<PluginExit>;
  ownsSocket(path: string): void;
  kill(): void;
}

export interface Command {
  readonly executable: string;
  readonly args: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  readonly cwd: string | undefined;
}

/** A grandchild may hold the pipes open for good. */
const DRAIN_MS = 250;

/** Starts a process that cannot outlive this one. */
export async function startChild(command: Command): Promise<Child> {
  const { executable, args, env, cwd } = command;
  const failure = (error: unknown) =>
    new Error(`Cannot start the provider ${executable}: ${whyNotStarted(error, command)}`, {
      cause: error,
    });
  let child: ReturnType<typeof spawnPiped>;
  const spawnPiped = () =>
    spawn(executable, args, {
      env,
      cwd,
      // The CLI waits for its own pipes to close, so the child must not share them.
      stdio: ["ignore", "pipe", "pipe"],
      // A SIGTERM or SIGHUP to the process group would end a Go plugin in the middle of a call.
      detached: process.platform !== "win32",
      windowsHide: true,
    });
  try {
    child = spawnPiped();
  } catch (error) {
    throw failure(error);
  }
  const { pid, stdout, stderr } = child;
  if (pid === undefined) throw failure((await once(child, "error"))[0]);

  const watchdog = startWatchdog(pid);
  let socket: string | undefined;
  const exited = new Promise<PluginExit>((resolve) => {
    child.once("exit", (code, signal) => {
      // At once, since the pid may now be given to another process.
      watchdog?.kill("SIGKILL");
      if (socket) removeSocket(socket);
      const drained = setTimeout(() => {
        stdout.destroy();
        stderr.destroy();
      }, DRAIN_MS);
      child.once("close", () => {
        clearTimeout(drained);
        resolve({ code, signal });
      });
    });
  });
  return {
    pid,
    stdout,
    stderr,
    exited,
    ownsSocket(path) {
      socket = path;
      watchdog?.stdin.write(`${path}\n`);
    },
    kill: () => void child.kill("SIGKILL"),
  };
}

/**
 * Go plugins do not notice a dead parent, and SIGKILL runs no handler here. So a shell waits for
 * its stdin to close, which the system does for us. Windows ends children with their parent.
 */
function startWatchdog(pid: number) {
  if (process.platform === "win32") return undefined;
  const script = 'read -r socket; read -r _; kill -9 "$1"; [ -S "$socket" ] && rm -f -- "$socket"';
  const watchdog = spawn("/bin/sh", ["-c", script, "plugin-watchdog", String(pid)], {
    stdio: ["pipe", "ignore", "ignore"],
    // Out of reach of signals to the process group.
    detached: true,
  });
  // An image without a shell still works, and still cleans up on every orderly exit.
  watchdog.on("error", () => {});
  watchdog.stdin.on("error", () => {});
  return watchdog;
}

function removeSocket(path: string): void {
  try {
    if (lstatSync(path).isSocket()) rmSync(path);
  } catch {
    // The plugin removed it itself.
  }
}

function whyNotStarted(error: unknown, { executable, cwd }: Command): string {
  if (cwd !== undefined && !existsSync(cwd)) return `its working directory ${cwd} does not exist.`;
  switch (codeOf(error)) {
    case "ENOENT":
      return existsSync(executable)
        ? "the interpreter or loader that it names does not exist. Use a build for this system."
        : "there is no such file. Check the path.";
    case "EACCES":
      return "it is not an executable file. Check the path, or run chmod +x on it.";
    case "ENOEXEC":
      return "this system cannot run it. Use a build for this system and processor.";
    default:
      return messageOf(error);
  }
}

export function describeExit({ code, signal }: PluginExit): string {
  return signal ? `was ended by ${signal}` : `exited with code ${code}`;
}
