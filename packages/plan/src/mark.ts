import {
  childAt,
  fill,
  isComputedOnly,
  isConfigured,
  isProvisional,
  isSequence,
  mapChildren,
  marked,
  originOf,
  parsePath,
  type SchemaNode,
  type Selector,
  selects,
} from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import { agreeing } from "./comparison.ts";
import { fits } from "./fits.ts";
import { type PartnerOf, pairElements } from "./pair.ts";

/**
 * Gives the configuration behind each child of `planned`. It is null where nothing is configured,
 * and undefined for a set element that no configured one matches.
 */
export function configBehind(
  node: SchemaNode,
  planned: Value,
  config: Value | undefined,
): PartnerOf {
  if (config === undefined) return () => undefined;
  if (!isConfigured(node, config)) return () => null;
  if (originOf(config)) return () => config;
  if (node.structure.kind !== "set" || !isSequence(planned) || !isSequence(config)) {
    return (step) => childAt(config, step) ?? null;
  }
  const { element } = node.structure;
  const filled = config.elements.map((each) => fill(element, each));
  const inPlace =
    filled.length === planned.elements.length &&
    filled.every((each, index) => fits(element, each, planned.elements[index] ?? null, agreeing));
  if (inPlace) return (step) => childAt(config, step);
  const sources = new Map(
    pairElements(node, filled, planned.elements, agreeing).map((partner, index) => [
      partner,
      index,
    ]),
  );
  return (step) => ("index" in step ? config.elements[sources.get(step.index) ?? -1] : undefined);
}

function isUnset(node: SchemaNode, config: Value | undefined): boolean {
  return config === undefined ? isComputedOnly(node) : !isConfigured(node, config);
}

/** Law 6 for named paths: they override modifiers and defaults, but never the configuration. */
export function markPaths(
  root: SchemaNode,
  config: Value,
  planned: Value,
  paths: readonly string[],
): Value {
  return paths.reduce((value, path) => {
    const { nodes, selectors } = parsePath(root, path);
    if (!nodes.some((node) => node.computed)) {
      throw new Error(
        `markComputedUnknown cannot mark "${path}", which is not computed. Add .computed() to it, or name another path.`,
      );
    }
    return markAt(root, config, value, selectors, false);
  }, planned);
}

function markAt(
  node: SchemaNode,
  config: Value | undefined,
  planned: Value,
  selectors: readonly Selector[],
  inComputed: boolean,
): Value {
  const ours = inComputed || (node.computed && isUnset(node, config));
  const [selector, ...rest] = selectors;
  if (!selector) return ours ? marked : planned;
  if (isProvisional(planned)) return marked;
  const configOf = configBehind(node, planned, config);
  return mapChildren(node, planned, (child, value, step) =>
    selects(selector, step) ? markAt(child, configOf(step), value, rest, ours) : value,
  );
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
  const unset = node.computed && isUnset(node, config);
  if (unset && node.default === undefined) return marked;
  const source = unset ? node.default : config;
  const configOf = configBehind(unset ? { ...node, computed: false } : node, planned, source);
  return mapChildren(node, planned, (child, value, step) =>
    markUnconfigured(child, configOf(step), value),
  );
}
