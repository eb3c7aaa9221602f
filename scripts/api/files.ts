import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Api } from "./model.ts";
import { renderIndex, renderReference } from "./reference.ts";
import { formatSignatures } from "./signatures.ts";

/** The text of every reference page, by its path in the checkout. */
export function apiFiles(apis: readonly Api[]): Map<string, string> {
  const show = formatSignatures(apis);
  const files = new Map([["docs/api/README.md", renderIndex(apis)]]);
  for (const api of apis) {
    files.set(`docs/api/${api.member.id}.md`, renderReference(api, show));
  }
  return files;
}

/** The paths among `files` whose text in the checkout is missing or different. */
export function staleFiles(checkout: string, files: ReadonlyMap<string, string>): string[] {
  return [...files.keys()].filter((path) => {
    const file = join(checkout, path);
    return !existsSync(file) || readFileSync(file, "utf8") !== files.get(path);
  });
}
