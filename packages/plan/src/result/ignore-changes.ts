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
import { matches } from "../compare/matches.ts";
import { whereKnown } from "../compare/modes.ts";

/**
 * The configuration that an update was planned from. Terraform applies `ignore_changes` only while
 * it plans, so a handler that sent the one it gets at apply would make the changes to be ignored.
 */
export function applyIgnoreChanges(
  node: SchemaNode,
  config: Value,
  planned: Value,
  prior: Value,
): Value {
  if (node.writeOnly || matches(node, fill(node, config), planned, whereKnown)) return config;
  const configured = isConfigured(node, config);
  if (configured && planned !== null && isNested(node) && node.structure.kind !== "set") {
    // `ignore_changes` goes by index, whatever key a list has.
    return mapChildren(node, planned, (child, value, step) => {
      const written = childAt(config, step);
      return written === undefined
        ? asWritten(child, value)
        : applyIgnoreChanges(child, written, value, childAt(prior, step) ?? null);
    });
  }
  // A modifier can also overrule a default, but `ignore_changes` only ever brings back the prior.
  const mayHaveDefaults = isNested(node) || (node.computed && !configured);
  if (!mayHaveDefaults) return planned;
  const isPrior = matches(node, asWritten(node, planned), asWritten(node, prior), whereKnown);
  return isPrior ? asWritten(node, planned) : config;
}

function asWritten(node: SchemaNode, planned: Value): Value {
  return isComputedOnly(node) ? null : unknownsToNull(mapChildren(node, planned, asWritten));
}
