// Law 1: each configured element is matched with the same element in the prior state.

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
  withNormalSiblings,
} from "@planwright/schema/internal";
import type { PathStep, Value } from "@planwright/types";
import { equivalent } from "../compare/modes.ts";
import {
  byKey,
  type PartnerOf,
  type Partners,
  pairElements,
  partnersAmong,
} from "../compare/pair-elements.ts";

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

  const partners = pairElements(node, planned.elements, prior.elements, equivalent);
  const claimed = new Set(partners);
  const unclaimed = prior.elements.filter((_, index) => !claimed.has(index));
  const partnerOf = partnersAmong(prior.elements, partners);
  if (!key) return { partnerOf, isUndecided: never, unclaimed };

  // In a set, an element with unknowns may also turn out to equal another, and share its partner.
  const mayMerge = node.structure.kind === "set";
  if (mayMerge && partners.includes(-1))
    sharePartners(byKey(element, key, planned.elements), partners);
  const anyOnOffer = (mayMerge ? prior.elements : unclaimed).length > 0;
  return {
    partnerOf,
    isUndecided: (step) =>
      anyOnOffer &&
      hasUnknownKey(element, key, withNormalSiblings(element, childAt(planned, step) ?? null)),
    unclaimed,
  };
}

function sharePartners(byKeyText: Map<string | undefined, number[]>, partners: Partners): void {
  for (const [text, group] of byKeyText) {
    if (text === undefined || group.length < 2) continue;
    const shared = group.map((index) => partners[index] ?? -1).find((partner) => partner >= 0);
    for (const index of group) if (partners[index] === -1) partners[index] = shared ?? -1;
  }
}

function hasUnknownKey(element: SchemaNode, key: readonly string[], value: Value): boolean {
  return (
    originOf(value) === "configuration" ||
    key.some((name) =>
      awaitsConfiguration(fieldNamed(element, name)?.node ?? element, attributeOf(value, name)),
    )
  );
}
