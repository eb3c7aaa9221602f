import { exact, partnersIn } from "@planwright/plan/internal";
import {
  fill,
  Holds,
  isConfigured,
  mapChildren,
  type SchemaNode,
} from "@planwright/schema/internal";
import type { Value } from "@planwright/types";

/** The CLI's proposed new state: the configuration, with prior values where those are computed. */
export function propose(node: SchemaNode, prior: Value, config: Value): Value {
  if (!isConfigured(node, config)) return node.computed ? prior : config;
  if (prior === null || !(node.holds & Holds.computed)) return config;
  // A set's element is paired with the prior one that differs only in what it leaves to compute.
  const pattern = node.structure.kind === "set" ? fill(node, config) : config;
  const partnerOf = partnersIn(node, pattern, prior, exact);
  return mapChildren(node, config, (child, each, step) =>
    propose(child, partnerOf(step) ?? null, each),
  );
}
