import {
  childAt,
  isComputedOnly,
  isConfigured,
  type SchemaNode,
} from "@planwright/schema/internal";
import type { Path, PathStep, Value } from "@planwright/types";
import type { Pairing } from "./1-pair.ts";

/** One value's place in a plan. */
export interface Cursor {
  readonly node: SchemaNode;
  readonly path: Path;
  readonly config: Value;
  /** The configured value, or the one that the default of an enclosing attribute gives it. */
  readonly given: Value;
  /** Its partner, or null if it has none. */
  readonly prior: Value;
  /** Whether the object around it is in the prior state, so that a null `prior` is a value. */
  readonly existed: boolean;
  /** The prior that Terraform holds it against: in a list, the one at the same index. */
  readonly spelling: Value;
  readonly inSet: boolean;
  /** It, or an element around it, may get a partner once the configuration is known. */
  readonly undecided: boolean;
}

export function rootCursor(node: SchemaNode, config: Value, prior: Value): Cursor {
  const top = { path: [], inSet: false, undecided: false };
  return { ...top, node, config, given: config, prior, existed: prior !== null, spelling: prior };
}

export function cursorBelow(
  parent: Cursor,
  node: SchemaNode,
  step: PathStep,
  pairing?: Pairing,
): Cursor {
  const partner = pairing ? pairing.partnerOf(step) : childAt(parent.prior, step);
  const prior = partner ?? null;
  const given = isConfigured(parent.node, parent.given) ? parent.given : parent.node.default;
  return {
    node,
    path: [...parent.path, step],
    config: isComputedOnly(node) ? null : (childAt(parent.config, step) ?? null),
    given: childAt(given, step) ?? null,
    prior,
    existed: partner !== undefined,
    spelling: step.kind === "element" ? prior : (childAt(parent.spelling, step) ?? null),
    inSet: parent.inSet || step.kind === "element",
    undecided: parent.undecided || (pairing?.isUndecided(step) ?? false),
  };
}
