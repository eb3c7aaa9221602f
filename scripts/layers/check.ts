import { globSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, resolve, sep } from "node:path";
import { isInternal, type Member, members, runtimeDependencies, SCOPE } from "../lib/workspace.mjs";
import { structureProblems } from "./structure.ts";
import { layers, layersBeneath } from "./table.ts";
import { findUses, type Use } from "./uses.ts";

const pureBuiltins = new Set(["node:assert", "node:buffer", "node:crypto", "node:util"]);

/** Says what is wrong with a use in `file`, if anything. */
type Rule = (use: Use, file: string) => string | undefined;

/** Every breach of the layer table in a checkout, as `file:line: cause`. */
export function checkLayers(checkout: string): string[] {
  const packages = join(checkout, "packages");
  return [
    ...members("packages", checkout).flatMap((member) => [
      ...manifestProblems(member).map(
        (problem) => `packages/${member.id}/package.json: ${problem}`,
      ),
      ...problemsIn(checkout, member, "src", (use, file) => packageProblem(member, use, file)),
      ...structureProblems(member),
    ]),
    ...members("apps", checkout).flatMap((member) =>
      problemsIn(checkout, member, "src", (use, file) => appProblem(packages, use, file)),
    ),
    ...[...members("packages", checkout), ...members("apps", checkout)].flatMap((member) =>
      problemsIn(checkout, member, "test", (use, file) => testProblem(packages, member, use, file)),
    ),
  ];
}

function manifestProblems({ id, manifest }: Member): string[] {
  if (!layers[id]) return ["has no layer. Add it to scripts/layers/table.ts."];
  return Object.keys(runtimeDependencies(manifest)).flatMap((name) => layerProblem(id, name) ?? []);
}

function problemsIn(checkout: string, { folder }: Member, part: string, rule: Rule): string[] {
  return globSync(`${part}/**/*.{ts,mts,js,mjs}`, { cwd: folder, exclude: ["**/node_modules"] })
    .sort()
    .map((name) => join(folder, name))
    .flatMap((file) =>
      findUses(file, readFileSync(file, "utf8")).flatMap((use) => {
        const problem = rule(use, file);
        return problem ? `${relative(checkout, file)}:${use.line}: ${problem}` : [];
      }),
    );
}

function packageProblem(member: Member, { kind, name }: Use, file: string): string | undefined {
  const { id, folder, manifest } = member;
  if (kind === "global" || isBuiltin(name)) {
    if (kind === "import" && !name.startsWith("node:")) return `write "node:${name}".`;
    if (!layers[id]?.pure || pureBuiltins.has(name)) return undefined;
    return `${id} does no I/O, so it may not use ${name}. Let a higher layer pass the data in.`;
  }
  if (name.startsWith(".")) {
    if (leadsInto(folder, file, name)) return undefined;
    return `${name} is outside the package. Import a sibling by its name.`;
  }
  const dependency = name.split("/", name.startsWith("@") ? 2 : 1).join("/");
  if (dependency === manifest.name) return undefined;
  const declared = dependency in runtimeDependencies(manifest);
  return (
    layerProblem(id, dependency) ??
    (declared ? undefined : `${dependency} is missing from the dependencies in package.json.`)
  );
}

function layerProblem(id: string, dependency: string): string | undefined {
  const allowed = layersBeneath(id);
  if (!dependency.startsWith(SCOPE) || allowed.has(dependency.slice(SCOPE.length)))
    return undefined;
  const list = [...allowed].sort().join(", ") || "none";
  return `${id} may not depend on ${dependency}. The layers beneath it: ${list}.`;
}

// A package's test data and generators are no part of the SDK, and the comparisons share them.
function appProblem(packages: string, { kind, name }: Use, file: string): string | undefined {
  const isPrivate = name.startsWith(".")
    ? leadsInto(packages, file, name) && !name.includes("/test/")
    : kind === "import" && name.startsWith(SCOPE) && isInternal(name);
  return isPrivate ? `${name} is not public. An app imports public entry points only.` : undefined;
}

function testProblem(
  packages: string,
  { folder }: Member,
  { name }: Use,
  file: string,
): string | undefined {
  if (!name.startsWith(".") || leadsInto(folder, file, name)) return undefined;
  if (!leadsInto(packages, file, name) || !name.includes("/src/")) return undefined;
  return `${name} is another package's source. Import that package by its name.`;
}

function leadsInto(folder: string, file: string, specifier: string): boolean {
  return resolve(dirname(file), specifier).startsWith(folder + sep);
}
