import { chmod, copyFile, mkdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { shown } from "../progress.ts";
import { executableName, partsOf, type Target } from "../toolchain/targets.ts";
import { isFile, type Project } from "./project.ts";

export function fillTarget(pattern: string, target: Target): string {
  const { os, arch } = partsOf(target);
  return pattern
    .replaceAll("{os}", os)
    .replaceAll("{arch}", arch)
    .replaceAll("{exe}", executableName("", target));
}

/** Where each extra executable for `target` is now, by the file name that it ships under. */
export function extraExecutables(project: Project, target: Target): Map<string, string> {
  const files = new Map<string, string>();
  for (const [name, source] of Object.entries(project.executables)) {
    const pattern = typeof source === "string" ? source : source[target];
    const setting = `executables["${name}"] in package.json`;
    if (pattern === undefined) {
      throw new Error(`${setting} has no path for ${target}. Add one, or leave that target out.`);
    }
    const path = resolve(project.root, fillTarget(pattern, target));
    if (!isFile(path)) {
      throw new Error(
        `${shown(path)} does not exist. Put the ${target} build of ${name} there, or correct ${setting}.`,
      );
    }
    files.set(executableName(name, target), path);
  }
  return files;
}

export async function copyExtraExecutables(project: Project, target: Target, directory: string) {
  await mkdir(directory, { recursive: true });
  for (const [name, source] of extraExecutables(project, target)) {
    const copy = join(directory, name);
    if (copy === source) continue;
    // Writing over a program that is running fails, but replacing it does not.
    await rm(copy, { force: true });
    await copyFile(source, copy);
    await chmod(copy, 0o755);
  }
}
