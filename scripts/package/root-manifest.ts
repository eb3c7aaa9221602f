import { posix } from "node:path";
import { type Manifest, type Member, SCOPE } from "../lib/workspace.mjs";

/**
 * The text of the root's `package.json` with the packages' version, commands and third-party
 * dependencies. A git install reads no other manifest.
 */
export function rootManifest(current: Manifest, packages: readonly Member[]): string {
  const manifest = {
    ...current,
    version: packages[0]?.manifest.version,
    bin: Object.fromEntries(packages.flatMap(commandsOf)),
    dependencies: thirdParty(packages, "dependencies"),
    optionalDependencies: thirdParty(packages, "optionalDependencies"),
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

function commandsOf({ manifest }: Member): [string, string][] {
  const copy = `dist/sdk/node_modules/${manifest.name}`;
  return Object.entries(manifest.bin ?? {}).map(([name, file]) => [name, posix.join(copy, file)]);
}

function thirdParty(packages: readonly Member[], field: "dependencies" | "optionalDependencies") {
  const ranges = new Map<string, string>();
  for (const { manifest } of packages) {
    for (const [name, range] of Object.entries(manifest[field] ?? {})) {
      if (name.startsWith(SCOPE)) continue;
      const other = ranges.get(name) ?? range;
      if (other !== range) {
        throw new Error(`${manifest.name} wants ${name} ${range}, a sibling ${other}. Choose one.`);
      }
      ranges.set(name, range);
    }
  }
  return Object.fromEntries([...ranges].sort(([a], [b]) => (a < b ? -1 : 1)));
}
