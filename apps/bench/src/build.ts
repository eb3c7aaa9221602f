import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const app = fileURLToPath(new URL("..", import.meta.url));
// Go providers are released without cgo, which also makes them start sooner.
const env = { ...process.env, CGO_ENABLED: "0" };

/** Runs a program in this app's folder, and gives what it printed. */
export async function run(program: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { cwd: app, env })).stdout.trim();
  } catch (cause) {
    const { code, stdout, stderr } = cause as { code: unknown; stdout: string; stderr: string };
    const problem = code === "ENOENT" ? "is not on PATH" : `failed:\n${stdout}${stderr}`;
    throw new Error(
      `The benchmark runs \`${[program, ...args].join(" ")}\`, but ${program} ${problem}`,
      { cause },
    );
  }
}

let rivals: Promise<void> | undefined;

/** Builds what `variant` needs, on top of the packages as `npm run build` left them. */
export async function build(variant: string): Promise<void> {
  rivals ??= buildRivals();
  await rivals;
  await run(process.execPath, "../../packages/cli/bin.js", "build", "--provider", variant);
}

/** The Go executables and the scripts for Node.js, which serve every variant. */
async function buildRivals(): Promise<void> {
  // Without symbols, as providers are released.
  const flags = ["-buildvcs=false", "-ldflags=-s -w", "-o", "../dist/go/"];
  await run("go", "-C", "go", "build", ...flags, "./framework", "./sdkv2");
  await run("pnpm", "exec", "tsc");
}
