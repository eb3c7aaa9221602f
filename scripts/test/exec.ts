import { execFile } from "node:child_process";

/** Runs a program to its end. `output` is both streams, for a failed assertion to show. */
export function exec([program, ...args], options = {}) {
  return new Promise((resolve) => {
    execFile(program, args, { maxBuffer: 2 ** 26, ...options }, (error, stdout, stderr) => {
      resolve({
        status: error ? (error.code ?? error.signal) : 0,
        stdout,
        output: stdout + stderr,
      });
    });
  });
}

/** Runs a program that must succeed, and gives its standard output. */
export async function mustRun(command, options) {
  const { status, stdout, output } = await exec(command, options);
  if (status !== 0) throw new Error(`${command.join(" ")} gave ${status}:\n${output}`);
  return stdout;
}
