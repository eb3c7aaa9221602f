import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { root } from "../lib/paths.mjs";
import type { Api, Item } from "./model.ts";

/** Gives an item's declaration as it is shown. */
export type Show = (item: Item) => string;

const SEPARATOR = "// next declaration";

/** Wraps all declarations as the source is wrapped, in one run of the formatter. */
export function formatSignatures(apis: readonly Api[]): Show {
  const items = apis.flatMap((api) => api.modules).flatMap((module) => module.items);
  const biome = fileURLToPath(import.meta.resolve("@biomejs/biome/bin/biome"));
  const formatted = execFileSync(
    process.execPath,
    [biome, "format", "--stdin-file-path=api.d.ts"],
    {
      cwd: root,
      input: items.map((item) => item.signature).join(`\n${SEPARATOR}\n`),
      encoding: "utf8",
      maxBuffer: Number.POSITIVE_INFINITY,
    },
  ).split(SEPARATOR);
  return (item) =>
    (formatted[items.indexOf(item)] ?? "").replace(/^(export )?(declare )?/gm, "").trim();
}
