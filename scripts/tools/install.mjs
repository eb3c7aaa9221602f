import { existsSync } from "node:fs";
import { link, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { toolsFolder } from "../lib/paths.mjs";
import { SetupError } from "../lib/setup-error.mjs";
import { sourcesOf } from "./sources.mjs";

/** @typedef {{ name: string, version: string }} Release */

/**
 * The path of a release's executable in the tools folder, fetching it if it is not there.
 *
 * Each attempt fills a folder of its own, and the first to finish records its path. So there is no
 * lock to go stale, and nobody sees half an installation.
 *
 * @param {Release} release
 * @returns {Promise<string>}
 */
export async function install(release) {
  const home = join(toolsFolder(), `${release.name}@${release.version}`);
  const record = join(home, "executable");
  const known = await readRecord(home, record);
  if (known) return known;

  await mkdir(home, { recursive: true });
  const failures = [];
  for (const source of sourcesOf(release)) {
    const attempt = await mkdtemp(join(home, "copy-"));
    try {
      console.error(`Fetching ${release.name} ${release.version} from ${source.name}`);
      const executable = await source.fetch(join(attempt, "files"));
      if (await publish(relative(home, executable), attempt, record)) return executable;
      await rm(attempt, { recursive: true, force: true });
      return await install(release);
    } catch (error) {
      await rm(attempt, { recursive: true, force: true });
      failures.push(`  ${source.name}: ${error instanceof Error ? error.message : error}`);
    }
  }
  throw new SetupError(`Could not get ${release.name} ${release.version}.\n${failures.join("\n")}`);
}

/** @param {string} home @param {string} record */
async function readRecord(home, record) {
  if (!existsSync(record)) return undefined;
  const executable = join(home, await readFile(record, "utf8"));
  if (existsSync(executable)) return executable;
  await rm(record, { force: true });
  return undefined;
}

/**
 * Writes the record unless another process has. A hard link appears whole or not at all.
 *
 * @param {string} text @param {string} attempt @param {string} record
 */
async function publish(text, attempt, record) {
  const draft = join(attempt, "executable");
  await writeFile(draft, text);
  try {
    await link(draft, record);
    return true;
  } catch (error) {
    if (existsSync(record)) return false;
    throw error;
  }
}
