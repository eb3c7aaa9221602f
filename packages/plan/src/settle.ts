import { bare, isProvisional, mapChildren, type SchemaNode } from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import { unchanged } from "./comparison.ts";
import { partnersIn } from "./pair.ts";
import { pairWithPrior } from "./pair-with-prior.ts";

/** `planned` with each provisional unknown replaced by its partner's value, where it has one. */
export function settle(
  node: SchemaNode,
  planned: Value,
  prior: Value | undefined,
  keepNull: boolean,
): Value {
  if (prior === undefined || typeof planned !== "object" || planned === null) return planned;
  if (isProvisional(planned)) return keepNull || bare(prior) !== null ? prior : planned;
  const { partnerOf } = pairWithPrior(node, planned, prior);
  return mapChildren(node, planned, (child, value, step) =>
    settle(child, value, partnerOf(step), keepNull),
  );
}

/** The legacy `settle`. As Terraform's proposal does, it pairs a set's known elements beside unknown ones. */
export function keepPrior(node: SchemaNode, planned: Value, prior: Value | undefined): Value {
  if (prior === undefined || typeof planned !== "object" || planned === null) return planned;
  if (isProvisional(planned)) return prior;
  const partnerOf = partnersIn(node, planned, prior, unchanged);
  return mapChildren(node, planned, (child, value, step) =>
    keepPrior(child, value, partnerOf(step)),
  );
}
