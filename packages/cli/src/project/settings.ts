import { isTarget, TARGETS, type Target } from "../toolchain/targets.ts";

/** One provider's entry under the `planwright` key of package.json. */
export interface ProviderSettings {
  /** The prefix of its type names, and the end of its executable's name. */
  readonly name: string;
  /** The file that calls `serve`. Defaults to `src/main.ts`. */
  readonly entry?: string;
  /** Its source address, `[HOST/]NAMESPACE/NAME`. */
  readonly address?: string;
  /**
   * Other programs to ship beside it, by the name that they get there: a path in which `{os}`,
   * `{arch}` and `{exe}` are filled in, or a path for each target.
   */
  readonly executables?: Readonly<Record<string, string | Partial<Record<Target, string>>>>;
  /** Whether to compile to machine code for the platform that builds. Defaults to true. */
  readonly aot?: boolean;
  /** Packages and source files that use `__dirname` or the like, but read no file through it. */
  readonly allowDirname?: readonly string[];
}

const KEYS = ["name", "entry", "address", "executables", "aot", "allowDirname"];

export const NAME_RULE = "lower-case letters, digits and single dashes, starting with a letter";

export function isProviderName(name: unknown): name is string {
  return typeof name === "string" && /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(name);
}

export function isAddressOf(name: string, address: unknown): address is string {
  const shape = new RegExp(`^([\\w.-]+(:\\d+)?/)?[A-Za-z0-9][A-Za-z0-9-]*/${name}$`);
  return typeof address === "string" && shape.test(address);
}

/** Checks the `planwright` key: one provider's settings, or an array of them. */
export function parseSettings(value: unknown, file: string): ProviderSettings[] {
  const entries: unknown[] = Array.isArray(value) ? value : [value];
  if (entries.length === 0) throw new Error(`${file}: planwright lists no provider.`);
  const names = new Set<string>();
  return entries.map((entry, index) => {
    const key = Array.isArray(value) ? `planwright[${index}]` : "planwright";
    const problem = problemOf(entry);
    if (problem) throw new Error(`${file}: ${key}${problem}.`);
    const settings = entry as ProviderSettings;
    if (names.has(settings.name)) throw new Error(`${file}: ${key}.name is used twice.`);
    names.add(settings.name);
    return settings;
  });
}

function problemOf(settings: unknown): string | undefined {
  if (!isRecord(settings)) return ` must be an object, such as { "name": "acme" }`;
  const { name, entry = "", address, executables = {}, aot = true, allowDirname = [] } = settings;
  const stray = Object.keys(settings).find((key) => !KEYS.includes(key));
  if (stray) return `.${stray} is not a setting. The settings are ${KEYS.join(", ")}`;
  if (!isProviderName(name)) return `.name must be ${NAME_RULE}`;
  if (typeof entry !== "string") return ".entry must be a path";
  if (typeof aot !== "boolean") return ".aot must be true or false";
  if (!Array.isArray(allowDirname) || allowDirname.some((each) => typeof each !== "string"))
    return ".allowDirname must be an array of package names and paths";
  if (address !== undefined && !isAddressOf(name, address)) {
    return `.address must have the form [HOST/]NAMESPACE/${name}`;
  }
  if (!isRecord(executables)) return ".executables must be an object of paths by name";
  for (const [file, source] of Object.entries(executables)) {
    const problem = executableProblem(file, source, name);
    if (problem) return `.executables["${file}"] ${problem}`;
  }
  return undefined;
}

function executableProblem(file: string, source: unknown, provider: string): string | undefined {
  if (!/^\w[\w.-]*$/.test(file)) return "must be named by a plain file name";
  if (file === "provider.bin" || file === "glibc")
    return "is a name that a release uses. Choose another";
  if (file.startsWith(`terraform-provider-${provider}`)) {
    return `would be mistaken for the provider itself. Give it a name such as "old-${provider}"`;
  }
  if (typeof source === "string") return undefined;
  const byTarget =
    isRecord(source) &&
    Object.entries(source).every(([target, path]) => isTarget(target) && typeof path === "string");
  return byTarget ? undefined : `must be a path, or paths by target (${TARGETS.join(", ")})`;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
