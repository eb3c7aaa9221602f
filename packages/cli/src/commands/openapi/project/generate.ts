import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { columns } from "../../../command.ts";
import { jsonText, readIfPresent, visibleNames, writeFiles } from "../../../files.ts";
import type { Api } from "../document/api.ts";
import type { Catalog } from "./catalog.ts";
import { connectionFile } from "./connection.ts";
import { examplePath, examplesOf, typeName } from "./examples.ts";
import { FACTS, OFFERED, RESOURCES } from "./sources.ts";
import { GENERATED, resourceFile, tableFile } from "./typescript.ts";

/** Contents by path in the project. Undefined removes the file. */
export type Updates = Map<string, string | undefined>;

/** What has to change in a project at `root` for it to match the catalog. */
export async function updatesFor(
  root: string,
  provider: string,
  api: Api,
  catalog: Catalog,
): Promise<Updates> {
  const { descriptions, entries, offered, facts, added } = catalog;
  const wanted: Updates = new Map([
    ...(await visibleNames(join(root, GENERATED, "resources"))).map(
      (name) => [`${GENERATED}/resources/${name}`, undefined] as const,
    ),
    ...[...descriptions].map(
      ([name, each]) => [`${GENERATED}/resources/${name}.ts`, resourceFile(each)] as const,
    ),
    [`${GENERATED}/resources.ts`, tableFile([...descriptions.keys()])],
    [`${GENERATED}/connection.ts`, connectionFile(api.tree, provider)],
    [OFFERED, jsonText(offered)],
  ]);
  // These two may have been edited, and keep their layout until their content changes.
  if (added.length > 0 || !existsSync(join(root, RESOURCES)))
    wanted.set(RESOURCES, jsonText(Object.fromEntries(entries)));
  const saved = await readIfPresent(join(root, FACTS));
  const sorted = jsonText(Object.fromEntries([...facts].sort(([a], [b]) => (a < b ? -1 : 1))));
  if (saved === undefined || jsonText(JSON.parse(saved)) !== jsonText(Object.fromEntries(facts)))
    wanted.set(FACTS, sorted);

  const examples = examplesOf(provider, descriptions);
  for (const name of descriptions.keys()) {
    const path = examplePath(provider, name);
    const isNew = !existsSync(join(root, GENERATED, "resources", `${name}.ts`));
    if (isNew && !existsSync(join(root, path))) wanted.set(path, examples.get(path));
  }
  for (const [path, content] of wanted) {
    // Git may have checked the file out with Windows line ends.
    if ((await readIfPresent(join(root, path)))?.replaceAll("\r\n", "\n") === content)
      wanted.delete(path);
  }
  return wanted;
}

export async function applyUpdates(root: string, updates: Updates): Promise<void> {
  for (const [path, content] of updates) {
    await (content === undefined
      ? rm(join(root, path), { force: true })
      : writeFiles(root, [[path, content]]));
  }
}

/** What was found, and what was left out and why. */
export function summaryOf(
  provider: string,
  { descriptions, entries, added, leftOut }: Catalog,
): string {
  const table = (title: string, rows: (readonly [string, string])[]) =>
    rows.length > 0 ? [`${title}\n${columns(rows)}\n`] : [];
  const printable = (text: string) => text.replace(/\p{Cc}/gu, " ");
  return [
    ...table(
      "New resources:",
      added.map((name) => [typeName(provider, name), printable(entries.get(name)?.create ?? "")]),
    ),
    ...table(
      "Left out:",
      [...leftOut].map(([what, why]) => [printable(what), printable(why)]),
    ),
    `The provider has ${descriptions.size} resource${descriptions.size === 1 ? "" : "s"}.`,
  ].join("\n");
}
