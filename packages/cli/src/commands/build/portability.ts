// What a module does differently inside an executable: it is mended here, or refused by name.
import { isBuiltin } from "node:module";
import type { Project } from "../../project/project.ts";

/** Bun starts each module of a bundle with its path, in a comment. */
const MODULE_START = /^(?=\/\/ \S.*\.[cm]?[jt]sx?$)/m;
/** Bun declares these for a CommonJS module that uses them, with the path on this machine. */
const BUILD_PATHS = /^ *var __(?:dir|file)name\d* = ".*/m;
const OWN_LOCATION =
  /(?<!createRequire\d*\()import\.meta\.(?:url|dirname|filename|dir|path|resolve)\b/;
/** Bun bundles no path that is computed, and turns one given to `require.resolve` into this machine's. */
const UNBUNDLED_FILE =
  /\b(?:__require|import)\(["`]\.\.?\/|\b__require\.resolve\("(?:\/|[A-Za-z]:)/;
const OWN_REQUIRE = /(\w+) = [\w.]*createRequire\d*\(/g;

const UNDICI = "node_modules/undici/index.js";
const LOADER = /^var (\w+) = (?:\S+ )*__commonJS\(/m;

function pathOf(module: string): string {
  return /^\/\/ (.*)/.exec(module)?.[1] ?? "";
}

/** The copies of undici that Bun has merged into the bundle, where nothing marks their loading. */
export function inlinedUndici(code: string): string[] {
  return code
    .split(MODULE_START)
    .filter((text) => pathOf(text).endsWith(UNDICI) && !LOADER.test(text))
    .map(pathOf);
}

/** The bundle, mended. Every line keeps its number. */
export function madePortable(code: string, { allowDirname }: Project): string {
  const refused = new Set<string>();
  const modules = code.split(MODULE_START).map((text) => {
    const path = pathOf(text);
    const owner = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? path;
    const findsItself =
      [BUILD_PATHS, OWN_LOCATION, UNBUNDLED_FILE].some((sign) => sign.test(text)) ||
      requiresFromDisk(text);
    // undici only puts its file name into stacks.
    if (findsItself && owner !== "undici" && !allowDirname.includes(owner)) refused.add(owner);
    return path.endsWith(UNDICI)
      ? announcingUndici(text)
      : text.replace(BUILD_PATHS, withoutBuildPaths);
  });
  if (refused.size === 0) return modules.join("");
  throw new Error(
    `These look for their own place on disk, which an executable does not have: ${[...refused].join(", ")}.\n` +
      "A file found through __dirname, import.meta, require.resolve, createRequire or a computed path would be missing for your users. " +
      'Import data as JSON or `with { type: "text" }`. If your provider never makes one of them read ' +
      `a file, list it under "planwright" in package.json: "allowDirname": ${JSON.stringify([...allowDirname, ...refused])}`,
  );
}

/** Bun does not bundle what a module loads through its own `createRequire`. */
function requiresFromDisk(text: string): boolean {
  return [...text.matchAll(OWN_REQUIRE)].some(([, name]) => {
    const calls = new RegExp(`(?<![\\w.])${name}(?:\\.resolve)?\\((?:"([^"]*)")?`, "g");
    return [...text.matchAll(calls)].some(([, module = ""]) => !isBuiltin(module));
  });
}

/** So that a read which fails for users fails for the author too. */
function withoutBuildPaths(declaration: string): string {
  return declaration.replace(
    /(__(dir|file)name\d*) = "(?:[^"\\]|\\.)*"/g,
    "$1 = import.meta.$2name",
  );
}

/** On Node.js `fetch` is undici, and obeys its dispatchers. The SDK's `fetch` needs it to do the same. */
function announcingUndici(text: string): string {
  const loader = LOADER.exec(text)?.[1];
  if (!loader) throw new Error(`${pathOf(text)} cannot be made to obey the proxy variables.`);
  const announce = `{ const load = ${loader}; ${loader} = () => globalThis.planwrightBuild.adoptUndici(load()); }`;
  return text.replace(/\n$/, `${announce}\n`);
}
