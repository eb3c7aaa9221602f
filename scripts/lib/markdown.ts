import GithubSlugger from "github-slugger";
import { fromMarkdown } from "mdast-util-from-markdown";
import { toString as textOf } from "mdast-util-to-string";
import { visit } from "unist-util-visit";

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

/** Finds the code blocks of a page, and the links and headings outside them. */
export function parsePage(markdown: string): Page {
  const blocks: CodeBlock[] = [];
  const links: Link[] = [];
  const headings: string[] = [];
  visit(fromMarkdown(markdown), (node) => {
    const line = node.position?.start.line ?? 0;
    if (node.type === "code") {
      blocks.push({ language: node.lang ?? "", line: line + 1, code: `${node.value}\n` });
    } else if (node.type === "heading") {
      headings.push(textOf(node));
    } else if ("url" in node) {
      links.push({ target: node.url, line });
    }
  });
  return { blocks, links, anchors: headingAnchors(headings) };
}

/** The anchors that GitHub gives a page's headings, which number repeats. */
export function headingAnchors(headings: readonly string[]): string[] {
  const slugger = new GithubSlugger();
  return headings.map((heading) => slugger.slug(heading));
}
