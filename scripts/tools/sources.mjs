import { execFile } from "node:child_process";
import { readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { which } from "../lib/which.mjs";
import { downloadRelease } from "./download.mjs";

/** @typedef {import("./install.mjs").Release} Release */
/** @typedef {{ name: string, fetch(folder: string): Promise<string> }} Source */

const run = promisify(execFile);

/** @type {Record<string, string>} */
const condaNames = { node: "nodejs", tofu: "opentofu" };

/**
 * The places that may have a release, best first. Each fills a folder and gives the executable.
 *
 * @param {Release} release
 * @returns {Source[]}
 */
export function sourcesOf(release) {
  if (release.name === "pnpm") return [source("npm", release, installFromNpm)];
  const download = source("its maker", release, downloadRelease);
  if (!which("micromamba")) return [download];
  return [source("conda-forge", release, installFromConda), download];
}

/**
 * @param {string} name
 * @param {Release} release
 * @param {(release: Release, folder: string) => Promise<unknown>} fill
 * @returns {Source}
 */
function source(name, release, fill) {
  return {
    name,
    async fetch(folder) {
      await fill(release, folder);
      return findExecutable(release, folder);
    },
  };
}

/** @param {Release} release @param {string} folder */
function installFromConda({ name, version }, folder) {
  // Go programs are static, and an old provider would bring a whole Terraform along.
  const dependencies = name === "node" ? [] : ["--no-deps"];
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const wanted = `${condaNames[name] ?? name}==${version}`;
  const options = ["--quiet", "--yes", "--prefix", folder, ...channel, ...dependencies];
  return run("micromamba", ["create", ...options, wanted]);
}

/** @param {Release} release @param {string} folder */
function installFromNpm({ name, version }, folder) {
  const options = ["--no-save", "--no-package-lock", "--no-audit", "--no-fund", "--prefer-offline"];
  const args = ["install", "--prefix", folder, ...options, `${name}@${version}`];
  // On Windows npm is a batch file, which only a shell can start.
  if (process.platform !== "win32") return run("npm", args);
  return run(`npm ${args.map((arg) => `"${arg}"`).join(" ")}`, { shell: true });
}

/**
 * Layouts differ by source and by age, and providers carry their version in the file's name.
 *
 * @param {Release} release @param {string} folder
 */
async function findExecutable({ name, version }, folder) {
  const pattern = new RegExp(`^${name}(_v${version}(_x\\d)?)?(\\.exe)?$`);
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const [shallowest] = entries
    .filter((entry) => entry.isFile() && pattern.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort((a, b) => dirname(a).length - dirname(b).length);
  if (!shallowest) throw new Error(`the package holds no ${name} executable`);
  return shallowest;
}
