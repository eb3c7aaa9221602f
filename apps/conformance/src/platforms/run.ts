import { type ChildProcess, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export interface Running {
  readonly process: ChildProcess;
  readonly result: Promise<{ readonly code: number | null; readonly output: string }>;
}

type Options = { readonly cwd?: string; readonly env?: NodeJS.ProcessEnv };

export function start([program = "", ...args]: readonly string[], options?: Options): Running {
  const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (output += data));
  const result: Running["result"] = new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (code) => resolve({ code, output }));
  });
  return { process: child, result };
}

export async function mustRun(words: readonly string[], options?: Options): Promise<string> {
  const { code, output } = await start(words, options).result;
  if (code !== 0) throw new Error(`${words.join(" ")} failed:\n${output}`);
  return output;
}

/** The first of `names` that is on the PATH. `source` says where to get it. */
export function findTool(names: readonly string[], source: string): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found = names.flatMap((name) => folders.map((it) => join(it, name))).find(existsSync);
  if (found) return found;
  throw new Error(`The suite platforms needs ${names[0]} on the PATH. It is in ${source}.`);
}
