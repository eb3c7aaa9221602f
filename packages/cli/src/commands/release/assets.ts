import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { jsonText } from "../../files.ts";
import { progress } from "../../progress.ts";
import { extraExecutables } from "../../project/executables.ts";
import { isFile } from "../../project/project.ts";
import { sha256Of } from "../../toolchain/bun.ts";
import { executableName, type Target } from "../../toolchain/targets.ts";
import type { Bundle } from "../build/bundle.ts";
import { compile } from "../build/compile.ts";
import type { Glibc } from "./glibc.ts";
import { providerEntries } from "./launcher.ts";
import { writeZip } from "./zip.ts";

const MANIFEST = { version: 1, metadata: { protocol_versions: ["6.0"] } };
const NOTICES = ["LICENSE", "LICENSE.md", "LICENSE.txt", "NOTICE"];

export function assetPrefix(name: string, version: string): string {
  return `terraform-provider-${name}_${version}_`;
}

interface Contents {
  readonly version: string;
  readonly targets: readonly Target[];
  readonly glibc: ReadonlyMap<Target, Glibc>;
}

/** Fills `directory` with the zips, the manifest and their checksums, whose path it returns. */
export async function writeAssets(
  bundle: Bundle,
  { version, targets, glibc }: Contents,
  directory: string,
): Promise<string> {
  const { project } = bundle;
  const asset = (suffix: string) => join(directory, assetPrefix(project.name, version) + suffix);
  const notices = NOTICES.map((name) => ({ name, path: join(project.root, name) }))
    .filter(({ path }) => isFile(path))
    .map((notice) => ({ ...notice, executable: false }));

  await mkdir(directory, { recursive: true });
  for (const target of targets) {
    const built = join(directory, target);
    const name = executableName(`terraform-provider-${project.name}_v${version}`, target);
    const executable = await compile(bundle, target, built);
    const extras = [...extraExecutables(project, target)];
    progress(`Compressing ${project.name} for ${target}`);
    await writeZip(asset(`${target}.zip`), [
      ...(await providerEntries({ name, executable, target, glibc: glibc.get(target) }, built)),
      ...extras.map(([name, path]) => ({ name, path, executable: true })),
      ...notices,
    ]);
    await rm(built, { recursive: true });
  }
  await writeFile(asset("manifest.json"), jsonText(MANIFEST));

  let sums = "";
  for (const name of (await readdir(directory)).sort()) {
    sums += `${await sha256Of(join(directory, name))}  ${name}\n`;
  }
  await writeFile(asset("SHA256SUMS"), sums);
  return asset("SHA256SUMS");
}
