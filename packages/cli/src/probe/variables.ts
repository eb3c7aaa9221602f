// A default that comes from the environment looks like a constant until its variable is set.
import { readFile } from "node:fs/promises";
import type { ProviderSchema } from "../schema/model.ts";

/** Names with a value each. A value suits a string or a number, and gives its name away. */
export type Variables = Readonly<Record<string, string>>;

const FIRST_VALUE = 710_000;
const LONGEST_NAME = 48;
/** An environment may hold about 1 MB on macOS. */
const MOST_VARIABLES = 10_000;
/** These would change how a plugin runs. */
const RESERVED = /^(TF|PLUGIN|PLANWRIGHT|BUN|NODE|LD|DYLD|GRPC|HTTPS?|SSL)_/;

/**
 * The variables that a provider may read: those that its descriptions name, and the words in its
 * executable that start like its types. Go stores strings with nothing between them, so every
 * beginning of such a word is taken.
 */
export async function likelyVariables(
  executable: string,
  schema: ProviderSchema,
): Promise<Variables> {
  const names = new Set<string>(JSON.stringify(schema).match(/\b[A-Z][A-Z\d]*_[A-Z\d_]+/g));
  const bytes = await readFile(executable);
  const types = Object.keys({ ...schema.resources, ...schema.dataSources });
  for (const start of new Set(types.map((type) => type.slice(0, 4).toUpperCase()))) {
    for (let at = bytes.indexOf(start); at !== -1; at = bytes.indexOf(start, at + 1)) {
      const word = /^[A-Z\d_]*/.exec(bytes.toString("latin1", at, at + LONGEST_NAME))?.[0] ?? "";
      const first = word.indexOf("_") + 2;
      for (let end = first; first > 1 && end <= word.length; end++) names.add(word.slice(0, end));
    }
  }
  const usable = [...names].filter((name) => !RESERVED.test(name)).slice(0, MOST_VARIABLES);
  return Object.fromEntries(usable.map((name, index) => [name, String(FIRST_VALUE + index)]));
}

/** The variable that a value came from. */
export function variableBehind(variables: Variables, value: unknown): string | undefined {
  const isMark = typeof value === "string" || typeof value === "number";
  return isMark ? Object.keys(variables)[Number(value) - FIRST_VALUE] : undefined;
}
