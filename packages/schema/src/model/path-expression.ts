import type { Decimal, Json, Path, PathStep } from "@planwright/types";
import { defineNode, elementOf, fieldsOf, type SchemaNode } from "./node.ts";
import { childNode } from "./walk.ts";

type Opaque = string | number | boolean | bigint | Decimal;

type Below<T> = unknown extends T ? string : Json extends T ? string : Inside<NonNullable<T>> | "";

type Inside<T> = T extends Opaque
  ? never
  : T extends readonly (infer Element)[]
    ? `[${number | "*"}]${Below<Element>}`
    : string extends keyof T
      ? `[${`"${string}"` | "*"}]${Below<T[keyof T]>}`
      : { [Name in keyof T & string]-?: `.${Name}${Below<T[Name]>}` }[keyof T & string];

type Undotted<Text> = Text extends `.${infer Rest}` ? Rest : Text;

/** Every path into `T`, written as in a configuration: `pools[0].id`, `routes["a"]`, `pools[*]`. */
export type PathOf<T> = unknown extends T
  ? string
  : string extends keyof T
    ? string
    : Undotted<Inside<NonNullable<T>>>;

type Member<T, Name> = Name extends keyof NonNullable<T> ? NonNullable<T>[Name] : unknown;
type Item<T> =
  NonNullable<T> extends readonly (infer Element)[]
    ? Element
    : NonNullable<T>[keyof NonNullable<T>];

/** The type of the value at a path into `T`. */
export type ValueAt<T, Text extends string> = string extends Text
  ? unknown
  : Text extends ""
    ? T
    : Text extends `["${string}"]${infer Rest}`
      ? ValueAt<Item<T>, Undotted<Rest>>
      : Text extends `[${string}]${infer Rest}`
        ? ValueAt<Item<T>, Undotted<Rest>>
        : Text extends `${infer Head}[${infer Rest}`
          ? ValueAt<ValueAt<T, Head>, `[${Rest}`>
          : Text extends `${infer Head}.${infer Rest}`
            ? ValueAt<Member<T, Head>, Rest>
            : Member<T, Text>;

/** A step of a path that may stand for every element. */
export type Selector = PathStep | { readonly kind: "all" };

const segment = /\.?([^.[\]]+)|\[(\d+|\*|"(?:[^"\\]|\\.)*")\]/y;

export interface ParsedPath {
  /** The nodes that it passes: the start first and its target last. */
  readonly nodes: readonly SchemaNode[];
  readonly selectors: readonly Selector[];
  /** The rest of a path that goes on inside a dynamic value, where the schema says nothing. */
  readonly members: readonly Selector[];
}

const anything = defineNode({ kind: "dynamic" });

/** A path inside JSON, such as `users[*].token`. */
export function parseMembers(text: string): readonly Selector[] {
  return parsePath(anything, text).members;
}

/** Reads as much of `text` as the schema has. `problem` says why it stopped early. */
function read(start: SchemaNode, text: string): ParsedPath & { readonly problem?: string } {
  const nodes = [start];
  const selectors: Selector[] = [];
  const members: Selector[] = [];
  const parsed = { nodes, selectors, members };
  let node = start;
  for (let offset = 0; offset < text.length; offset = segment.lastIndex) {
    segment.lastIndex = offset;
    const match = segment.exec(text);
    if (!match) return { ...parsed, problem: `it cannot be read from "${text.slice(offset)}"` };
    const selector = selectorFor(node, match[1] ?? match[2] ?? "");
    if (node.structure.kind === "dynamic") {
      members.push(selector);
      continue;
    }
    const child = selector.kind === "all" ? elementOf(node) : childNode(node, selector);
    if (!child) {
      const names = fieldsOf(node).map((field) => field.name);
      const offer = names.length > 0 ? ` (there are: ${names.join(", ")})` : "";
      return { ...parsed, problem: `the schema has nothing at "${match[0]}"${offer}` };
    }
    selectors.push(selector);
    nodes.push(child);
    node = child;
  }
  return parsed;
}

function selectorFor({ structure }: SchemaNode, word: string): Selector {
  if (word === "*") return { kind: "all" };
  const name = word.startsWith('"') ? unquote(word) : word;
  if (structure.kind === "map" || (structure.kind === "dynamic" && !/^\d+$/.test(word)))
    return { kind: "key", key: name };
  if (structure.kind === "object" || !/^\d+$/.test(word)) return { kind: "attribute", name };
  return { kind: structure.kind === "set" ? "element" : "index", index: Number(word) };
}

function unquote(word: string): string {
  try {
    return JSON.parse(word);
  } catch {
    return word.slice(1, -1);
  }
}

export function parsePath(start: SchemaNode, text: string): ParsedPath {
  const { problem, ...parsed } = read(start, text);
  if (problem) throw new Error(`The path "${text}" is wrong: ${problem}.`);
  return parsed;
}

/** The nearest real place to `text`, below `base`. A wrong path must not hide the error it is for. */
export function locate(root: SchemaNode, base: Path, text: string): Path {
  const start = base.reduce<SchemaNode | undefined>(
    (node, step) => node && childNode(node, step),
    root,
  );
  const path = [...base];
  for (const selector of start ? read(start, text).selectors : []) {
    if (selector.kind === "all") break;
    path.push(selector);
  }
  return path;
}

export function selects(selector: Selector, step: PathStep): boolean {
  switch (selector.kind) {
    case "all":
      return true;
    case "attribute":
      return step.kind === "attribute" && step.name === selector.name;
    case "key":
      return step.kind === "key" && step.key === selector.key;
    case "index":
    case "element":
      return "index" in step && step.index === selector.index;
    default:
      return selector satisfies never;
  }
}
