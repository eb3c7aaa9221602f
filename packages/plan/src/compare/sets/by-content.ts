import {
  declares,
  Holds,
  mapChildren,
  provisional,
  type SchemaNode,
} from "@planwright/schema/internal";
import { hashValue, type Value } from "@planwright/types";
import { compareText, sortedBy } from "../groups.ts";
import { matches } from "../matches.ts";
import type { Mode } from "../modes.ts";
import { type Partners, pick } from "../pair-elements.ts";
import { BipartiteMatching, type Vertex } from "./bipartite-matching.ts";
import { demandFor, findCandidates } from "./candidates.ts";
import { unknownsIn } from "./index-keys.ts";

interface Contender extends Vertex {
  readonly index: number;
  readonly pattern: Value;
  readonly specificity: number;
}

/**
 * Pairs as many patterns as possible, each with a candidate that matches it. Where there is a choice,
 * position decides in a list and content in a set, so the order of a set never does.
 */
export function matchByContent(
  element: SchemaNode,
  patterns: readonly Value[],
  candidates: readonly Value[],
  mode: Mode,
  collection: "list" | "set",
): Partners {
  const partners = matchByHash(element, patterns, candidates, mode, collection);
  if (!mode.equivalence || !(element.holds & Holds.predicate)) return partners;

  // A predicate cannot be hashed. It is asked where the rest of an element leaves only one choice.
  const taken = new Set(partners);
  const free = [...candidates.keys()].filter((index) => !taken.has(index));
  const single = [...patterns.keys()].filter((index) => partners[index] === -1);
  const rests = pick(patterns, single).map((each) => withoutPredicated(element, each));
  const lists = findCandidates(element, rests, pick(candidates, free), mode);
  const demand = demandFor(lists, free.length);
  for (const [at, index] of single.entries()) {
    const [only = -1, ...others] = lists[at]?.candidates.slice(0, 2) ?? [];
    const partner = others.length === 0 && demand[only] === 1 ? free[only] : undefined;
    if (partner === undefined) continue;
    if (matches(element, patterns[index] ?? null, candidates[partner] ?? null, mode))
      partners[index] = partner;
  }
  return partners;
}

function withoutPredicated(node: SchemaNode, value: Value): Value {
  return declares(node, "predicate") ? provisional : mapChildren(node, value, withoutPredicated);
}

function matchByHash(
  element: SchemaNode,
  patterns: readonly Value[],
  candidates: readonly Value[],
  mode: Mode,
  collection: "list" | "set",
): Partners {
  const partners: Partners = new Array(patterns.length).fill(-1);
  if (candidates.length === 0) return partners;
  const suits = (pattern: Value, candidate: number, comparison = mode): boolean =>
    matches(element, pattern, candidates[candidate] ?? null, comparison);

  const lists = findCandidates(element, patterns, candidates, mode);
  const demand = demandFor(lists, candidates.length);
  const ranked = collection === "set" ? inContentOrder(candidates) : undefined;
  const contenders: Contender[] = [];
  for (const [index, { candidates: options, keys }] of lists.entries()) {
    const pattern = patterns[index] ?? null;
    const [first] = options;
    if (first === undefined) continue;
    if (options.length === 1 && demand[first] === 1) {
      if (suits(pattern, first)) partners[index] = first;
      continue;
    }
    const kind = `${hashValue(pattern)} ${keys.join()} ${unknownsIn(element, pattern)}`;
    const specificity = keys.length;
    contenders.push({ index, pattern, kind, specificity, options: ranked?.(options) ?? options });
  }
  if (contenders.length === 0) return partners;

  contenders.sort(
    (a, b) => b.specificity - a.specificity || (ranked ? compareText(a.kind, b.kind) : 0),
  );
  const assignment = new BipartiteMatching(contenders);
  if (collection === "list") {
    const staysPut = ({ index, pattern }: Contender) =>
      index < candidates.length && suits(pattern, index);
    assignment.offer((contender) => (staysPut(contender) ? contender.index : undefined));
  }
  if (mode.equivalence) {
    const sameSpelling = { ...mode, equivalence: false };
    assignment.takeFirst(({ pattern }, candidate) => suits(pattern, candidate, sameSpelling));
  }
  assignment.takeFirst(({ pattern }, candidate) => suits(pattern, candidate));
  assignment.augment(({ pattern }, candidate) => suits(pattern, candidate));
  for (const [candidate, { index }] of assignment.owners) partners[index] = candidate;
  return partners;
}

/** Sorts lists of candidates by what their candidates hold. A shared one stays shared. */
function inContentOrder(
  candidates: readonly Value[],
): (options: readonly number[]) => readonly number[] {
  const hashes: (string | undefined)[] = new Array(candidates.length);
  const hashOf = (index: number): string => {
    hashes[index] ??= hashValue(candidates[index] ?? null);
    return hashes[index];
  };
  const sorted = new Map<readonly number[], readonly number[]>();
  return (options) => {
    if (!sorted.has(options)) sorted.set(options, sortedBy(options, hashOf));
    return sorted.get(options) ?? options;
  };
}
