// Reads as much of HCL as a schema can judge: blocks, literals, and the names that expressions use.
import { normalizeText, numberValue, type Value } from "@planwright/types";
import { hclLanguage } from "codemirror-lang-hcl";

type Node = ReturnType<typeof hclLanguage.parser.parse>["topNode"];

/** `at` is an offset into the file. */
export type Expression = { readonly at: number } & (
  | { readonly kind: "literal"; readonly value: Value }
  | { readonly kind: "tuple"; readonly elements: readonly Expression[] }
  | { readonly kind: "object"; readonly entries: ReadonlyMap<string, Expression> }
  | { readonly kind: "computed"; readonly text: string }
);

export interface Block {
  readonly at: number;
  readonly type: string;
  readonly labels: readonly string[];
  readonly attributes: ReadonlyMap<string, Expression>;
  readonly blocks: readonly Block[];
}

/** A reference such as `acme_site.a.name`, or a call such as `provider::acme::join(…)`. */
export interface Use {
  readonly at: number;
  readonly kind: "reference" | "call";
  readonly names: readonly string[];
  /** How many arguments a call has, unless it spreads a list. */
  readonly count?: number;
}

export interface HclFile {
  /** Where the first syntax error is. */
  readonly errorAt: number | undefined;
  readonly blocks: readonly Block[];
  readonly uses: readonly Use[];
}

/**
 * The grammar refuses keywords as names, exponents after whole numbers, and names beyond ASCII, all of
 * which HCL takes. It gets stand-ins of the same length, and all text is read from the source.
 */
function withStandIns(source: string): string {
  return source
    .replace(
      /(?<=\.)(for|in|if|null|true|false)\b|\b(for|in|if|null|true|false)(?= *=[^=>])/g,
      (word) => word.toUpperCase(),
    )
    .replace(/(?<=\d)[eE][+-]?(?=\d)/g, (exponent) => "0".repeat(exponent.length))
    .replace(/[\u0080-\uffff]/g, "_");
}

export function parseHcl(source: string): HclFile {
  const textOf = (node: Node | null) => (node ? source.slice(node.from, node.to) : "");
  const tree = hclLanguage.parser.parse(withStandIns(source));
  let errorAt: number | undefined;
  const uses: Use[] = [];
  tree.iterate({
    enter({ type, node, from: at }) {
      if (type.isError) errorAt ??= at;
      if (type.name === "FunctionCall") {
        const [callee = ""] = textOf(node).split("(", 1);
        const given = node.getChild("FunctionArguments");
        const count = given?.getChild("Ellipsis")
          ? undefined
          : (given?.getChildren("Expression").length ?? 0);
        uses.push({ at, kind: "call", names: callee.trim().split("::"), count });
      }
      if (type.name === "VariableExpr") {
        const names = [textOf(node)];
        for (let next = node.nextSibling; next; next = next.nextSibling) {
          if (next.name === "GetAttr") names.push(textOf(next.lastChild));
          else if (next.name !== "Index") break;
        }
        uses.push({ at, kind: "reference", names });
      }
    },
  });

  const keyOf = (node: Node | null): string | undefined =>
    /^[\w-]+$/.test(textOf(node)) ? textOf(node) : stringIn(textOf(node));

  const expressionOf = (node: Node): Expression => {
    const at = node.from;
    const value = literalIn(textOf(node));
    if (value !== undefined) return { at, kind: "literal", value };
    const only = node.firstChild?.nextSibling ? null : node.getChild("CollectionValue")?.firstChild;
    if (only?.name === "Tuple") {
      return { at, kind: "tuple", elements: only.getChildren("Expression").map(expressionOf) };
    }
    const computed = { at, kind: "computed", text: textOf(node) } as const;
    if (only?.name !== "Object") return computed;
    const entries = new Map<string, Expression>();
    for (const each of only.getChildren("ObjectElem")) {
      const [key, entry] = [keyOf(each.getChild("ObjectKey")), each.getChild("Expression")];
      if (key === undefined || !entry) return computed;
      entries.set(key, expressionOf(entry));
    }
    return { at, kind: "object", entries };
  };

  const blockOf = (node: Node): Block => {
    const body = node.getChild("Body");
    const attributes = (body?.getChildren("Attribute") ?? []).flatMap((each) => {
      const value = each.getChild("Expression");
      return value ? [[textOf(each.firstChild), expressionOf(value)] as const] : [];
    });
    return {
      at: node.from,
      type: textOf(node.getChild("BlockType")),
      labels: node.getChildren("BlockLabel").map((label) => keyOf(label) ?? ""),
      attributes: new Map(attributes),
      blocks: (body?.getChildren("Block") ?? []).map(blockOf),
    };
  };
  return { errorAt, uses, blocks: blockOf(tree.topNode).blocks };
}

function literalIn(text: string): Value | undefined {
  if (text === "null") return null;
  if (text === "true" || text === "false") return text === "true";
  return numberIn(text) ?? stringIn(text);
}

export function numberIn(text: string): Value | undefined {
  return /^-?\d+(\.\d+)?([eE][+-]?\d{1,3})?$/.test(text) ? numberValue(text) : undefined;
}

/** A quoted string with no template in it, which is then JSON too. */
function stringIn(text: string): string | undefined {
  if (!text.startsWith('"') || /[$%]\{/.test(text)) return undefined;
  try {
    return normalizeText(JSON.parse(text));
  } catch {
    return undefined;
  }
}
