import { createHash } from "node:crypto";
import { readdir, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { root } from "../../../scripts/lib/paths.mjs";
import { mustRun } from "../../../scripts/test/exec.ts";
import { writeFiles } from "../src/files.ts";
import { findBun } from "../src/toolchain/bun.ts";
import { packageDirectory, temporaryDirectory } from "./support.ts";

export const fixture = (name) =>
  fileURLToPath(new URL(`fixtures/migration/${name}`, import.meta.url));

/** An executable that runs a provider's source. */
export async function executableFor(entry, ...args) {
  const path = join(await temporaryDirectory(), "provider");
  const words = [await findBun(), "--conditions=planwright-source", entry, ...args];
  const command = words.map((word) => `'${word}'`).join(" ");
  await writeFile(path, `#!/bin/sh\nexec ${command}\n`, { mode: 0o755 });
  return path;
}

/** A fixture as one file, which starts in less time than its source. */
export async function bundled(name) {
  const path = join(await temporaryDirectory(), "bundle.js");
  const flags = ["--target=bun", "--conditions=planwright-source", `--outfile=${path}`];
  await mustRun([await findBun(), "build", ...flags, fixture(name)]);
  return path;
}

/** Stands in for `npm install`. */
export function linkSdk(directory) {
  return symlink(join(packageDirectory, "node_modules"), join(directory, "node_modules"));
}

/** Checks a project's types under the template's settings, against the SDK's source. */
export async function typeCheck(directory) {
  const compilerOptions = {
    noEmit: true,
    customConditions: ["planwright-source"],
    typeRoots: [join(root, "node_modules/@types")],
    lib: ["esnext"],
    rootDir: "/",
  };
  const config = { extends: join(packageDirectory, "template/tsconfig.json"), compilerOptions };
  const text = JSON.stringify({ ...config, include: ["**/*.ts"] });
  await writeFiles(directory, [["check.json", text]]);
  await mustRun([join(root, "node_modules/.bin/tsc"), "-p", "check.json"], { cwd: directory });
}

/** Each file under a directory, with a digest of its content. */
export async function fingerprint(directory) {
  const entries = await readdir(directory, { recursive: true, withFileTypes: true });
  const digests = entries.map(async (entry) => {
    const path = join(entry.parentPath, entry.name);
    const content = entry.isFile() ? await readFile(path) : "";
    return [path, createHash("sha256").update(content).digest("hex")];
  });
  return Object.fromEntries(await Promise.all(digests));
}
