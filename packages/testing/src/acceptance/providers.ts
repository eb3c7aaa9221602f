import { existsSync } from "node:fs";
import { copyFile, mkdir, rm, symlink, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { cliConfigPath } from "./cli.ts";

/**
 * How to start a provider: the path of an executable, or of a `.ts` or `.js` entry file, which
 * runs on this Node.js. The object form adds export conditions or other flags for Node.js.
 */
export type ProviderSource =
  | string
  | {
      readonly entry: string;
      readonly conditions?: readonly string[];
      readonly nodeArgs?: readonly string[];
    };

/** Providers by source address, such as `example.com/acme/tours`. */
export type Providers = Readonly<Record<string, ProviderSource>>;

const windows = process.platform === "win32";

/** Writes a CLI configuration that finds `providers` and `mirror`, and never a registry. */
export async function installProviders(
  home: string,
  providers: Providers,
  mirror: string | undefined,
): Promise<void> {
  const root = join(home, "providers");
  const emptyMirror = join(root, "mirror");
  await rm(root, { recursive: true, force: true });
  await mkdir(emptyMirror, { recursive: true });

  const overrides: string[] = [];
  for (const [address, source] of Object.entries(providers)) {
    const directory = join(root, String(overrides.length));
    await mkdir(directory);
    await installProvider(join(directory, `terraform-provider-${localName(address)}`), source);
    overrides.push(`    ${JSON.stringify(address)} = ${JSON.stringify(directory)}`);
  }
  const lines = [
    "disable_checkpoint = true",
    "provider_installation {",
    ...["  dev_overrides {", ...overrides, "  }"],
    "  filesystem_mirror {",
    `    path = ${JSON.stringify(resolve(mirror ?? emptyMirror))}`,
    "  }",
    "}",
  ];
  await writeFile(cliConfigPath(home), `${lines.join("\n")}\n`);
}

export function requiredProviders(providers: Providers): string {
  const lines = Object.keys(providers).map(
    (address) => `    ${localName(address)} = { source = ${JSON.stringify(address)} }\n`,
  );
  return `terraform {\n  required_providers {\n${lines.join("")}  }\n}\n`;
}

function localName(address: string): string {
  const name = /^(?:[^/\s]+\/){1,2}([\w-]+)$/.exec(address)?.[1];
  if (name) return name;
  throw new Error(
    `"${address}" is not a provider's source address. Write it as [HOST/]NAMESPACE/NAME.`,
  );
}

/** The command line that starts a provider. */
export function commandFor(source: ProviderSource): { executable: string; args: string[] } {
  const {
    entry,
    conditions = [],
    nodeArgs = [],
  } = typeof source === "string" ? { entry: source } : source;
  const path = resolve(entry);
  if (!existsSync(path)) {
    throw new Error(`The provider ${path} does not exist. Build it first, or correct the path.`);
  }
  if (!/\.[cm]?[jt]s$/.test(path)) return { executable: path, args: [] };
  if (path.endsWith("ts") && !process.features.typescript && nodeArgs.length === 0) {
    throw new Error(
      `Node.js ${process.versions.node} cannot run ${path}. Use Node.js 22.18 or later, ` +
        "or test the executable that `planwright build` makes.",
    );
  }
  const flags = conditions.map((condition) => `--conditions=${condition}`);
  return { executable: process.execPath, args: [...flags, ...nodeArgs, path] };
}

async function installProvider(target: string, source: ProviderSource): Promise<void> {
  const { executable, args } = commandFor(source);
  if (args.length === 0) {
    // Windows lets only administrators make links.
    return windows ? copyFile(executable, `${target}.exe`) : symlink(executable, target);
  }
  const words = [executable, ...args];
  if (windows) {
    return writeFile(`${target}.cmd`, `@${words.map((word) => `"${word}"`).join(" ")} %*\r\n`);
  }
  const quoted = words.map((word) => `'${word.replaceAll("'", `'\\''`)}'`);
  return writeFile(target, `#!/bin/sh\nexec ${quoted.join(" ")} "$@"\n`, { mode: 0o755 });
}
