// Does what a team does with the files that `planwright migrate` writes.
import { execFile } from "node:child_process";
import { readdir, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const BIN = fileURLToPath(new URL("bin.ts", import.meta.resolve("@planwright/cli")));
const COMPILE_CACHE = fileURLToPath(new URL("../../dist/compile-cache", import.meta.url));
const STUB = /\(\) => \{\s*throw new Error\("(\w+) \(.*\) is not ported yet\."\);\s*\}/g;

export type Files = ReadonlyMap<string, string>;

export interface Result {
  readonly code: number;
  readonly output: string;
}

/** Runs the command from its source. */
export function planwright(
  cwd: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
): Promise<Result> {
  const options = {
    cwd,
    env: { NODE_COMPILE_CACHE: COMPILE_CACHE, ...process.env, ...env },
    maxBuffer: 2 ** 26,
  };
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      ["--conditions=planwright-source", BIN, ...args],
      options,
      (error, stdout, stderr) =>
        resolve({ code: error ? Number(error.code ?? 1) : 0, output: stderr + stdout }),
    );
  });
}

async function mustRun(cwd: string, args: readonly string[]): Promise<void> {
  const { code, output } = await planwright(cwd, args);
  if (code !== 0) throw new Error(`planwright ${args.join(" ")} failed:\n${output}`);
}

/** Gives the new project's files under src/. */
export async function migrate(old: string, directory: string, ...flags: string[]): Promise<Files> {
  await mustRun(".", ["migrate", old, `--out=${directory}`, "--no-install", ...flags]);
  await symlink(join(BIN, "../../node_modules"), join(directory, "node_modules"));
  const source = join(directory, "src");
  const paths = (await readdir(source, { recursive: true })).filter((path) => path.endsWith(".ts"));
  return new Map(
    await Promise.all(
      paths.map(async (path) => [path, await readFile(join(source, path), "utf8")] as const),
    ),
  );
}

export function edited(files: Files, path: string, from: string | RegExp, to: string): Files {
  const text = files.get(path) ?? "";
  if (text.replace(from, to) === text) throw new Error(`${path} has no ${from}.`);
  return new Map(files).set(path, text.replace(from, to));
}

export function switchedOn(files: Files, which = /\/\/ (export \{ \w+ .*)/g): Files {
  return edited(files, "ported.ts", which, "$1");
}

/** With each stub replaced by the function of its name in handlers.ts, and with a client. */
export async function withHandlers(files: Files): Promise<Files> {
  const filled = [...files].map(([path, text]): [string, string] => {
    const code = text.replace(STUB, "ported.$1");
    return [path, code === text ? text : `import * as ported from "../handlers.ts";\n${code}`];
  });
  const handlers = await readFile(new URL("handlers.ts", import.meta.url), "utf8");
  const all = new Map(filled).set("handlers.ts", handlers);
  const configured = 'import { configure } from "./handlers.ts";\n$1\n  configureFunc: configure,';
  return edited(all, "provider.ts", /(export const provider = .*)/, configured);
}

/** Gives the executable's path. */
export async function build(
  directory: string,
  files: Files,
  flags = ["--no-aot"],
): Promise<string> {
  for (const [path, text] of files) await writeFile(join(directory, "src", path), text);
  await mustRun(directory, ["build", ...flags]);
  return join(directory, "dist", "terraform-provider-crew");
}
