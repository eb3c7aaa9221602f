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

/** A prerelease leaves no snapshot behind. */
const VERSION = "0.0.0-bench";

let rivals: Promise<void> | undefined;

/** Builds what `variant` needs, on top of the packages as `npm run build` left them. */
export async function build(variant: string): Promise<void> {
  rivals ??= buildRivals();
  await rivals;
  for (const [kind, flags] of Object.entries({ machine: [], bytecode: ["--no-aot"] })) {
    const out = `dist/${kind}/${variant}`;
    const options = [`--provider=${variant}`, `--version=${VERSION}`, `--out=${out}`, ...flags];
    const release = ["../../packages/cli/bin.js", "release", "--no-sign", "--target=host"];
    const files = await run(process.execPath, ...release, ...options);
    await run("unzip", "-qo", /^.*\.zip$/m.exec(files)?.[0] ?? "", "-d", out);
  }
}

/** What a CLI starts, in the unpacked zip. */
export function launcherOf(variant: string, kind: "machine" | "bytecode"): string {
  return `${app}dist/${kind}/${variant}/terraform-provider-${variant}_v${VERSION}`;
}

/** The Go executables and the scripts for Node.js, which serve every variant. */
async function buildRivals(): Promise<void> {
  // Without symbols, as providers are released.
  const flags = ["-buildvcs=false", "-ldflags=-s -w", "-o", "../dist/go/"];
  await run("go", "-C", "go", "build", ...flags, "./framework", "./sdkv2");
  await run("pnpm", "exec", "tsc");
}
