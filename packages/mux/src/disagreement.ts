import type { RpcResponse } from "@planwright/protocol";
import { formatType, parseType } from "@planwright/types";
import { type Diagnostics, errorDiagnostic } from "./diagnostics.ts";

type Schema = RpcResponse<"getProviderSchema">["provider"];
type Block = NonNullable<NonNullable<Schema>["block"]>;

const NESTINGS = ["invalid", "single", "list", "set", "map", "group"];

/** An error that lists where two schemas of one block differ in more than their wording. */
export function disagreement(
  block: string,
  own: Schema,
  child: Schema,
  executable: string,
): Diagnostics {
  const [here, there] = [new Map(outline(own?.block)), new Map(outline(child?.block))];
  const lines = [...new Set([...here.keys(), ...there.keys()])].sort().flatMap((path) => {
    const [mine = "absent", theirs = "absent"] = [here.get(path), there.get(path)];
    // Go calls an argument required or optional by whether its environment variable is set, so
    // optional is the only answer that suits every user. The child still checks it.
    const agree = mine === theirs || mine === theirs.replace(/^required/, "optional");
    return agree ? [] : `  ${path}\n    here:  ${mine}\n    there: ${theirs}`;
  });
  if (lines.length === 0) return [];
  const detail =
    `This provider and ${executable} both get the ${block} block, so they must describe it alike. ` +
    `Change the schema here to match:\n\n${lines.join("\n")}`;
  return [errorDiagnostic(`The ${block} schemas disagree`, detail)];
}

/** Each member's dotted path, with its description in a few words. */
function* outline(
  block: Pick<Block, "attributes" | "blockTypes"> | undefined,
  prefix = "",
): Iterable<[string, string]> {
  const words = (...all: unknown[]) => all.filter(Boolean).join(" ");
  for (const { name, type, nestedType, required, sensitive } of block?.attributes ?? []) {
    const form = nestedType
      ? `${NESTINGS[nestedType.nesting ?? 0]} nested attribute`
      : formatType(parseType(type));
    yield [
      prefix + name,
      words(required ? "required" : "optional", sensitive && "sensitive", form),
    ];
    yield* outline(nestedType, `${prefix}${name}.`);
  }
  for (const { typeName, nesting = 0, minItems, maxItems, block: inner } of block?.blockTypes ??
    []) {
    const bounds = [minItems && `(at least ${minItems})`, maxItems && `(at most ${maxItems})`];
    yield [prefix + typeName, words(NESTINGS[nesting], "block", ...bounds)];
    yield* outline(inner, `${prefix}${typeName}.`);
  }
}
