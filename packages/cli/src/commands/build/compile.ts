import { rename } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { messageOf } from "../../errors.ts";
import { withScratch } from "../../files.ts";
import { progress } from "../../progress.ts";
import { copyExtraExecutables } from "../../project/executables.ts";
import { withPlugin } from "../../schema/load.ts";
import { findBun, RUNTIMES } from "../../toolchain/bun.ts";
import { runTool } from "../../toolchain/run-tool.ts";
import { executableName, hostTarget, type Target } from "../../toolchain/targets.ts";
import type { Bundle } from "./bundle.ts";

const FLAGS = [
  "--compile",
  "--format=esm",
  "--minify",
  // For stack traces, and for libraries that tell their errors apart by class name.
  "--keep-names",
  // Besides halving the size, this makes Bun sign for Intel Macs, which it otherwise leaves broken.
  "--trim",
  // A provider runs in its user's directory, whose files must not configure it or run in it.
  "--no-compile-autoload-dotenv",
  "--no-compile-autoload-bunfig",
];

const BYTECODE = [
  "--bytecode",
  // Without it, stacks give places in the minified code. Machine code needs none.
  "--sourcemap",
  // The prelude lifts this once the provider has started.
  "--compile-jit-policy=100",
];

/** Puts the provider and its extra executables in `directory`, and returns the provider's path. */
export async function compile(bundle: Bundle, target: Target, directory: string): Promise<string> {
  const { project } = bundle;
  const name = executableName(`terraform-provider-${project.name}`, target);
  await copyExtraExecutables(project, target, directory);
  // The last good executable stays in place until the new one is known to start.
  return withScratch(async (scratch) => {
    const draft = join(scratch, name);
    if (target === hostTarget()) {
      await compileForHost(bundle, draft, directory);
    } else {
      const runtime = `--compile-executable-path=${await findBun(target)}`;
      progress(`Compiling ${project.name} for ${target}`);
      await runBun(bundle, draft, [...BYTECODE, `--target=${RUNTIMES[target].name}`, runtime]);
    }
    await rename(draft, join(directory, name));
    return join(directory, name);
  }, directory);
}

/** Machine code starts faster, but Bun can make it only for the host, and not from every program. */
async function compileForHost(bundle: Bundle, executable: string, directory: string) {
  const attempt = async (flags: readonly string[]) => {
    await runBun(bundle, executable, flags);
    await checkStarts(executable, directory);
  };
  progress(`Compiling ${bundle.project.name} for ${hostTarget()}`);
  if (!bundle.project.aot) return attempt(BYTECODE);
  try {
    await attempt(["--aot"]);
  } catch (error) {
    await attempt(BYTECODE);
    progress(
      "Warning: compiled to bytecode, which starts more slowly, because machine code failed. " +
        `Set "aot": false in package.json to skip the attempt.\n${messageOf(error)}`,
    );
  }
}

async function runBun({ file }: Bundle, executable: string, flags: readonly string[]) {
  await runTool({
    executable: await findBun(),
    args: ["build", ...FLAGS, ...flags, `--outfile=${executable}`, basename(file)],
    cwd: dirname(file),
    failure: "Could not compile the provider",
  });
}

/** Starts it away from the project, as a user would, which shows a file that it still needs. */
async function checkStarts(executable: string, extras: string): Promise<void> {
  const env = { PLANWRIGHT_EXECUTABLES_DIR: extras };
  try {
    await withPlugin({ executable, cwd: dirname(executable), env }, (service) =>
      service.getProviderSchema({}),
    );
  } catch (error) {
    throw new Error(
      "The provider starts from source, but not as an executable. It can use only what it " +
        `imports, not files that lie beside its source.\n\n${messageOf(error)}`,
    );
  }
}
