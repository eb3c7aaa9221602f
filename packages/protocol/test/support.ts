import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { launchPlugin } from "../src/client/index.ts";

export const fixture = (name) => join(import.meta.dirname, "fixtures", name);

export const onNode = { executable: process.execPath, args: [fixture("provider.ts")] };

/** A directory that is short enough for a socket on any system, and goes with the test. */
export function scratch() {
  const directory = mkdtempSync("/tmp/protocol-");
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

export async function launch(options) {
  const plugin = await launchPlugin(options);
  onTestFinished(plugin.close);
  return plugin;
}

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 25 });

/** A zombie does not count: not every container has an init that collects orphans. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
