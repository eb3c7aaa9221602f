import {
  canonical,
  declares,
  fingerprint,
  forEachChild,
  isUnordered,
  labelOf,
  meaningOf,
  originOf,
  type SchemaNode,
  sizeOf,
} from "@planwright/schema/internal";
import { isUnknown, isWhollyKnown, type Value } from "@planwright/types";
import type { Mode } from "../modes.ts";

/** Texts of the form "this place holds that". A value matches a pattern only if it has all its keys. */
export type IndexKeys = string[];

/**
 * Tokenises patterns, and the candidates that may match them, for an inverted index. The parts that
 * no pattern leaves unknown make a single key, so most values have only one.
 */
export function indexKeysOf(
  element: SchemaNode,
  patterns: readonly Value[],
  candidates: readonly Value[],
  mode: Mode,
): { ofPatterns: IndexKeys[]; ofCandidates: IndexKeys[] } {
  const open = openNodes(element, patterns);
  // Any unknown matches an unknown, whatever its prefix.
  const prefixesTell = mode.setsShrink === true && candidates.every(isWhollyKnown);
  const prefixLengths = new Map<SchemaNode, Set<number>>();
  const told = new Set<SchemaNode>();

  const visit = (
    node: SchemaNode,
    given: Value,
    place: string,
    keys: IndexKeys,
    side: Side,
  ): void => {
    const value = meaningOf(given);
    if (isUnknown(value)) {
      const prefix = prefixesTell && node.structure.kind === "string" && value.refinements?.prefix;
      if (!prefix) return;
      prefixLengths.set(node, (prefixLengths.get(node) ?? new Set()).add(prefix.length));
      keys.push(`${place}^${prefix}`);
      return;
    }
    if (side === "pattern") told.add(node);
    else if (typeof value === "string" && prefixLengths.has(node)) {
      for (const length of prefixLengths.get(node) ?? [])
        keys.push(`${place}^${value.slice(0, length)}`);
    }
    if (!told.has(node)) return;

    const size =
      open.has(node) && !isIndivisible(node) ? sizeOf(canonical(node, value)) : undefined;
    if (size === undefined) {
      if (!open.has(node) || isWhollyKnown(value))
        keys.push(`${place}=${fingerprint(node, value)}`);
      return;
    }
    // A set with unknowns in it may shrink, so its size is no key.
    const parts = [place, node.structure.kind === "set" ? "" : size];
    forEachChild(node, value, (child, childValue, step) => {
      if (step.kind === "attribute" && !open.has(child)) parts.push(fingerprint(child, childValue));
      else
        visit(child, childValue, `${place}.${isUnordered(node) ? "*" : labelOf(step)}`, keys, side);
    });
    keys.push(parts.join("#"));
  };
  const list = (values: readonly Value[], side: Side): IndexKeys[] =>
    values.map((value) => {
      const keys: IndexKeys = [];
      visit(element, value, "", keys, side);
      // A copy has no room to grow, which matters when there are ten thousand.
      return keys.slice();
    });
  // Patterns go first, since a candidate needs keys only where some pattern has one.
  return { ofPatterns: list(patterns, "pattern"), ofCandidates: list(candidates, "candidate") };
}

type Side = "pattern" | "candidate";

/** The nodes at or below which some pattern is unknown. */
function openNodes(element: SchemaNode, patterns: readonly Value[]): Set<SchemaNode> {
  const open = new Set<SchemaNode>();
  let unknowns = 0;
  const visit = (node: SchemaNode, pattern: Value): void => {
    const value = meaningOf(pattern);
    if (typeof value !== "object" || value === null) return;
    const before = unknowns;
    if (isUnknown(value) || (node.structure.kind === "dynamic" && !isWhollyKnown(value)))
      unknowns++;
    else forEachChild(node, value, visit);
    if (unknowns > before) open.add(node);
  };
  for (const pattern of patterns) visit(element, pattern);
  return open;
}

/** Whether its parts mean nothing apart, so that one unknown part hides all of it. */
function isIndivisible(node: SchemaNode): boolean {
  const { kind } = node.structure;
  if (node.equivalences.length === 0) return kind === "dynamic";
  return (
    kind === "dynamic" ||
    declares(node, "normalize") ||
    (kind === "object" && declares(node, "empty"))
  );
}

/** What sets a pattern's unknowns apart, since a hash takes them all for the same. */
export function unknownsIn(node: SchemaNode, value: Value): string {
  if (isUnknown(value)) {
    if (!value.refinements) return `${originOf(value)}`;
    const { min, max, ...others } = value.refinements ?? {};
    const bounds = [min, max].map((bound) => bound && [String(bound.value), bound.inclusive]);
    return JSON.stringify([originOf(value), others, bounds]);
  }
  if (typeof value !== "object" || value === null) return "";
  const parts: string[] = [];
  forEachChild(node, value, (child, childValue) => parts.push(unknownsIn(child, childValue)));
  return (node.structure.kind === "set" ? parts.sort() : parts).join("");
}
