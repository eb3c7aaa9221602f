// npm runs this in its own clone during `npm install git+…`, on the user's Node.js and without
// pnpm, and then packs the root package alone. So the root gets a copy of every built package, in a
// `node_modules` folder where they find each other, and one module per entry point to re-export it.
import { cpSync, existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runStep } from "../lib/commands.mjs";
import { root } from "../lib/paths.mjs";
import { entryPoints, members, SCOPE, withDependencies } from "../lib/workspace.mjs";

/** @typedef {import("../lib/workspace.mjs").Member} Member */

const sdk = join(root, "dist", "sdk");

// A checkout that pnpm has installed is for development, and turbo builds it.
if (!existsSync(join(root, "node_modules", ".pnpm"))) {
  const packages = withDependencies(members("packages"));
  build(packages);
  rmSync(sdk, { recursive: true, force: true });
  for (const member of packages) {
    copyPackage(member);
    writeEntryPoints(member);
  }
}

/** @param {Member[]} packages Each after the siblings that it imports. */
function build(packages) {
  const links = join(root, "packages", "node_modules");
  rmSync(links, { recursive: true, force: true });
  mkdirSync(join(links, SCOPE), { recursive: true });
  try {
    for (const { folder, manifest } of packages) {
      symlinkSync(folder, join(links, manifest.name), "junction");
      runStep([manifest.scripts?.build ?? ""], { cwd: folder, shell: true });
    }
  } finally {
    rmSync(links, { recursive: true });
  }
}

/** @param {Member} member */
function copyPackage({ folder, manifest }) {
  const copy = join(sdk, "node_modules", manifest.name);
  for (const entry of [...(manifest.files ?? []), "README.md"]) {
    cpSync(join(folder, entry), join(copy, entry), { recursive: true });
  }
  cpSync(join(root, "LICENSE"), join(copy, "LICENSE"));
  const text = JSON.stringify({ ...manifest, devDependencies: undefined }, null, 2);
  const published = text.replaceAll('"workspace:*"', `"${manifest.version}"`);
  writeFileSync(join(copy, "package.json"), `${published}\n`);
}

/** @param {Member} member */
function writeEntryPoints(member) {
  for (const { specifier, internal } of entryPoints(member)) {
    if (internal) continue;
    const stem = join(sdk, specifier.slice(SCOPE.length));
    mkdirSync(dirname(stem), { recursive: true });
    for (const suffix of [".js", ".d.ts"]) {
      writeFileSync(stem + suffix, `export * from "${specifier}";\n`);
    }
  }
}
