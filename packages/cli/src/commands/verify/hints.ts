import type { Type, Value } from "@planwright/types";
import { collectionOf } from "../../probe/candidates.ts";
import type { Hints } from "../../probe/sampler.ts";
import type { Block, Expression } from "../docs/validate/hcl.ts";
import { blocksIn } from "./workspace.ts";

/** The literals that examples assign to each argument's name, alone or in a collection. */
export type Examples = ReadonlyMap<string, ReadonlySet<Value>>;

const MOST_EXAMPLES = 20;

export async function readExamples(directories: readonly string[]): Promise<Examples> {
  const examples = new Map<string, Set<Value>>();
  const add = (name: string, expression: Expression): void => {
    if (expression.kind === "literal")
      examples.set(name, (examples.get(name) ?? new Set()).add(expression.value));
    else if (expression.kind === "tuple") for (const each of expression.elements) add(name, each);
    else if (expression.kind === "object")
      for (const [key, each] of expression.entries) add(key, each);
  };
  const visit = ({ attributes, blocks }: Block): void => {
    for (const [name, expression] of attributes) add(name, expression);
    blocks.forEach(visit);
  };
  for (const directory of directories) (await blocksIn(directory, true)).forEach(visit);
  return examples;
}

/** The stored objects' values first, then the examples'. */
export function hintsFrom(examples: Examples, stored: readonly Value[]): Hints {
  return ({ name, member, valueIn }) => {
    if (member.kind !== "attribute") return [];
    const literals = [...(examples.get(name.split(".").at(-1) ?? "") ?? [])].slice(
      0,
      MOST_EXAMPLES,
    );
    return [...stored.map(valueIn), ...literals.flatMap((each) => valuesFrom(each, member.type))];
  };
}

function valuesFrom(literal: Value, type: Type): Value[] {
  if (!("element" in type)) return typeof literal === type.kind ? [literal] : [];
  return valuesFrom(literal, type.element).map((each) => collectionOf(type.kind, [each]));
}
