// Law 5: computed values become unknown only if the final plan changes something else.

import {
  attributeOf,
  fieldsOf,
  isMapping,
  mapChildren,
  originOf,
  type SchemaNode,
  withAttribute,
} from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import { unknown } from "@planwright/types";
import { matches } from "../compare/matches.ts";
import { exact } from "../compare/modes.ts";
import type { Draft } from "./context.ts";

/** Whether the draft differs from the prior state only by provisional unknowns. */
export function changesNothing(root: SchemaNode, { planned, prior, replace }: Draft): boolean {
  return prior !== null && !replace && matches(root, planned, prior, exact);
}

/** A change to `timeouts` alone is saved, and disturbs nothing else. */
export function withSdkOwned(root: SchemaNode, value: Value, source: Value): Value {
  return fieldsOf(root).reduce(
    (result, { name, node }) =>
      node.sdkOwned && isMapping(result)
        ? withAttribute(result, name, attributeOf(source, name))
        : result,
    value,
  );
}

/** The engine's own unknowns become real. */
export function withRealUnknowns(node: SchemaNode, value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  const origin = originOf(value);
  return origin && origin !== "configuration"
    ? unknown()
    : mapChildren(node, value, withRealUnknowns);
}
