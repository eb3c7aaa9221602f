import { existsSync, globSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { Member } from "../lib/workspace.mjs";
import { findCircles } from "./circles.ts";
import { findUses } from "./uses.ts";

/** The circles that are real recursion, each by its files in order. */
const recursions = new Set([
  // Comparing two sets pairs their elements, and pairing compares them.
  "plan: compare/matches.ts, compare/pair-elements.ts, compare/sets/by-content.ts",
  // A field's options have hooks that take a ResourceData, which is typed by those options.
  "legacy: schema/resource-data.ts, schema/schema.ts",
]);

/** What is wrong inside a package: an import circle, or an internal entry that does not name its exports. */
export function structureProblems({ id, folder }: Member): string[] {
  const source = join(folder, "src");
  const textOf = (file: string): string => readFileSync(join(source, file), "utf8");
  const importsOf = (file: string): string[] =>
    findUses(file, textOf(file)).flatMap(({ name }) =>
      name.startsWith(".") ? posix.join(file, "..", name) : [],
    );
  const files = globSync("**/*.ts", { cwd: source }).map((file) => file.replaceAll("\\", "/"));
  const problems = findCircles(new Map(files.map((file) => [file, importsOf(file)])))
    .map((circle) => `${id}: ${circle.join(", ")}`)
    .filter((circle) => !recursions.has(circle))
    .map(
      (circle) =>
        `packages/${circle} import one another. Move what they share into a file of its own.`,
    );
  if (existsSync(join(source, "internal.ts")) && /^export \* from/m.test(textOf("internal.ts")))
    problems.push(`packages/${id}/src/internal.ts has export *. Name what siblings need.`);
  return problems;
}
