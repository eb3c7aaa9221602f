import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Page, parsePage } from "../../scripts/lib/markdown.ts";
import { root } from "../../scripts/lib/paths.mjs";
import { docBlocks, docExample, examplesFolder } from "./examples.ts";

/** Compiles every TypeScript block of `pages` as its own module, and gives the compiler's errors. */
export function compileExamples(pages: readonly string[]): string {
  const pageOf = new Map(
    pages.flatMap((page) => docBlocks(page).map((_, i) => [basename(docExample(page, i)), page])),
  );
  const config = {
    extends: join(root, "tsconfig.json"),
    compilerOptions: { moduleDetection: "force", declaration: false, declarationMap: false },
    files: [...pageOf.keys()],
    include: [],
  };
  writeFileSync(join(examplesFolder(), "tsconfig.json"), JSON.stringify(config));
  const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, "--pretty", "false"], {
    cwd: examplesFolder(),
    encoding: "utf8",
  });
  if (status === 0) return "";
  return `${stdout}${stderr}\n`.replace(
    /^(\S+)\((\d+),\d+\)/gm,
    (_, file, line) => `${pageOf.get(file) ?? file}:${line}`,
  );
}

/** The relative links of a page that lead to no file, or to no heading in it. */
export function brokenLinks(page: string): string[] {
  const file = resolve(root, page);
  return read(file)
    .links.filter(({ target }) => !/^[a-z][a-z+.-]*:/i.test(target) && !resolves(file, target))
    .map(({ target, line }) => `${page}:${line}: ${target}`);
}

function resolves(from: string, target: string): boolean {
  const [path, anchor] = decodeURI(target).split("#");
  const file = path ? resolve(dirname(from), path) : from;
  if (!existsSync(file)) return false;
  return !anchor || !file.endsWith(".md") || read(file).anchors.includes(anchor);
}

const pages = new Map<string, Page>();

/** Parsed once, since a reference page has hundreds of links to itself. */
function read(file: string): Page {
  const page = pages.get(file) ?? parsePage(readFileSync(file, "utf8"));
  pages.set(file, page);
  return page;
}
