/** A fenced block of code. */
export interface CodeBlock {
  readonly language: string;
  /** The line of the page that holds the first line of code, from 1. */
  readonly line: number;
  readonly code: string;
}

/** A link's target and the line that it stands on. */
export interface Link {
  readonly target: string;
  readonly line: number;
}

/** What the checks need to know of a page. */
export interface Page {
  readonly blocks: readonly CodeBlock[];
  readonly links: readonly Link[];
  readonly anchors: readonly string[];
}

const FENCED = /^([ \t]*)(`{3,}|~{3,})([\w-]*)[^\n`]*\n(.*?)^[ \t]*\2[`~]*[ \t]*$/gms;

/** Finds the code blocks of a page, and the links and headings outside them. */
export function parsePage(markdown: string): Page {
  const text = markdown.replaceAll("\r\n", "\n");
  const blocks = [...text.matchAll(FENCED)].map((match) => {
    const [, indent = "", , language = "", code = ""] = match;
    const line = lineAt(text, match.index) + 1;
    return { language, line, code: code.replace(new RegExp(`^${indent}`, "gm"), "") };
  });
  const prose = text.replace(FENCED, (block) => block.replace(/[^\n]/g, ""));
  const headings = [...prose.matchAll(/^#{1,6} +(.+)$/gm)].map(([, title = ""]) => title);
  const plain = prose.replace(/(`+).+?\1/g, "code");
  const links = [...plain.matchAll(/\]\(([^)\s]+)[^)]*\)|^\[[^\]^]+\]: +(\S+)/gm)].map((match) => ({
    target: match[1] ?? match[2] ?? "",
    line: lineAt(plain, match.index),
  }));
  return { blocks, links, anchors: headingAnchors(headings) };
}

/** The anchors that GitHub gives a page's headings, which number repeats. */
export function headingAnchors(headings: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return headings.map((heading) => {
    const slug = heading
      .trim()
      .toLowerCase()
      .replace(/\]\([^)]*\)/g, "")
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-");
    const count = counts.get(slug) ?? 0;
    counts.set(slug, count + 1);
    return count === 0 ? slug : `${slug}-${count}`;
  });
}

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split("\n").length;
}
