import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Member } from "../lib/workspace.mjs";

/** Packs a built package into `destination` and gives the tarball's path. */
export function packTarball({ id, folder, manifest }: Member, destination: string): string {
  const tarball = join(destination, `planwright-${id}-${manifest.version}.tgz`);
  execFileSync("pnpm", ["pack", "--out", tarball], { cwd: folder });
  return tarball;
}
