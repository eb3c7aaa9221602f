import { copyFile, mkdir, readdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { defineCommand } from "../../command.ts";
import { EXIT, UsageError } from "../../errors.ts";
import { withScratch, writeFiles } from "../../files.ts";
import { progress, shown } from "../../progress.ts";
import { extraExecutables } from "../../project/executables.ts";
import { loadProjects, type Project, projectOptions } from "../../project/project.ts";
import { parseVersion, type Version } from "../../project/version.ts";
import { snapshotPath, snapshotText } from "../../schema/snapshot.ts";
import { parseTargets, type Target } from "../../toolchain/targets.ts";
import { bundle } from "../build/bundle.ts";
import { assetPrefix, writeAssets } from "./assets.ts";
import { findGlibc, type Glibc } from "./glibc.ts";
import { checkKey, sign } from "./sign.ts";

interface Release {
  readonly version: Version;
  readonly targets: readonly Target[];
  readonly glibc: ReadonlyMap<Target, Glibc>;
  readonly key: string | undefined;
  readonly out: string;
}

export const command = defineCommand({
  description:
    "Writes what a registry needs to dist/release/VERSION: a zip for each platform, the\n" +
    "manifest, SHA256SUMS and its signature. It uploads nothing.\n" +
    "GPG_PASSPHRASE unlocks the key where no agent does.",
  options: {
    version: { value: "X.Y.Z", help: "The version or its tag (default: the one in package.json)" },
    key: { value: "ID", help: "The GPG key that signs (default: GPG_FINGERPRINT)" },
    "no-sign": { help: "Leave out the signature, for a mirror or a trial" },
    target: { value: "OS_ARCH", multiple: true, help: "Only these platforms (default: all six)" },
    "no-aot": { help: "Compile to bytecode for this machine too" },
    glibc: {
      value: "DIR",
      multiple: true,
      help: "glibc's files for a Linux zip (default: this machine's); may be repeated",
    },
    out: { value: "DIR", help: "Where to write" },
    ...projectOptions,
  },
  async run(options) {
    const targets = parseTargets(options.target ?? ["all"]);
    const key = options["no-sign"] ? undefined : (options.key ?? process.env.GPG_FINGERPRINT);
    if (!key && !options["no-sign"]) {
      throw new UsageError(
        "There is no key to sign with. Pass --key, set GPG_FINGERPRINT, or pass --no-sign.",
      );
    }
    const glibc = await findGlibc(targets, options.glibc ?? []);
    for (const loaded of await loadProjects(options)) {
      const project = { ...loaded, aot: loaded.aot && !options["no-aot"] };
      const version = parseVersion(options.version ?? project.version);
      const out = resolve(options.out ?? join(project.root, "dist", "release", version.text));
      await withScratch((scratch) =>
        release(project, { version, targets, glibc, key, out }, scratch),
      );
    }
    return EXIT.ok;
  },
});

async function release(project: Project, wanted: Release, scratch: string) {
  const { version, targets, glibc, key, out } = wanted;
  // What can fail at once should not fail after the fifth target.
  for (const target of targets) extraExecutables(project, target);
  if (key) await checkKey(key, scratch);

  const bundled = await bundle(project, scratch, version.text);
  const assets = join(scratch, "assets");
  const sums = await writeAssets(bundled, { version: version.text, targets, glibc }, assets);
  if (key) await sign(sums, key);
  const prefix = assetPrefix(project.name, version.text);
  const { schema, behavior } = bundled;
  const snapshot = snapshotText({ version: version.text, schema, behavior });
  await writeFiles(assets, [[`${prefix}schema.json`, snapshot]]);
  await replaceAssets(assets, out, prefix);

  // Users of the last stable version are the ones whom the next must not break.
  if (version.prerelease) return;
  await writeFiles("", [[snapshotPath(project), snapshot]]);
  progress(`Wrote ${shown(snapshotPath(project))}. Commit it for \`planwright check\`.`);
}

/** A zip or signature from an earlier run of this version would contradict the new checksums. */
async function replaceAssets(from: string, to: string, prefix: string): Promise<void> {
  await mkdir(to, { recursive: true });
  for (const name of await readdir(to)) {
    if (name.startsWith(prefix)) await rm(join(to, name));
  }
  for (const name of (await readdir(from)).sort()) {
    await copyFile(join(from, name), join(to, name));
    console.log(shown(join(to, name)));
  }
}
