import type { SchemaNode } from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import { addTo, compareText } from "../groups.ts";
import type { Mode } from "../modes.ts";
import { type IndexKeys, indexKeysOf } from "./index-keys.ts";

type Indexes = readonly number[];

export interface Candidates {
  /** Every candidate that may match the pattern. Patterns that are alike share one array. */
  readonly candidates: Indexes;
  /** What is known of the pattern. The more keys, the more specific it is. */
  readonly keys: IndexKeys;
}

const nobody: Indexes = [];

/**
 * Inverted index: finds the candidates that each pattern may match, though patterns have unknown parts.
 *
 * It never misses a match, and may list a candidate that does not match. Each of a pattern's keys
 * narrows the search, the rarest first, so one look-up is usually enough.
 */
export function findCandidates(
  element: SchemaNode,
  patterns: readonly Value[],
  candidates: readonly Value[],
  mode: Mode,
): Candidates[] {
  const { ofPatterns, ofCandidates } = indexKeysOf(element, patterns, candidates, mode);
  const indexes = new Map<Indexes, Map<string, number[]>>();
  const narrow = (members: Indexes, key: string): Indexes => {
    const index = indexes.get(members) ?? byIndexKey(members, ofCandidates);
    indexes.set(members, index);
    const holders = index.get(key) ?? nobody;
    return holders.length === members.length ? members : holders;
  };

  const all = [...candidates.keys()];
  const rarestFirst = (a: string, b: string): number =>
    narrow(all, a).length - narrow(all, b).length || compareText(a, b);
  return ofPatterns.map((keys) => {
    let members: Indexes = all;
    if (keys.length > 1) keys.sort(rarestFirst);
    for (const key of keys) if (members.length > 1) members = narrow(members, key);
    return { candidates: members, keys };
  });
}

function byIndexKey(members: Indexes, indexKeysOf: readonly IndexKeys[]): Map<string, number[]> {
  const holders = new Map<string, number[]>();
  for (const member of members) {
    for (const key of indexKeysOf[member] ?? []) {
      if (holders.get(key)?.at(-1) !== member) addTo(holders, key, member);
    }
  }
  return holders;
}

/** For each candidate, the number of patterns that may match it. */
export function demandFor(lists: readonly Candidates[], count: number): number[] {
  const demand: number[] = new Array(count).fill(0);
  const add = (candidates: readonly number[], times: number): void => {
    for (const candidate of candidates) demand[candidate] = (demand[candidate] ?? 0) + times;
  };
  const long = new Map<readonly number[], number>();
  for (const { candidates } of lists) {
    if (candidates.length > 1) long.set(candidates, (long.get(candidates) ?? 0) + 1);
    else add(candidates, 1);
  }
  for (const [candidates, times] of long) add(candidates, times);
  return demand;
}
