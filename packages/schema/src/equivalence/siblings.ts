import { equals, isWhollyKnown, unknown, type Value } from "@planwright/types";
import { toPlain } from "../convert/to-plain.ts";
import type { UntypedEquivalence } from "../model/hooks.ts";
import { declares, fieldNamed, Holds, type SchemaNode } from "../model/node.ts";
import { meaningOf } from "../model/unknowns.ts";
import { attributeOf, isMapping, mapChildren, withAttribute } from "../model/walk.ts";
import { normalFormFrom } from "./canonical.ts";

type SiblingRule = Extract<UntypedEquivalence, { kind: "siblings" }>;

function rulesOf(node: SchemaNode): SiblingRule[] {
  return node.equivalences.filter((rule) => rule.kind === "siblings");
}

/** The normal form of a rule's target in `object`. An input that is not known there is `lender`'s. */
function normalForm(node: SchemaNode, rule: SiblingRule, object: Value, lender: Value): Value {
  const target = fieldNamed(node, rule.target)?.node ?? node;
  const own = meaningOf(attributeOf(object, rule.target));
  if (own === null || !isWhollyKnown(own)) return own;
  const inputs: Record<string, unknown> = { [rule.target]: toPlain(target, own, "state") };
  for (const name of rule.inputs) {
    const value = [object, lender]
      .map((each) => meaningOf(attributeOf(each, name)))
      .find(isWhollyKnown);
    if (value === undefined) return unknown();
    inputs[name] = toPlain(fieldNamed(node, name)?.node ?? node, value, "state");
  }
  return normalFormFrom(target, own, "normalizeWithSiblings", () =>
    rule.normalize(inputs as never),
  );
}

/** `object` with `other`'s spelling of each attribute that means the same, given its siblings. */
export function alignSiblings(node: SchemaNode, object: Value, other: Value | undefined): Value {
  if (!declares(node, "siblings") || !isMapping(other)) return object;
  return rulesOf(node).reduce((aligned: Value, rule) => {
    if (!isMapping(aligned)) return aligned;
    const [own, theirs] = [
      normalForm(node, rule, aligned, other),
      normalForm(node, rule, other, aligned),
    ];
    const same = isWhollyKnown(own) && equals(own, theirs);
    return same ? withAttribute(aligned, rule.target, attributeOf(other, rule.target)) : aligned;
  }, object);
}

/** `value` with each such attribute in its normal form, at any depth, so that it can be hashed. */
export function withNormalSiblings(node: SchemaNode, given: Value): Value {
  if (!(node.holds & Holds.siblings)) return given;
  return rulesOf(node).reduce(
    (value: Value, rule) =>
      isMapping(value)
        ? withAttribute(value, rule.target, normalForm(node, rule, value, value))
        : value,
    mapChildren(node, given, withNormalSiblings),
  );
}
