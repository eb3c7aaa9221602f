import { fileURLToPath } from "node:url";
import { build, launcherOf } from "./build.ts";
import type { SubjectName } from "./measurement.ts";

/** One build of the provider. */
export interface Subject {
  readonly name: SubjectName;
  /** An executable, or for `node` a script. */
  readonly path: string;
  readonly env?: Readonly<Record<string, string>>;
}

/** How many flat types the Go providers serve in place of their resources. */
const flatTypes = { bench: 0, one: 1, many: 1000 };

const built = new Set<string>();

/** The five providers that serve `variant`, built on first use. */
export async function buildSubjects(variant: keyof typeof flatTypes): Promise<Subject[]> {
  if (!built.has(variant)) await build(variant);
  built.add(variant);
  const inDist = (path: string) => fileURLToPath(new URL(`../dist/${path}`, import.meta.url));
  const env = { BENCH_FLAT_TYPES: String(flatTypes[variant]) };
  return [
    { name: "machine", path: launcherOf(variant, "machine") },
    { name: "bytecode", path: launcherOf(variant, "bytecode") },
    { name: "node", path: inDist(`node/${variant}.js`) },
    { name: "framework", path: inDist("go/framework"), env },
    { name: "sdkv2", path: inDist("go/sdkv2"), env },
  ];
}

export function bySubject<T>(samples: Map<{ readonly name: SubjectName }, T>) {
  return [...samples].map(([{ name }, own]) => [name, own] as const);
}
