// The resources of a project: those that its author has, and those that are new in the document.
import { placeholdersIn } from "@planwright/rest/internal";
import type { Api } from "../document/api.ts";
import { shapeOf } from "../document/api.ts";
import { BrokenReference } from "../document/tree.ts";
import { type Description, describe } from "../resources/describe.ts";
import { discover } from "../resources/discover.ts";
import { type Entry, LeftOut } from "../resources/entry.ts";
import { claim, literalsOf, resourceNames, wordsOf } from "../resources/names.ts";
import { type Choices, RESOURCES } from "./sources.ts";

export interface Catalog extends Choices {
  readonly descriptions: ReadonlyMap<string, Description>;
  readonly added: readonly string[];
  /** The reason, by path or by entry. */
  readonly leftOut: ReadonlyMap<string, string>;
}

export function catalogOf(api: Api, choices: Choices): Catalog {
  const { found, leftOut } = discover(api);
  const entries = new Map(choices.entries);
  const keyOf = ({ create }: Entry) => shapeOf(create);
  const known = new Set([...choices.offered, ...[...entries.values()].map(keyOf)]);
  const taken = new Set(entries.keys());
  const common = commonWords(found.map(({ create }) => pathOf(create)));
  // The shortest path gets the shortest name, whatever the document's order.
  const rank = ({ create, read }: Entry) =>
    `${String(literalsOf(pathOf(create)).length).padStart(3, "0")} ${pathOf(create)} ${read}`;
  const fresh = found
    .filter((entry) => !known.has(keyOf(entry)))
    .sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
  const added = fresh.map((entry) => {
    const names = resourceNames(pathOf(entry.create), common);
    // An object that can be read by its id or by its name is two resources.
    const isTwin = fresh.some((other) => other !== entry && other.create === entry.create);
    const key = wordsOf(placeholdersIn(entry.read).at(-1) ?? "");
    const name = claim(taken, isTwin && key ? [...names, `${names[0]}_by_${key}`] : names);
    entries.set(name, entry);
    return name;
  });

  const sorted = new Map([...entries].sort(([a], [b]) => (a < b ? -1 : 1)));
  const used = new Set(
    [...entries.values()].flatMap((entry) =>
      [entry.read, entry.delete ?? ""].map((each) => shapeOf(pathOf(each))),
    ),
  );
  for (const path of leftOut.keys()) if (used.has(shapeOf(path))) leftOut.delete(path);
  const descriptions = new Map<string, Description>();
  for (const [name, entry] of sorted) {
    try {
      descriptions.set(name, { ...describe(api, entry), facts: choices.facts.get(name) });
    } catch (error) {
      if (!(error instanceof LeftOut || error instanceof BrokenReference)) throw error;
      leftOut.set(`${name}, of ${RESOURCES}`, error.message);
    }
  }
  const offered = [...new Set([...choices.offered, ...found.map(keyOf)])].sort();
  return { ...choices, entries: sorted, offered, descriptions, added: added.sort(), leftOut };
}

function pathOf(request: string): string {
  return request.slice(request.indexOf(" ") + 1);
}

/** How many words all these paths start with before their first parameter, the last such word aside. */
function commonWords(paths: readonly string[]): number {
  const heads = paths.map((path) => literalsOf(path.split("{")[0] as string).slice(0, -1));
  const [first = []] = heads;
  const differs = first.findIndex((word, index) => heads.some((head) => head[index] !== word));
  return differs < 0 ? first.length : differs;
}
