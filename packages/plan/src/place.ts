import {
  bare,
  childAt,
  Holds,
  isComputedOnly,
  isConfigured,
  isPrimitive,
  type SchemaNode,
  unknownSpelling,
} from "@planwright/schema/internal";
import {
  equals,
  isUnknown,
  type Path,
  type PathStep,
  unknown,
  type Value,
} from "@planwright/types";
import { unchanged } from "./comparison.ts";
import { fits } from "./fits.ts";
import type { Pairing } from "./pair-with-prior.ts";
import type { Run } from "./run.ts";

/** One value's place in a plan. */
export interface Place {
  readonly node: SchemaNode;
  readonly path: Path;
  readonly config: Value;
  /** The configured value, or the one that the default of an enclosing attribute gives it. */
  readonly given: Value;
  /** Its partner, or null if it has none. */
  readonly prior: Value;
  /** The prior that Terraform holds it against: in a list, the one at the same index. */
  readonly spelling: Value;
  readonly inSet: boolean;
  /** It, or an element around it, may get a partner once the configuration is known. */
  readonly undecided: boolean;
}

export function rootPlace(node: SchemaNode, config: Value, prior: Value): Place {
  const top = { path: [], inSet: false, undecided: false };
  return { ...top, node, config, given: config, prior, spelling: prior };
}

export function placeBelow(
  parent: Place,
  node: SchemaNode,
  step: PathStep,
  pairing?: Pairing,
): Place {
  const prior = (pairing ? pairing.partnerOf(step) : childAt(parent.prior, step)) ?? null;
  const given = isConfigured(parent.node, parent.given) ? parent.given : parent.node.default;
  return {
    node,
    path: [...parent.path, step],
    config: isComputedOnly(node) ? null : (childAt(parent.config, step) ?? null),
    given: childAt(given, step) ?? null,
    prior,
    spelling: step.kind === "element" ? prior : (childAt(parent.spelling, step) ?? null),
    inSet: parent.inSet || step.kind === "element",
    undecided: parent.undecided || (pairing?.isUndecided(step) ?? false),
  };
}

/**
 * Law 2: a string, number or bool that is equivalent to its prior takes that spelling. Collections
 * do not, since a part that is unknown now could change the outcome in the second plan.
 */
export function respell(place: Place, value: Value, run: Run): Value {
  const { node, spelling } = place;
  if (!(node.holds & Holds.equivalence) || !isPrimitive(node) || value === null) return value;
  if (isUnknown(value)) return value.refinements ? unknown() : value;
  if (place.inSet && place.undecided) return unknownSpelling(value);
  if (bare(spelling) === null || equals(value, spelling) || !fits(node, value, spelling, unchanged))
    return value;
  run.notebook?.note(place.path, "kept", "it is equivalent to the prior value");
  return spelling;
}
