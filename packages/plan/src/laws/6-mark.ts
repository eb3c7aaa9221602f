// Law 6: `markComputedUnknown` makes computed values unknown, and never a configured one.

import {
  isComputedWithoutDefault,
  isProvisional,
  mapChildren,
  marked,
  originOf,
  parsePath,
  provisional,
  type SchemaNode,
  type Selector,
} from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import { configBehind, givenBehind, isUnset } from "./config-behind.ts";
import { type Copies, editChildren } from "./edit.ts";

/** Law 6 for named paths: they override modifiers and defaults, but never the configuration. */
export function markPaths(
  root: SchemaNode,
  config: Value,
  planned: Value,
  paths: readonly string[],
  copies?: Copies,
): Value {
  return paths.reduce((value, path) => {
    const { nodes, selectors } = parsePath(root, path);
    if (!nodes.some((node) => node.computed)) {
      throw new Error(
        `markComputedUnknown cannot mark "${path}", which is not computed. Add .computed() to it, or name another path.`,
      );
    }
    return markAt(root, config, value, selectors, false, copies);
  }, planned);
}

function markAt(
  node: SchemaNode,
  config: Value | undefined,
  planned: Value,
  selectors: readonly Selector[],
  inComputed: boolean,
  copies: Copies | undefined,
): Value {
  const ours = inComputed || (node.computed && isUnset(node, config));
  const [selector, ...rest] = selectors;
  if (!selector) return ours ? marked : planned;
  if (isProvisional(planned)) return marked;
  const configOf = configBehind(node, planned, config);
  return editChildren(node, planned, selector, copies, (child, value, step) =>
    markAt(child, configOf(step), value, rest, ours, copies),
  );
}

export function unmarked(node: SchemaNode, planned: Value): Value {
  return originOf(planned) === "marked" ? provisional : mapChildren(node, planned, unmarked);
}

/** Law 6 for "all" in `modifyPlan`: whatever is still provisional, since no default or modifier set it. */
export function markProvisional(node: SchemaNode, planned: Value): Value {
  return isProvisional(planned) ? marked : mapChildren(node, planned, markProvisional);
}

/** Law 6 for "all" as a pure function, which cannot tell what a modifier set and spares only defaults. */
export function markUnconfigured(
  node: SchemaNode,
  config: Value | undefined,
  planned: Value,
): Value {
  if (isComputedWithoutDefault(node) && isUnset(node, config)) return marked;
  const givenAt = givenBehind(node, planned, config);
  return mapChildren(node, planned, (child, value, step) =>
    markUnconfigured(child, givenAt(step), value),
  );
}
