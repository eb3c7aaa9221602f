import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

/** Builds the Go main package in `folder` as the executable `name`, and gives its path. */
export async function buildGo(folder: URL, name: string): Promise<string> {
  const suffix = process.platform === "win32" ? ".exe" : "";
  const executable = fileURLToPath(new URL(`../dist/${name}${suffix}`, import.meta.url));
  try {
    await promisify(execFile)("go", ["build", "-buildvcs=false", "-o", executable, "."], {
      cwd: folder,
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    throw new Error("The conformance suites need Go on PATH. Install it from https://go.dev/dl/.");
  }
  return executable;
}

/** Sends each request to a program as a line of JSON, and reads one line of JSON back for each. */
export async function askOracle<Reply>(
  executable: string,
  requests: readonly unknown[],
): Promise<Reply[]> {
  const oracle = spawn(executable, { stdio: ["pipe", "pipe", "inherit"] });
  const replies: Reply[] = [];
  createInterface({ input: oracle.stdout }).on("line", (line) => replies.push(JSON.parse(line)));
  const lines = Readable.from(requests).map((request) => `${JSON.stringify(request)}\n`);
  // A broken pipe means that the program has died, which the count below reports better.
  const [[code]] = await Promise.all([
    once(oracle, "close"),
    pipeline(lines, oracle.stdin).catch(() => {}),
  ]);
  if (code !== 0 || replies.length !== requests.length) {
    throw new Error(
      `${executable} answered ${replies.length} of ${requests.length} requests and exited with ${code}.`,
    );
  }
  return replies;
}
