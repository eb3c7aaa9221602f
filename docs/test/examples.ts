import {
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type CodeBlock, parsePage } from "../../scripts/lib/markdown.ts";
import { root } from "../../scripts/lib/paths.mjs";
import { members } from "../../scripts/lib/workspace.mjs";

/** Every Markdown page of the manual and the packages, as a path from the root. */
export function docPages(): string[] {
  const patterns = ["*.md", "docs/**/*.md", "{packages,apps}/*/README.md"];
  return globSync(patterns, { cwd: root })
    .map((page) => page.replaceAll("\\", "/"))
    .sort();
}

/** The blocks of one language on a page such as `"docs/resources.md"`. */
export function docBlocks(page: string, language = "ts"): CodeBlock[] {
  const names = language === "ts" ? ["ts", "typescript"] : [language];
  const { blocks } = parsePage(readFileSync(resolve(root, page), "utf8"));
  return blocks.filter((block) => names.includes(block.language));
}

/**
 * Writes a page's TypeScript block, counted from 0, to a module that can import every package, and
 * gives its path. `node --conditions=planwright-source PATH` runs it with no build.
 */
export function docExample(page: string, index: number): string {
  const blocks = docBlocks(page);
  const block = blocks[index];
  if (!block)
    throw new Error(`${page} has ${blocks.length} ts blocks, so none has index ${index}.`);
  const file = join(examplesFolder(), `${page.replace(/\W/g, "-")}-${index}.ts`);
  // Padded, so that a line in an error or a stack trace is the line of the page.
  writeFileSync(file, "\n".repeat(block.line - 1) + block.code);
  return file;
}

// Inside the checkout, where the root's dependencies resolve, and ignored by git.
const scratch = join(root, "dist", "examples");

let folder: string | undefined;

/** A project that has the workspace's members and the root's dependencies installed. */
export function examplesFolder(): string {
  if (folder) return folder;
  mkdirSync(scratch, { recursive: true });
  folder = mkdtempSync(join(scratch, "run-"));
  for (const member of [...members("packages"), ...members("apps")]) {
    const link = join(folder, "node_modules", member.manifest.name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(member.folder, link, "junction");
  }
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }\n');
  return folder;
}
