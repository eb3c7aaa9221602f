import { spawn } from "node:child_process";
import { isMissingFile } from "../errors.ts";

interface ToolRun {
  readonly executable: string;
  readonly args: readonly string[];
  /** Starts the message of a failure, such as "Could not sign the checksums". */
  readonly failure: string;
  /** What to do when the tool is not installed. */
  readonly whenMissing?: string;
  readonly cwd?: string;
  /** Added to this process's environment. `undefined` removes a variable. */
  readonly env?: NodeJS.ProcessEnv;
  readonly input?: string | undefined;
}

/** Runs a program quietly and returns its stdout. A failure quotes what it printed. */
export function runTool(run: ToolRun): Promise<string> {
  const { executable, args, cwd, failure, whenMissing = "Install it." } = run;
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && executable === "npm";
  const child = spawn(executable, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd,
    shell,
    env: { ...process.env, ...run.env, NO_COLOR: "1" },
  });
  // A tool that fails early never reads its input, and its own message says more than EPIPE.
  child.stdin.on("error", () => {}).end(run.input);
  let stdout = "";
  let stderr = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (stderr += text));
  return new Promise((resolve, reject) => {
    child.on("error", (error) => {
      const reason = isMissingFile(error)
        ? `${executable} was not found. ${whenMissing}`
        : error.message;
      reject(new Error(`${failure}: ${reason}`));
    });
    child.on("close", (code, signal) => {
      if (code === 0) return resolve(stdout);
      const printed = (stdout + stderr).trim() || `${executable} ended with ${code ?? signal}.`;
      reject(new Error(`${failure}:\n\n${printed}`));
    });
  });
}
