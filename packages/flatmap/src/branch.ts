import { type Flatmap, refuse } from "./format.ts";

/** One key of a flatmap with its value. */
export interface Leaf {
  readonly key: string;
  readonly text: string;
}

/** The keys that start with one dotted path. */
export interface Branch {
  readonly key: string;
  /** Where the rest of each key in `below` starts. */
  readonly start: number;
  readonly below: Leaf[];
  own?: Leaf;
  children?: Map<string, Branch>;
}

export function rootOf(attributes: Flatmap): Branch {
  const below = Object.entries(attributes).map(([key, text]) =>
    typeof text === "string" ? { key, text } : refuse(`${quote(key)} must hold a string`),
  );
  return { key: "", start: 0, below };
}

/** Splits a branch by the next segment of its keys, once, and only when it is looked into. */
export function childrenOf(branch: Branch): ReadonlyMap<string, Branch> {
  if (branch.children !== undefined) return branch.children;
  const children = new Map<string, Branch>();
  for (const leaf of branch.below) {
    const dot = leaf.key.indexOf(".", branch.start);
    const end = dot === -1 ? leaf.key.length : dot;
    const segment = leaf.key.slice(branch.start, end);
    let child = children.get(segment);
    if (child === undefined) {
      child = { key: leaf.key.slice(0, end), start: end + 1, below: [] };
      children.set(segment, child);
    }
    if (dot === -1) child.own = leaf;
    else child.below.push(leaf);
  }
  branch.children = children;
  return children;
}

export function childOf(branch: Branch, segment: string): Branch | undefined {
  return childrenOf(branch).get(segment);
}

/** The key that counts a collection. Very old maps are counted as lists are. */
export function countOf(branch: Branch, kind: "list" | "set" | "tuple" | "map"): Leaf | undefined {
  return (kind === "map" ? childOf(branch, "%")?.own : undefined) ?? childOf(branch, "#")?.own;
}

/** Names a key in a message. */
export function quote(key: string): string {
  return `the flatmap key ${JSON.stringify(key)}`;
}
