import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { rename } from "node:fs/promises";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { withScratch } from "../files.ts";
import { progress } from "../progress.ts";
import { runTool } from "./run-tool.ts";
import { executableName, hostTarget, type Target } from "./targets.ts";

/** Keep in step with the optional dependencies in package.json and with the hashes below. */
export const BUN_VERSION = "1.5.0";

/** Bun's name for each target, and the SHA-256 of its executable, which ships in every provider. */
export const RUNTIMES: Readonly<Record<Target, { name: string; sha256: string }>> = {
  darwin_amd64: {
    name: "bun-darwin-x64",
    sha256: "c446966a6e02f8c630c70668432c847c5a2e1638d0495bcd29ba48db4debba5d",
  },
  darwin_arm64: {
    name: "bun-darwin-aarch64",
    sha256: "1a41a4c12c8d5ea97ae760da50fdd914a8c912214ac12581026530f75f3a3a00",
  },
  linux_amd64: {
    name: "bun-linux-x64",
    sha256: "323303f7f3d43ff465f76d452a6a3a4a95c1493f76a4441b3f819f9a4e197f63",
  },
  linux_arm64: {
    name: "bun-linux-aarch64",
    sha256: "7f88e16aa5cf5a683d25b6896d10f1c9bd3d3c060055f668c309904da4d04a29",
  },
  windows_amd64: {
    name: "bun-windows-x64",
    sha256: "19c7f6a954e07af88d7bd7dbdbef6fc8f77a361a2dbd0d11d96f45cb45d0734e",
  },
  windows_arm64: {
    name: "bun-windows-aarch64",
    sha256: "6f5e9c6bdcbbf050e0e7d1202119a0a80a39423d190eaa6c6c994c80fda71b5c",
  },
};

/** The path of Bun for `target`: the installed one, or else a copy that npm fetches once. */
export async function findBun(target: Target = hostTarget()): Promise<string> {
  const { name, sha256 } = RUNTIMES[target];
  const packageName = `@oven/${name}`;
  const file = executableName("bun", target);
  const installed = installedPackage(packageName);
  if (installed) return join(installed, "bin", file);

  const cached = join(cacheDirectory(), `${name}-${BUN_VERSION}`, file);
  if (existsSync(cached)) return cached;
  progress(`Fetching Bun ${BUN_VERSION} for ${target} into ${dirname(cached)}`);
  await withScratch(async (scratch) => {
    // Without --force, npm refuses a package for another platform.
    const flags = ["--force", "--no-save", "--no-package-lock", "--ignore-scripts", "--no-audit"];
    await runTool({
      executable: "npm",
      args: ["install", ...flags, "--prefix", scratch, `${packageName}@${BUN_VERSION}`],
      failure: `Could not fetch Bun for ${target}`,
      whenMissing: "It comes with Node.js: put it on the PATH.",
    });
    const fetched = join(scratch, "node_modules", packageName, "bin", file);
    if ((await sha256Of(fetched)) !== sha256) {
      throw new Error(
        `The registry's ${packageName}@${BUN_VERSION} is not the published one: its checksum ` +
          "differs. Check which registry npm is set to use.",
      );
    }
    await rename(fetched, cached);
  }, dirname(cached));
  return cached;
}

/** Bun must resolve packages as this process does, so that a clone works before it is built. */
export function conditionFlags(): string[] {
  return process.execArgv.filter((flag) => flag.startsWith("--conditions="));
}

export async function sha256Of(path: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}

function installedPackage(name: string): string | undefined {
  const require = createRequire(import.meta.url);
  try {
    const manifest = require.resolve(`${name}/package.json`);
    return require(manifest).version === BUN_VERSION ? dirname(manifest) : undefined;
  } catch {
    return undefined;
  }
}

function cacheDirectory(): string {
  const { PLANWRIGHT_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const shared = XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache");
  return PLANWRIGHT_CACHE_DIR || join(shared, "planwright");
}
