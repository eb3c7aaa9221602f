import {
  canonical,
  declares,
  fingerprint,
  forEachChild,
  isUnordered,
  meaningOf,
  type SchemaNode,
  sizeOf,
} from "@planwright/schema/internal";
import { isUnknown, isWhollyKnown, type PathStep, type Value } from "@planwright/types";
import { addTo, compareText } from "./groups.ts";

/** What the index knows of one pattern. */
export interface Shortlist {
  /** Every candidate that may fit it. Patterns that are alike share one array. */
  readonly candidates: readonly number[];
  /** What is known of it. The more facts, the more specific it is. */
  readonly facts: readonly string[];
}

/**
 * Finds by hash the candidates that each pattern may fit, though patterns have unknown parts.
 *
 * A value is broken into facts, each of the form "this place holds that". A candidate can fit only
 * if it has all of a pattern's facts, so each fact narrows the search, the rarest first. Parts that
 * no pattern leaves unknown make a single fact, so one look-up is usually enough.
 */
export function shortlists(
  element: SchemaNode,
  patterns: readonly Value[],
  candidates: readonly Value[],
): Shortlist[] {
  const open = new Set<SchemaNode>();
  for (const pattern of patterns) collectOpenNodes(element, pattern, open);
  const patternFacts = patterns.map((pattern) => factsOf(element, pattern, open));
  const wanted = new Set(patternFacts.flat());
  const candidateFacts = candidates.map((candidate) =>
    factsOf(element, candidate, open).filter((fact) => wanted.has(fact)),
  );

  const all = new Selection([...candidates.keys()], candidateFacts);
  const holders = (fact: string): number => all.narrowedBy(fact).members.length;
  return patternFacts.map((facts) => {
    facts.sort((a, b) => holders(a) - holders(b) || compareText(a, b));
    let selection = all;
    for (const fact of facts) {
      if (selection.members.length <= 1) break;
      selection = selection.narrowedBy(fact);
    }
    return { candidates: selection.members, facts };
  });
}

/** Some of the candidates, split by fact when first asked. */
class Selection {
  readonly members: readonly number[];
  readonly #factsOf: readonly (readonly string[])[];
  #parts: Map<string, Selection> | undefined;

  constructor(members: readonly number[], factsOf: readonly (readonly string[])[]) {
    this.members = members;
    this.#factsOf = factsOf;
  }

  narrowedBy(fact: string): Selection {
    this.#parts ??= this.#split();
    return this.#parts.get(fact) ?? nobody;
  }

  #split(): Map<string, Selection> {
    const holders = new Map<string, number[]>();
    for (const member of this.members) {
      for (const fact of this.#factsOf[member] ?? []) {
        if (holders.get(fact)?.at(-1) !== member) addTo(holders, fact, member);
      }
    }
    const parts = new Map<string, Selection>();
    for (const [fact, members] of holders) {
      const narrower = members.length < this.members.length;
      parts.set(fact, narrower ? new Selection(members, this.#factsOf) : this);
    }
    return parts;
  }
}

const nobody = new Selection([], []);

/** Adds each node at or below which `pattern` is unknown, and says whether there is one. */
function collectOpenNodes(node: SchemaNode, pattern: Value, open: Set<SchemaNode>): boolean {
  const value = meaningOf(pattern);
  if (typeof value !== "object" || value === null) return false;
  let isOpen = isUnknown(value) || (node.structure.kind === "dynamic" && !isWhollyKnown(value));
  forEachChild(node, value, (child, childValue) => {
    isOpen = collectOpenNodes(child, childValue, open) || isOpen;
  });
  if (isOpen) open.add(node);
  return isOpen;
}

function factsOf(element: SchemaNode, whole: Value, open: ReadonlySet<SchemaNode>): string[] {
  const facts: string[] = [];
  const visit = (node: SchemaNode, given: Value, place: string): void => {
    const value = meaningOf(given);
    if (isUnknown(value)) return;
    const size =
      open.has(node) && !isIndivisible(node) ? sizeOf(canonical(node, value)) : undefined;
    if (size === undefined) {
      if (!open.has(node) || isWhollyKnown(value))
        facts.push(`${place}=${fingerprint(node, value)}`);
      return;
    }
    // A set with unknowns in it may shrink, so its size is no fact.
    let fact = `${place}#${node.structure.kind === "set" ? "" : size}`;
    forEachChild(node, value, (child, childValue, step) => {
      if (step.kind === "attribute" && !open.has(child))
        fact += `,${fingerprint(child, childValue)}`;
      else visit(child, childValue, `${place}.${isUnordered(node) ? "*" : nameOf(step)}`);
    });
    facts.push(fact);
  };
  visit(element, whole, "");
  return facts;
}

/** Whether its parts mean nothing apart, so that one unknown part hides all of it. */
function isIndivisible(node: SchemaNode): boolean {
  const { kind } = node.structure;
  return (
    kind === "dynamic" ||
    declares(node, "normalize") ||
    (kind === "object" && declares(node, "empty"))
  );
}

function nameOf(step: PathStep): string | number {
  if ("index" in step) return step.index;
  return step.kind === "key" ? JSON.stringify(step.key) : step.name;
}
