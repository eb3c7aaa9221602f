import { SourceMap, type SourceMapPayload, type SourceMapping } from "node:module";
import { relative, resolve } from "node:path";

/** For each line of a bundle, the index of its file and its line there. Zero for Bun's own lines. */
export interface LineTable {
  readonly files: readonly string[];
  readonly lines: readonly (0 | readonly [file: number, line: number])[];
}

/**
 * Bun does not follow a source map when it compiles a bundle, so the executable maps its own stacks.
 * It gets lines and no source text, and its paths start at `root` or at a package's name.
 */
export function lineTable(
  code: string,
  map: SourceMapPayload,
  from: string,
  root: string,
): LineTable {
  const sourceMap = new SourceMap(map);
  const indexes = new Map(map.sources.map((source, index) => [source, index]));
  const lines = code.split("\n").map((text, line) => {
    // An unmapped start of a line belongs with the rest of it, not with the line before.
    const entry = [text.search(/\S/), text.length]
      .map((column) => sourceMap.findEntry(line, column) as SourceMapping)
      .find(({ generatedLine }) => generatedLine === line);
    return entry ? ([indexes.get(entry.originalSource) ?? 0, entry.originalLine + 1] as const) : 0;
  });
  const files = map.sources.map((source) =>
    relative(root, resolve(from, source ?? ""))
      .replaceAll("\\", "/")
      .replace(/^.*node_modules\/|^(\.\.\/)+/, ""),
  );
  return { files, lines };
}
