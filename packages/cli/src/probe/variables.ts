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
const RESERVED =
  /^((TF|PLUGIN|PLANWRIGHT|BUN|NODE|LD|DYLD|GRPC|HTTPS?|SSL)_|GO(DEBUG|GC|M|TRACE)|(PATH|TMPDIR|TEMP|SYSTEMROOT)$)/;
/** How many letters of a name are looked for. */
const STEM = 4;
const LONGEST_PREFIX = 12;

/**
 * The variables that a provider may read: those that its descriptions name, and the words in its
 * executable that start like its types or end like an argument of its provider block.
 */
export async function likelyVariables(
  executable: string,
  schema: ProviderSchema,
): Promise<Variables> {
  const bytes = await readFile(executable);
  const names = new Set([
    ...(JSON.stringify(schema).match(/\b[A-Z][A-Z\d]*_[A-Z\d_]+/g) ?? []),
    ...startingLike(Object.keys({ ...schema.resources, ...schema.dataSources }), bytes),
    ...endingLike(Object.keys(schema.provider.members), bytes),
  ]);
  const usable = [...names].filter((name) => !RESERVED.test(name)).slice(0, MOST_VARIABLES);
  return Object.fromEntries(usable.map((name, index) => [name, String(FIRST_VALUE + index)]));
}

/** Go stores strings with nothing between them, so every beginning of such a word is taken. */
function* startingLike(types: readonly string[], bytes: Buffer): Iterable<string> {
  for (const at of placesOf(types, bytes)) {
    const word = wordAt(bytes, at);
    const first = word.indexOf("_") + 2;
    for (let end = first; first > 1 && end <= word.length; end++) yield word.slice(0, end);
  }
}

/** Such as PGPORT for `port`, and PGUSER for `username`. The shortest prefixes come first. */
function endingLike(names: readonly string[], bytes: Buffer): string[] {
  const found = Array.from({ length: LONGEST_PREFIX + 1 }, () => new Set<string>());
  const spellings = names
    .flatMap((it) => [it, it.replaceAll("_", "")])
    .map((it) => it.toUpperCase());
  for (const at of placesOf(spellings, bytes)) {
    let ending = wordAt(bytes, at);
    while (!spellings.some((it) => it.startsWith(ending))) ending = ending.slice(0, -1);
    const before = bytes.toString("latin1", Math.max(0, at - LONGEST_PREFIX), at);
    for (const [length, words] of found.entries()) {
      const word = before.slice(before.length - length) + ending;
      if (/^[A-Z][A-Z\d_]*$/.test(word)) words.add(word);
    }
  }
  return found.flatMap((words) => [...words]);
}

/** Where the first letters of any of these names stand, in capitals. */
function* placesOf(names: readonly string[], bytes: Buffer): Iterable<number> {
  for (const stem of new Set(names.map((name) => name.slice(0, STEM).toUpperCase()))) {
    for (let at = bytes.indexOf(stem); at !== -1; at = bytes.indexOf(stem, at + 1)) yield at;
  }
}

function wordAt(bytes: Buffer, at: number): string {
  return /^[A-Z\d_]*/.exec(bytes.toString("latin1", at, at + LONGEST_NAME))?.[0] ?? "";
}

/** The variable that a value came from. */
export function variableBehind(variables: Variables, value: unknown): string | undefined {
  const isMark = typeof value === "string" || typeof value === "number";
  return isMark ? Object.keys(variables)[Number(value) - FIRST_VALUE] : undefined;
}
