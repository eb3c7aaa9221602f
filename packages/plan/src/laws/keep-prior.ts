import {
  isProvisional,
  mapChildren,
  type SchemaNode,
  unwrapNullOrUnknown,
} from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import { equivalent } from "../compare/modes.ts";
import { partnersIn } from "../compare/pair-elements.ts";
import { pairWithPrior } from "./1-pair.ts";

/** `planned` with each provisional unknown replaced by its partner's value, where it has one. */
export function keepPrior(
  node: SchemaNode,
  planned: Value,
  prior: Value | undefined,
  keepNull: boolean,
): Value {
  if (prior === undefined || typeof planned !== "object" || planned === null) return planned;
  if (isProvisional(planned))
    return keepNull || unwrapNullOrUnknown(prior) !== null ? prior : planned;
  const { partnerOf } = pairWithPrior(node, planned, prior);
  return mapChildren(node, planned, (child, value, step) =>
    keepPrior(child, value, partnerOf(step), keepNull),
  );
}

/** `keepPrior` for the shim. As Terraform's proposal does, it pairs a set's known elements beside unknown ones. */
export function keepPriorBesideUnknowns(
  node: SchemaNode,
  planned: Value,
  prior: Value | undefined,
): Value {
  if (prior === undefined || typeof planned !== "object" || planned === null) return planned;
  if (isProvisional(planned)) return prior;
  const partnerOf = partnersIn(node, planned, prior, equivalent);
  return mapChildren(node, planned, (child, value, step) =>
    keepPriorBesideUnknowns(child, value, partnerOf(step)),
  );
}
