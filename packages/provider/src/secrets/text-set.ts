/** The offsets at which a part of a text starts and ends. */
export type Span = readonly [start: number, end: number];

/** Decides whether an occurrence counts, by what stands around it. */
export type Accept = (text: string, start: number, end: number) => boolean;

interface Node {
  label: string;
  /** Whether a member ends after `label`. */
  terminal: boolean;
  children: Map<number, Node> | undefined;
}

/** This much of a member's start is no coincidence. It also bounds the work at each offset. */
const CERTAIN_PREFIX = 256;
/** This much of a member's start counts where the text was cut off. */
const TRUNCATED_PREFIX = 12;
const TRUNCATION = /['"`]?(?:…|\.\.\.)/y;

/**
 * A radix tree of strings, which finds all of them in a text in one pass.
 *
 * Adding takes time in proportion to the string, and searching in proportion to the text, however
 * many members there are. Members can be added between searches.
 */
export class TextSet {
  readonly #root: Node = { label: "", terminal: false, children: undefined };

  add(member: string): void {
    let node = this.#root;
    for (let at = 0; at < member.length; ) {
      node.children ??= new Map();
      let child = node.children.get(member.charCodeAt(at));
      if (!child) {
        child = { label: member.slice(at), terminal: true, children: undefined };
        node.children.set(member.charCodeAt(at), child);
        return;
      }
      const shared = commonLength(child.label, member, at);
      if (shared < child.label.length) split(child, shared);
      node = child;
      at += shared;
    }
    node.terminal = true;
  }

  /** The longest accepted member at each offset. Spans may overlap. */
  find(text: string, accept: Accept): Span[] {
    const spans: Span[] = [];
    if (!this.#root.children) return spans;
    for (let start = 0; start < text.length; start++) {
      const end = this.#endOfMatch(text, start, accept);
      if (end === start) continue;
      spans.push([start, end]);
      start = Math.max(start, end - CERTAIN_PREFIX);
    }
    return spans;
  }

  #endOfMatch(text: string, start: number, accept: Accept): number {
    let end = start;
    let at = start;
    let node = this.#root.children?.get(text.charCodeAt(at));
    while (node) {
      const shared = commonLength(node.label, text, at);
      at += shared;
      if (shared < node.label.length) break;
      if (node.terminal && accept(text, start, at)) end = at;
      node = node.children?.get(text.charCodeAt(at));
    }
    if (at === end || at - start < TRUNCATED_PREFIX) return end;
    TRUNCATION.lastIndex = at;
    return at - start >= CERTAIN_PREFIX || TRUNCATION.test(text) ? at : end;
  }
}

function commonLength(label: string, text: string, from: number): number {
  let length = 0;
  while (length < label.length && label.charCodeAt(length) === text.charCodeAt(from + length))
    length++;
  return length;
}

function split(node: Node, length: number): void {
  const rest = { ...node, label: node.label.slice(length) };
  node.label = node.label.slice(0, length);
  node.terminal = false;
  node.children = new Map([[rest.label.charCodeAt(0), rest]]);
}
