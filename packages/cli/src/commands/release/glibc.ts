import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { UsageError } from "../../errors.ts";
import { ownDirectory } from "../../own-package.ts";
import { progress, shown } from "../../progress.ts";
import { isFile } from "../../project/project.ts";
import type { Target } from "../../toolchain/targets.ts";

/** The files of the GNU C library that let an executable run on a system without it. */
export interface Glibc {
  readonly directory: string;
  readonly loader: string;
  /** How the build names itself, with its distribution and version. */
  readonly banner: string;
}

/** `processor` is as file names spell it, and `loaderPath` is what the executable asks for. */
export const LINUX: Partial<Record<Target, { processor: string; loaderPath: string }>> = {
  linux_amd64: { processor: "x86_64", loaderPath: "/lib64/ld-linux-x86-64.so.2" },
  linux_arm64: { processor: "aarch64", loaderPath: "/lib/ld-linux-aarch64.so.1" },
};

export const LIBRARIES = ["libc.so.6", "libm.so.6", "libdl.so.2", "libpthread.so.0"];

/** Older versions load name lookup from further libraries at run time. */
const OLDEST_MINOR = 34;

/** By Linux target: from a folder that the author names, or else from this machine. */
export async function findGlibc(
  targets: readonly Target[],
  folders: readonly string[],
): Promise<Map<Target, Glibc>> {
  const named = new Map<Target, Glibc>();
  for (const folder of folders) named.set(...(await readNamedFolder(resolve(folder))));

  const found = new Map<Target, Glibc>();
  for (const target of targets) {
    const processor = LINUX[target]?.processor;
    if (!processor) continue;
    const triple = `${processor}-linux-gnu`;
    let glibc = named.get(target);
    for (const folder of [`/lib/${triple}`, `/usr/${triple}/lib`, "/usr/lib64", "/usr/lib"])
      glibc ??= await readFolder(folder, target);
    if (glibc) found.set(target, glibc);
    else progress(missingWarning(target));
  }
  return found;
}

async function readNamedFolder(folder: string): Promise<[Target, Glibc]> {
  for (const target of Object.keys(LINUX) as Target[]) {
    const glibc = await readFolder(folder, target);
    if (glibc) return [target, glibc];
  }
  throw new UsageError(
    `--glibc ${shown(folder)} must hold glibc 2.${OLDEST_MINOR} or later for one processor: ` +
      `ld-linux-x86-64.so.2 or ld-linux-aarch64.so.1, and ${LIBRARIES.join(", ")}.`,
  );
}

async function readFolder(directory: string, target: Target): Promise<Glibc | undefined> {
  const loader = LINUX[target]?.loaderPath.split("/").at(-1) ?? "";
  if (![loader, ...LIBRARIES].every((name) => isFile(join(directory, name)))) return undefined;
  const libc = await readFile(join(directory, "libc.so.6"), "latin1");
  const [banner = "", minor = 0] = /GNU C Library .* release version 2\.(\d+)/.exec(libc) ?? [];
  return Number(minor) >= OLDEST_MINOR ? { directory, loader, banner } : undefined;
}

function missingWarning(target: Target): string {
  return (
    `Warning: the ${target} zip will not run on Alpine, which the official Terraform and OpenTofu ` +
    `images use, because this machine has no glibc 2.${OLDEST_MINOR} or later for that processor. ` +
    `On Debian or Ubuntu, install libc6-${target.slice("linux_".length)}-cross. ` +
    "Elsewhere, unpack that package and pass its lib folder as --glibc."
  );
}

/** The LGPL asks for its text, and for where the source is. */
export async function glibcNotice({ banner, loader }: Glibc): Promise<string> {
  const licence = await readFile(join(ownDirectory, "licenses", "LGPL-2.1.txt"), "utf8");
  return `${loader} and the libraries in this folder are unchanged copies from:

  ${banner}

Copyright (C) Free Software Foundation, Inc. They are under the GNU Lesser
General Public License, version 2.1 or later, which follows. You may replace
them with any compatible build.

Their source is the glibc source package of the distribution and version named
above. The upstream source is at https://sourceware.org/glibc/.

${licence}`;
}
