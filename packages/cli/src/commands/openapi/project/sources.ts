// What a project keeps in openapi/: the document, its overlays, the table of resources and the learned facts.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Facts } from "@planwright/rest";
import { readJsonIfPresent, visibleNames } from "../../../files.ts";
import { shown } from "../../../progress.ts";
import { isRecord } from "../../../project/settings.ts";
import type { Entry } from "../resources/entry.ts";

export const RESOURCES = "openapi/resources.json";
export const FACTS = "openapi/facts.json";
/** The creates that have been offered, so that an entry that the author removed stays removed. */
export const OFFERED = "openapi/offered.json";
export const OVERLAYS = "openapi/overlays";
export const DOCUMENTS = ["openapi/document.json", "openapi/document.yaml"] as const;

export interface Choices {
  readonly entries: ReadonlyMap<string, Entry>;
  readonly offered: readonly string[];
  readonly facts: ReadonlyMap<string, Facts>;
}

export const NO_CHOICES: Choices = { entries: new Map(), offered: [], facts: new Map() };

export function documentIn(root: string): string {
  const found = DOCUMENTS.map((name) => join(root, name)).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    `${shown(root)} has no ${DOCUMENTS.join(" or ")}. Start a project with \`planwright openapi DOCUMENT --out DIR\`.`,
  );
}

export async function overlaysIn(root: string): Promise<string[]> {
  const names = await visibleNames(join(root, OVERLAYS));
  return names
    .filter((name) => /\.(json|ya?ml)$/.test(name))
    .sort()
    .map((name) => join(root, OVERLAYS, name));
}

export async function readChoices(root: string): Promise<Choices> {
  const offered = await readJsonIfPresent(join(root, OFFERED));
  return {
    entries: await readTable<Entry>(join(root, RESOURCES), entryProblem),
    offered: Array.isArray(offered) ? offered : [],
    facts: await readTable<Facts>(join(root, FACTS)),
  };
}

async function readTable<T>(
  path: string,
  problemOf?: (entry: Record<string, unknown>) => string | undefined,
): Promise<Map<string, T>> {
  const table = (await readJsonIfPresent(path)) ?? {};
  if (!isRecord(table))
    throw new Error(`${shown(path)} must be an object, keyed by resource name.`);
  for (const [name, entry] of Object.entries(table)) {
    const problem = !/^[a-z0-9][a-z0-9_]*$/.test(name)
      ? "is not a resource's name. Use lower-case letters, digits and underscores"
      : isRecord(entry)
        ? problemOf?.(entry)
        : "must be an object";
    if (problem) throw new Error(`${shown(path)}: ${JSON.stringify(name)} ${problem}.`);
  }
  return new Map(Object.entries(table) as [string, T][]);
}

const OPERATIONS = ["create", "read", "update", "delete", "list"];

function entryProblem(entry: Record<string, unknown>): string | undefined {
  const stray = Object.keys(entry).find((key) => key !== "id" && !OPERATIONS.includes(key));
  if (stray) return `has the key "${stray}". The keys are ${OPERATIONS.join(", ")} and id`;
  if (typeof (entry.id ?? "") !== "string") return `needs a field's name as its "id"`;
  const wrong = OPERATIONS.find(
    (key, index) => (index < 2 || entry[key]) && !/^[A-Z]+ \//.test(String(entry[key])),
  );
  return wrong && `needs a method and a path as its "${wrong}", such as "GET /pools/{pool_name}"`;
}
