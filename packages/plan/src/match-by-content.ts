import {
  fingerprint,
  forEachChild,
  isIndivisible,
  isUnordered,
  meaningOf,
  type SchemaNode,
} from "@planwright/schema/internal";
import { hashValue, isUnknown, isWhollyKnown, type Value } from "@planwright/types";
import type { Comparison } from "./comparison.ts";
import { fits } from "./fits.ts";
import { addTo, type Partners } from "./pair.ts";

/**
 * Pairs each pattern with a candidate that fits it, in linear time.
 *
 * Both sides are hashed without the places where any pattern is unknown. Where that leaves a
 * choice, the patterns that are unknown in the same places share a second, finer index.
 */
export function matchByContent(
  element: SchemaNode,
  patterns: readonly Value[],
  candidates: readonly Value[],
  how: Comparison,
): Partners {
  const partners: Partners = new Array(patterns.length).fill(-1);
  if (candidates.length === 0) return partners;
  const blind = new Set<SchemaNode>();
  const gaps = patterns.map((pattern) => gapsIn(element, pattern, blind));
  const patternGroups = groupBy(patterns.keys(), (index) =>
    fingerprint(element, patterns[index] ?? null, blind),
  );
  const candidateGroups = groupBy(candidates.keys(), (index) =>
    fingerprint(element, candidates[index] ?? null, blind),
  );
  const suits = (pattern: number, candidate: number, comparison = how): boolean =>
    fits(element, patterns[pattern] ?? null, candidates[candidate] ?? null, comparison);

  for (const [text, group] of patternGroups) {
    const offered = candidateGroups.get(text);
    if (!offered) continue;
    const [pattern = -1, candidate = -1] = [group[0], offered[0]];
    if (group.length === 1 && offered.length === 1) {
      if (suits(pattern, candidate)) partners[pattern] = candidate;
      continue;
    }

    // Sorted by content, so that the order in which a set arrived decides nothing.
    sortBy(offered, (index) => hashValue(candidates[index] ?? null));
    sortBy(group, (index) => hashValue(patterns[index] ?? null));
    group.sort((a, b) => (gaps[a]?.length ?? 0) - (gaps[b]?.length ?? 0));
    const options = new Map<number, number[]>();
    for (const alike of groupBy(group, (index) => gaps[index]?.join() ?? "").values()) {
      const guide = patterns[alike[0] ?? -1];
      const index = groupBy(offered, (each) =>
        fingerprint(element, candidates[each] ?? null, blind, guide),
      );
      for (const each of alike) {
        options.set(
          each,
          index.get(fingerprint(element, patterns[each] ?? null, blind, guide)) ?? [],
        );
      }
    }
    const sameSpelling = { ...how, equivalence: false };
    const preferences = how.equivalence
      ? [(a: number, b: number) => suits(a, b, sameSpelling), suits]
      : [suits];
    for (const [chosen, owner] of assign(group, options, preferences, suits))
      partners[owner] = chosen;
  }
  return partners;
}

type Test = (pattern: number, candidate: number) => boolean;

/** Each candidate's owner. Patterns choose in turn, and one left with none makes others move over. */
function assign(
  patterns: readonly number[],
  options: Map<number, number[]>,
  preferences: Test[],
  suits: Test,
): Map<number, number> {
  const owners = new Map<number, number>();
  const firstFree = new Map<number[], number>();
  let waiting = patterns;
  for (const prefers of preferences) {
    waiting = waiting.filter((pattern) => {
      const list = options.get(pattern) ?? [];
      let at = firstFree.get(list) ?? 0;
      while (owners.has(list[at] ?? -1)) at++;
      firstFree.set(list, at);
      for (; at < list.length; at++) {
        const candidate = list[at] ?? -1;
        if (owners.has(candidate) || !prefers(pattern, candidate)) continue;
        owners.set(candidate, pattern);
        return false;
      }
      return true;
    });
  }

  let seen = new Set<number>();
  let exhausted = new Set<number[]>();
  for (const start of waiting) {
    const wantedBy = new Map<number, { pattern: number; held: number | undefined }>();
    const queue = [{ pattern: start, held: undefined as number | undefined }];
    let free: number | undefined;
    for (const entry of queue) {
      const list = options.get(entry.pattern) ?? [];
      if (exhausted.has(list)) continue;
      for (const candidate of list) {
        if (free !== undefined || seen.has(candidate) || !suits(entry.pattern, candidate)) continue;
        seen.add(candidate);
        wantedBy.set(candidate, entry);
        const owner = owners.get(candidate);
        if (owner === undefined) free = candidate;
        else queue.push({ pattern: owner, held: candidate });
      }
      if (free !== undefined) break;
      if (list.every((candidate) => seen.has(candidate))) exhausted.add(list);
    }
    if (free === undefined) continue;
    for (
      let move = wantedBy.get(free);
      move && free !== undefined;
      move = wantedBy.get(free ?? -1)
    ) {
      owners.set(free, move.pattern);
      free = move.held;
    }
    [seen, exhausted] = [new Set(), new Set()];
  }
  return owners;
}

/** The places where `pattern` is unknown. Their nodes are added to `blind`. */
function gapsIn(element: SchemaNode, pattern: Value, blind: Set<SchemaNode>): string[] {
  const gaps: string[] = [];
  const visit = (node: SchemaNode, given: Value, place: string): void => {
    const value = meaningOf(given);
    if (isUnknown(value) || (isIndivisible(node) && !isWhollyKnown(value))) {
      blind.add(node);
      gaps.push(place);
      return;
    }
    forEachChild(node, value, (child, childValue, step) => {
      if (typeof childValue !== "object" || childValue === null) return;
      const name =
        step.kind === "attribute"
          ? step.name
          : step.kind === "key"
            ? JSON.stringify(step.key)
            : step.index;
      visit(child, childValue, `${place}.${isUnordered(node) ? "*" : name}`);
    });
  };
  visit(element, pattern, "");
  return gaps;
}

function groupBy(
  indexes: Iterable<number>,
  textOf: (index: number) => string,
): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const index of indexes) addTo(groups, textOf(index), index);
  return groups;
}

function sortBy(indexes: number[], textOf: (index: number) => string): void {
  const texts = new Map(indexes.map((index) => [index, textOf(index)]));
  indexes.sort((a, b) => {
    const [left = "", right = ""] = [texts.get(a), texts.get(b)];
    return left < right ? -1 : Number(left > right);
  });
}
