import { UsageError } from "../errors.ts";

/** The platforms that a provider is built for, as the registries name them. */
export const TARGETS = [
  "darwin_amd64",
  "darwin_arm64",
  "linux_amd64",
  "linux_arm64",
  "windows_amd64",
  "windows_arm64",
] as const;

export type Target = (typeof TARGETS)[number];

export function isTarget(name: string): name is Target {
  return (TARGETS as readonly string[]).includes(name);
}

export function hostTarget(): Target {
  const os = process.platform === "win32" ? "windows" : process.platform;
  const name = `${os}_${process.arch === "x64" ? "amd64" : process.arch}`;
  if (isTarget(name)) return name;
  throw new Error(`Providers cannot be built on ${name}. Use one of ${TARGETS.join(", ")}.`);
}

/** Reads the values of `--target`. */
export function parseTargets(values: readonly string[]): Target[] {
  const targets = values
    .flatMap((value) => value.split(","))
    .flatMap((name) => {
      if (name === "all") return TARGETS;
      if (name === "host") return hostTarget();
      if (isTarget(name)) return name;
      throw new UsageError(`There is no target "${name}". Use all, host, ${TARGETS.join(", ")}.`);
    });
  return [...new Set(targets)];
}

export function partsOf(target: Target): { readonly os: string; readonly arch: string } {
  const [os = "", arch = ""] = target.split("_");
  return { os, arch };
}

export function executableName(name: string, target: Target): string {
  return partsOf(target).os === "windows" ? `${name}.exe` : name;
}
