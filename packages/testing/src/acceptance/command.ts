import { type ChildProcess, spawn } from "node:child_process";
import { basename } from "node:path";

/** How a run of the CLI ended, and what it printed. */
export interface CommandResult {
  /** The command line, for messages. */
  readonly command: string;
  /** Null when a signal ended the process. */
  readonly exitCode: number | null;
  readonly stdout: string;
  readonly stderr: string;
  /** Both streams, in the order in which they arrived. */
  readonly output: string;
  /** `output` with each run of white space as one space, since the CLI wraps its messages. */
  readonly unwrapped: string;
}

/** A run of the CLI that may not have ended yet. */
export interface RunningCommand {
  readonly process: ChildProcess;
  /** Resolves whatever the exit code is. */
  readonly result: Promise<CommandResult>;
  /** Resolves once the output holds `pattern`, and rejects if the command ends without it. */
  waitForOutput(pattern: string | RegExp): Promise<void>;
}

/** Environment variables. `undefined` removes an inherited one. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** Options for one run of the CLI. */
export interface CommandOptions {
  readonly env?: Environment;
  /** Text for standard input, as `console` reads it. */
  readonly input?: string;
  /** Lets `process.kill(-pid, "SIGINT")` reach the CLI and its providers, as Ctrl-C does. */
  readonly ownProcessGroup?: boolean;
}

/** The CLI failed. The message holds its output. */
export class CommandError extends Error {
  override readonly name = "CommandError";
  readonly result: CommandResult;

  constructor(result: CommandResult) {
    const ending = result.exitCode === null ? "was killed" : `exited with ${result.exitCode}`;
    super(`\`${result.command}\` ${ending}:\n\n${result.output.trim()}`);
    this.result = result;
  }
}

export function textMatches(text: string, pattern: string | RegExp): boolean {
  return typeof pattern === "string" ? text.includes(pattern) : text.search(pattern) >= 0;
}

export function startCommand(
  executable: string,
  args: readonly string[],
  options: CommandOptions & { readonly cwd: string },
): RunningCommand {
  const child = spawn(executable, args, {
    cwd: options.cwd,
    env: options.env,
    detached: options.ownProcessGroup,
  });
  // A command that fails early never reads its input, and its exit code says more than EPIPE.
  child.stdin.on("error", () => {}).end(options.input);

  const printed = { stdout: "", stderr: "", output: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text: string) => {
      printed[name] += text;
      printed.output += text;
    });
  }

  const result = new Promise<CommandResult>((resolve, reject) => {
    child.on("error", reject).on("close", (exitCode) =>
      resolve({
        command: [basename(executable), ...args].join(" "),
        exitCode,
        ...printed,
        unwrapped: printed.output.replace(/\s+/g, " "),
      }),
    );
  });

  const waitForOutput = (pattern: string | RegExp) =>
    new Promise<void>((resolve, reject) => {
      const look = () => textMatches(printed.output, pattern) && resolve();
      child.stdout.on("data", look);
      child.stderr.on("data", look);
      look();
      result.then(({ command, output }) => {
        reject(new Error(`\`${command}\` ended without printing ${pattern}:\n\n${output}`));
      }, reject);
    });

  return { process: child, result, waitForOutput };
}
