import {
  childAt,
  fill,
  isComputedOnly,
  isConfigured,
  isNested,
  mapChildren,
  type SchemaNode,
} from "@planwright/schema/internal";
import { unknownsToNull, type Value } from "@planwright/types";
import { agreeing } from "./comparison.ts";
import { fits } from "./fits.ts";

/**
 * The configuration that an update was planned from. Terraform applies `ignore_changes` only while
 * it plans, so a handler that sent the one it gets at apply would make the changes to be ignored.
 */
export function configInForce(
  node: SchemaNode,
  config: Value,
  planned: Value,
  prior: Value,
): Value {
  if (node.writeOnly || fits(node, fill(node, config), planned, agreeing)) return config;
  const configured = isConfigured(node, config);
  if (configured && planned !== null && isNested(node) && node.structure.kind !== "set") {
    // `ignore_changes` goes by index, whatever key a list has.
    return mapChildren(node, planned, (child, value, step) => {
      const written = childAt(config, step);
      return written === undefined
        ? asWritten(child, value)
        : configInForce(child, written, value, childAt(prior, step) ?? null);
    });
  }
  // A modifier can also overrule a default, but `ignore_changes` only ever brings back the prior.
  const mayHaveDefaults = isNested(node) || (node.computed && !configured);
  if (!mayHaveDefaults) return planned;
  const isPrior = fits(node, asWritten(node, planned), asWritten(node, prior), agreeing);
  return isPrior ? asWritten(node, planned) : config;
}

function asWritten(node: SchemaNode, planned: Value): Value {
  return isComputedOnly(node) ? null : unknownsToNull(mapChildren(node, planned, asWritten));
}
