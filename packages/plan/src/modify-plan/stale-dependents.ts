import {
  attributeOf,
  childAt,
  fieldNamed,
  Holds,
  isMapping,
  isProvisional,
  mapChildren,
  originOf,
  provisional,
  type SchemaNode,
  withAttribute,
} from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import { changeTest } from "../compare/changed.ts";
import { equivalent, type Mode } from "../compare/modes.ts";
import { givenBehind, isUnset } from "../laws/config-behind.ts";

/** A value that has been made provisional again has changed too. */
const untouched: Mode = {
  ...equivalent,
  accepts: (unknown, value) => isProvisional(unknown) && isProvisional(value),
};

/**
 * `modifyPlan` has made `after` of `before`. What `derive` or `keepUnlessChanged` had planned from a
 * value that it changed no longer holds, and is provisional again.
 */
export function withoutStaleDependents(
  node: SchemaNode,
  config: Value | undefined,
  before: Value,
  after: Value,
): Value {
  if (after === before || !(node.holds & Holds.modifier) || originOf(before)) return after;
  const givenAt = givenBehind(node, after, config);
  let value = mapChildren(node, after, (child, each, step) =>
    withoutStaleDependents(child, givenAt(step), childAt(before, step) ?? each, each),
  );
  for (const modifier of node.modifiers) {
    if (typeof modifier === "function" || !("target" in modifier) || !isMapping(value)) continue;
    const { target, inputs } = modifier;
    const field = fieldNamed(node, target);
    const planned = attributeOf(value, target);
    const standing = planned === attributeOf(before, target) && !originOf(planned);
    if (!field || !standing || !isUnset(field.node, givenAt(field.step))) continue;
    const current = value;
    if (inputs.some((input) => changeTest(node, untouched)(current, before, input))) {
      value = withAttribute(value, target, provisional);
    }
  }
  return value;
}
