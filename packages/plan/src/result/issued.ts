import {
  childAt,
  everyChild,
  Holds,
  isComputedOnly,
  isUnordered,
  keyOf,
  mapChildren,
  type SchemaNode,
  sizeOf,
} from "@planwright/schema/internal";
import {
  isUnknown,
  isWhollyKnown,
  type PathStep,
  unknownsToNull,
  type Value,
} from "@planwright/types";
import { matches } from "../compare/matches.ts";
import { equivalent } from "../compare/modes.ts";
import type { PartnerOf } from "../compare/pair-elements.ts";
import { isMaskOf, isReal, withoutMask } from "./masks.ts";
import { resultPartners } from "./pair.ts";

/** Where an unreadable value can come from. */
export interface SecretSources {
  /** The configuration after law 2, in which a value that the API chooses is unknown. */
  readonly filled: Value | undefined;
  /** What handlers gave, the newest first, and then the plan. */
  readonly given: readonly (Value | undefined)[];
  readonly prior: Value | undefined;
  /** In a list without a key, what had this index before. A plan keeps that, though it may be another element's. */
  readonly displaced?: Value | undefined;
  readonly isCheckpoint?: boolean;
}

/**
 * Gives each issued value, one that is unreadable and that the API chooses, the newest real value among its
 * sources. A source that only repeats the prior value gives way to any other.
 */
export function withIssuedValues(
  node: SchemaNode,
  value: Value,
  sources: SecretSources,
  hidden = false,
): Value {
  const unreadable = hidden || node.unreadable;
  if (node.sdkOwned || (!unreadable && !(node.holds & Holds.unreadable))) return value;
  const { filled, given, prior } = sources;
  const chosenByApi = filled === undefined ? isComputedOnly(node) : isUnknown(filled);
  if (unreadable && chosenByApi) return newest(node, value, sources);
  if (value === null && chosenByApi)
    return unknownsToNull([...given, prior].find((each) => holdsIssued(node, each)) ?? null);
  if (unreadable && sources.isCheckpoint && filled !== undefined && isWhollyKnown(filled)) {
    // A checkpoint that repeats the configured value shows that it was sent.
    const sent = prior === undefined || matches(node, filled, given[0] ?? null, equivalent);
    return sent && !matches(node, filled, value, equivalent) ? filled : value;
  }
  const below = sourcesBelow(node, value, sources);
  return mapChildren(node, value, (child, each, step) =>
    unreadable || child.holds & Holds.unreadable
      ? withIssuedValues(child, each, below(step), unreadable)
      : each,
  );
}

/** Whether there is an issued secret inside a computed value, which an API may leave out along with it. */
export function holdsIssued(node: SchemaNode, value: Value | undefined): value is Value {
  if (value === undefined || !(node.holds & Holds.unreadable)) return false;
  if (node.unreadable) return isReal(value);
  return !everyChild(node, value, (child, each) => !holdsIssued(child, each));
}

function newest(node: SchemaNode, current: Value, sources: SecretSources): Value {
  const { given, prior, displaced } = sources;
  const repeats = (each: Value, old: Value | undefined): boolean =>
    old !== undefined && (matches(node, each, old, equivalent) || isMaskOf(each, old));
  const isNew = (each: Value | undefined, at: number): boolean =>
    isReal(each) &&
    !repeats(each, prior) &&
    !(prior !== undefined && repeats(each, displaced)) &&
    !given.slice(at + 1).some((older) => isMaskOf(each, older));
  const chosen = given.find(isNew);
  if (chosen === undefined) {
    if (prior === undefined) return isUnknown(current) ? current : withoutMask(current);
    return prior === null && sizeOf(current) === 0 ? current : prior;
  }
  // The plan's spelling stands, where it means the same.
  const planned = given.at(-1);
  if (planned !== undefined && isWhollyKnown(planned) && matches(node, planned, chosen, equivalent))
    return planned;
  const below = sourcesBelow(node, chosen, sources);
  return unknownsToNull(
    mapChildren(node, chosen, (child, each, step) => {
      const part = newest(child, each, below(step));
      return part === null && each === "" ? each : part;
    }),
  );
}

function sourcesBelow(
  node: SchemaNode,
  value: Value,
  sources: SecretSources,
): (step: PathStep) => SecretSources {
  const partners = (source: Value | undefined): PartnerOf => resultPartners(node, value, source);
  const [filled, given, prior] = [
    partners(sources.filled),
    sources.given.map(partners),
    partners(sources.prior),
  ];
  const byIndex = node.structure.kind === "list" && !keyOf(node) && !isUnordered(node);
  const displaced: PartnerOf = byIndex
    ? (step) => childAt(sources.displaced ?? sources.prior, step)
    : partners(sources.displaced);
  return (step) => ({
    ...sources,
    displaced: displaced(step),
    filled: filled(step),
    given: given.map((each) => each(step)),
    prior: prior(step),
  });
}
