import {
  childAt,
  fill,
  isComputedOnly,
  isConfigured,
  isSequence,
  originOf,
  type SchemaNode,
} from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import { matches } from "../compare/matches.ts";
import { whereKnown } from "../compare/modes.ts";
import { type PartnerOf, pairElements } from "../compare/pair-elements.ts";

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
    filled.every((each, index) =>
      matches(element, each, planned.elements[index] ?? null, whereKnown),
    );
  if (inPlace) return (step) => childAt(config, step);
  const sources = new Map(
    pairElements(node, filled, planned.elements, whereKnown).map((partner, index) => [
      partner,
      index,
    ]),
  );
  return (step) => ("index" in step ? config.elements[sources.get(step.index) ?? -1] : undefined);
}

/** Whether the provider decides the value. With no configuration to go by, only the schema can say so. */
export function isUnset(node: SchemaNode, config: Value | undefined): boolean {
  return config === undefined ? isComputedOnly(node) : !isConfigured(node, config);
}

/** As `configBehind`, but where a default stands in for the configuration, it counts as written. */
export function givenBehind(
  node: SchemaNode,
  planned: Value,
  config: Value | undefined,
): PartnerOf {
  return node.default !== undefined && isUnset(node, config)
    ? configBehind({ ...node, computed: false }, planned, node.default)
    : configBehind(node, planned, config);
}
