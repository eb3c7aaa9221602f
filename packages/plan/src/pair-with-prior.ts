import {
  attributeOf,
  awaitsConfiguration,
  childAt,
  elementOf,
  fieldNamed,
  isSequence,
  isUnordered,
  keyOf,
  originOf,
  type SchemaNode,
} from "@planwright/schema/internal";
import type { PathStep, Value } from "@planwright/types";
import { unchanged } from "./comparison.ts";
import { type PartnerOf, pairElements } from "./pair.ts";

/** Law 1 for one value's children. */
export interface Pairing {
  readonly partnerOf: PartnerOf;
  /** Whether the child is new for now, but may get a partner once the configuration is known. */
  readonly isUndecided: (step: PathStep) => boolean;
  /** The prior elements that have no partner. */
  readonly unclaimed: readonly Value[];
}

const never = (): boolean => false;

export function pairWithPrior(node: SchemaNode, planned: Value, prior: Value): Pairing {
  const element = elementOf(node);
  if (!element || !isSequence(planned) || !isSequence(prior)) {
    return { partnerOf: (step) => childAt(prior, step), isUndecided: never, unclaimed: [] };
  }
  const key = keyOf(node);
  // An unknown element could turn out to be any prior one, and take another element's partner.
  if (!key && isUnordered(node) && awaitsConfiguration(node, planned)) {
    return {
      partnerOf: () => undefined,
      isUndecided: () => prior.elements.length > 0,
      unclaimed: prior.elements,
    };
  }

  const partners = pairElements(node, planned.elements, prior.elements, unchanged);
  const claimed = new Set(partners);
  const unclaimed = prior.elements.filter((_, index) => !claimed.has(index));
  const hasUnknownKey = (value: Value): boolean =>
    originOf(value) === "configuration" ||
    (key ?? []).some((name) =>
      awaitsConfiguration(fieldNamed(element, name)?.node ?? element, attributeOf(value, name)),
    );
  return {
    partnerOf: (step) => ("index" in step ? prior.elements[partners[step.index] ?? -1] : undefined),
    isUndecided: (step) =>
      key !== undefined && unclaimed.length > 0 && hasUnknownKey(childAt(planned, step) ?? null),
    unclaimed,
  };
}
