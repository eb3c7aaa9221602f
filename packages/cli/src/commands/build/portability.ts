// What a module does differently inside an executable: it is mended here, or refused by name.
import type { Project } from "../../project/project.ts";

/** Bun starts each module of a bundle with its path, in a comment. */
const MODULE_START = /^(?=\/\/ \S.*\.[cm]?[jt]sx?$)/m;
/** Bun declares these for a CommonJS module that uses them, with the path on this machine. */
const BUILD_PATHS = /^ *var __(?:dir|file)name\d* = ".*/m;
const OWN_LOCATION = /(?<!createRequire\d*\()import\.meta\.(?:url|dirname|filename|dir|path)\b/;

/** The bundle, mended. Every line keeps its number. */
export function madePortable(code: string, { allowDirname }: Project): string {
  const refused = new Set<string>();
  const modules = code.split(MODULE_START).map((text) => {
    const path = /^\/\/ (.*)/.exec(text)?.[1] ?? "";
    const owner = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? path;
    const findsItself = BUILD_PATHS.test(text) || OWN_LOCATION.test(text);
    // undici only puts its file name into stacks.
    if (findsItself && owner !== "undici" && !allowDirname.includes(owner)) refused.add(owner);
    return path.endsWith("node_modules/undici/index.js")
      ? announcingUndici(text)
      : text.replace(BUILD_PATHS, withoutBuildPaths);
  });
  if (refused.size === 0) return modules.join("");
  throw new Error(
    `These look for their own place on disk, which an executable does not have: ${[...refused].join(", ")}.\n` +
      "A file read through __dirname, __filename or import.meta would be missing for your users. " +
      'Import data as JSON or `with { type: "text" }`. If your provider never makes one of them read ' +
      `a file, list it under "planwright" in package.json: "allowDirname": ${JSON.stringify([...allowDirname, ...refused])}`,
  );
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
  const loader = /^var (\w+) = /m.exec(text)?.[1];
  const announce = `{ const load = ${loader}; ${loader} = () => globalThis.planwrightBuild.adoptUndici(load()); }`;
  return text.replace(/\n$/, `${announce}\n`);
}
