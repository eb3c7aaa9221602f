import { spawn } from "node:child_process";
import type { NetConnectOpts } from "node:net";
import { createInterface } from "node:readline";

export interface ChildCommand {
  readonly executable: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
}

/** One run of the provider in its debug mode. */
export interface Child {
  /** Where it listens, or undefined if it ended first. */
  readonly address: Promise<NetConnectOpts | undefined>;
  stop(): Promise<void>;
}

/** Longer than a provider's own time to clean up. One that is paused in a debugger never does. */
const STOP_MS = 2000;

export function startChild({ executable, args, cwd, env }: ChildCommand): Child {
  const child = spawn(executable, [...args, "--debug"], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const kill = () => child.kill("SIGKILL");
  process.on("exit", kill);
  const exited = new Promise<void>((resolve) => {
    child.on("error", (error) => console.error(error.message)).on("close", () => resolve());
  }).finally(() => process.off("exit", kill));

  createInterface(child.stderr).on("line", (line) => console.error(readable(line)));
  const address = new Promise<NetConnectOpts | undefined>((resolve) => {
    createInterface(child.stdout).on("line", (line) => {
      const reattach = /TF_REATTACH_PROVIDERS='(.*)'$/.exec(line)?.[1];
      if (reattach) resolve(addressIn(reattach));
      else if (!isInstruction(line)) console.error(line);
    });
    void exited.then(() => resolve(undefined));
  });

  async function stop() {
    child.kill("SIGTERM");
    const timer = setTimeout(kill, STOP_MS);
    await exited;
    clearTimeout(timer);
  }
  return { address, stop };
}

/** The provider's own instructions name an address that the next reload ends. */
function isInstruction(line: string): boolean {
  return /^$|provider is waiting\. Run this|^Ctrl-C stops it\.$/.test(line);
}

function addressIn(reattach: string): NetConnectOpts {
  const [, network, address = ""] = /"Network":"(\w+)","String":(".*?")\}/.exec(reattach) ?? [];
  const text: string = JSON.parse(address);
  const [host, port] = text.split(":");
  return network === "unix" ? { path: text } : { host, port: Number(port) };
}

/** A provider logs JSON for the CLI, which does not see the logs of one that it did not start. */
function readable(line: string): string {
  try {
    const { "@level": level, "@message": message, "@timestamp": _, ...fields } = JSON.parse(line);
    if (typeof level !== "string") return line;
    const pairs = Object.entries(fields).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
    return [`[${level}]`, message, ...pairs].join(" ");
  } catch {
    return line;
  }
}
