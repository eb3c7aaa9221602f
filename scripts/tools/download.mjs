import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { extractZip } from "./zip.mjs";

/** @typedef {import("./install.mjs").Release} Release */

const DOWNLOAD_TIMEOUT_MS = 600_000;

/**
 * Downloads a release from its maker, checks it against the maker's SHA-256 list and unpacks it.
 *
 * @param {Release} release @param {string} folder
 */
export async function downloadRelease(release, folder) {
  const { origin, path, checksums, archives } = locate(release);
  const base = `${(process.env.PLANWRIGHT_MIRROR || origin).replace(/\/+$/, "")}/${path}`;
  const digests = parseChecksums(String(await get(`${base}/${checksums}`)));
  const archive = archives.find((name) => digests.has(name));
  if (!archive) throw new Error(`${base}/${checksums} does not list ${archives[0]}`);

  const bytes = await get(`${base}/${archive}`);
  if (createHash("sha256").update(bytes).digest("hex") !== digests.get(archive)) {
    throw new Error(`${archive} does not match its checksum in ${checksums}, so it was discarded`);
  }
  await mkdir(folder, { recursive: true });
  if (archive.endsWith(".zip")) await extractZip(bytes, folder);
  else execFileSync("tar", ["-xzf", "-"], { cwd: folder, input: bytes });
}

/**
 * Where a maker publishes a release, and the archives that run on `host`, best first.
 *
 * @param {Release} release
 * @param {{ platform: string, arch: string }} host
 */
export function locate({ name, version }, { platform, arch } = process) {
  const windows = platform === "win32";
  if (name === "node") {
    const build = windows ? `win-${arch}.zip` : `${platform}-${arch}.tar.gz`;
    return {
      origin: "https://nodejs.org",
      path: `dist/v${version}`,
      checksums: "SHASUMS256.txt",
      archives: [`node-v${version}-${build}`],
    };
  }
  // Old releases have no Arm build for macOS or Windows, which both emulate amd64.
  const emulated = arch === "arm64" && platform !== "linux" ? ["amd64"] : [];
  const arches = [arch === "x64" ? "amd64" : arch, ...emulated];
  const os = windows ? "windows" : platform;
  return {
    ...(name === "tofu"
      ? { origin: "https://github.com", path: `opentofu/opentofu/releases/download/v${version}` }
      : { origin: "https://releases.hashicorp.com", path: `${name}/${version}` }),
    checksums: `${name}_${version}_SHA256SUMS`,
    archives: arches.map((each) => `${name}_${version}_${os}_${each}.zip`),
  };
}

/** @param {string} text */
function parseChecksums(text) {
  const lines = [...text.matchAll(/^([0-9a-f]{64}) [ *](\S+)/gm)];
  return new Map(lines.map(([, digest, file]) => [file, digest]));
}

/** @param {string} url */
async function get(url) {
  const signal = AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS);
  const response = await fetch(url, { signal }).catch((error) => {
    throw new Error(`${url} could not be reached (${error.cause?.code ?? error.message})`);
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}
