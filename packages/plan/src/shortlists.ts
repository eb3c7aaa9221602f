import type { SchemaNode } from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import type { Comparison } from "./comparison.ts";
import { type Facts, factsOf } from "./facts.ts";
import { addTo, compareText } from "./groups.ts";

type Indexes = readonly number[];

export interface Shortlist {
  /** Every candidate that may fit the pattern. Patterns that are alike share one array. */
  readonly candidates: Indexes;
  /** What is known of the pattern. The more facts, the more specific it is. */
  readonly facts: Facts;
}

const nobody: Indexes = [];

/**
 * Finds by hash the candidates that each pattern may fit, though patterns have unknown parts. Each
 * of a pattern's facts narrows the search, the rarest first, so one look-up is usually enough.
 */
export function shortlists(
  element: SchemaNode,
  patterns: readonly Value[],
  candidates: readonly Value[],
  how: Comparison,
): Shortlist[] {
  const { ofPatterns, ofCandidates } = factsOf(element, patterns, candidates, how);
  const indexes = new Map<Indexes, Map<string, number[]>>();
  const narrow = (members: Indexes, fact: string): Indexes => {
    const index = indexes.get(members) ?? byFact(members, ofCandidates);
    indexes.set(members, index);
    const holders = index.get(fact) ?? nobody;
    return holders.length === members.length ? members : holders;
  };

  const all = [...candidates.keys()];
  const rarestFirst = (a: string, b: string): number =>
    narrow(all, a).length - narrow(all, b).length || compareText(a, b);
  return ofPatterns.map((facts) => {
    let members: Indexes = all;
    if (facts.length > 1) facts.sort(rarestFirst);
    for (const fact of facts) if (members.length > 1) members = narrow(members, fact);
    return { candidates: members, facts };
  });
}

function byFact(members: Indexes, factsOf: readonly Facts[]): Map<string, number[]> {
  const holders = new Map<string, number[]>();
  for (const member of members) {
    for (const fact of factsOf[member] ?? []) {
      if (holders.get(fact)?.at(-1) !== member) addTo(holders, fact, member);
    }
  }
  return holders;
}

/** For each candidate, the number of shortlists that it is on. */
export function demandFor(lists: readonly Shortlist[], count: number): number[] {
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
