import {
  childrenOf,
  declares,
  elementOf,
  forEachChild,
  mapChildren,
  type SchemaNode,
} from "@planwright/schema/internal";
import { isUnknown, type Path, type PathStep, unknownsToNull, type Value } from "@planwright/types";
import type { PartnerOf } from "../compare/pair-elements.ts";
import { resultPartners } from "./pair.ts";

/** Whether a value's type promises handlers and users that it is never null. */
export function mustHaveValue(node: SchemaNode): boolean {
  const mayBeNull =
    node.optional || node.nullable || node.writeOnly || node.structure.kind === "dynamic";
  return !mayBeNull && !declares(node, "empty");
}

/**
 * The places where `value` is null against its type, and `expected` (a plan or the prior state) was
 * not. A new element is held against the first of the expected ones.
 */
export function missingValues(
  root: SchemaNode,
  value: Value,
  expected: Value,
  mode: { readonly issued: boolean },
): Path[] {
  const missing: Path[] = [];
  const path: PathStep[] = [];
  const visit = (node: SchemaNode, each: Value, before: () => Value): void => {
    if (node.unreadable && !(mode.issued && node.computed)) return;
    if (each === null && mustHaveValue(node) && before() !== null) missing.push([...path]);
    if (typeof each !== "object" || each === null) return;
    let partnerOf: PartnerOf | undefined;
    forEachChild(node, each, (child, childValue, step) => {
      if (typeof childValue !== "object") return;
      path.push(step);
      visit(child, childValue, () => {
        partnerOf ??= partnersOrFirst(node, each, before());
        return partnerOf(step) ?? null;
      });
      path.pop();
    });
  };
  visit(root, value, () => expected);
  return missing;
}

function partnersOrFirst(node: SchemaNode, value: Value, other: Value): PartnerOf {
  const partnerOf = resultPartners(node, value, other);
  const [first] = elementOf(node) ? childrenOf(node, other) : [];
  return (step) => {
    const partner = partnerOf(step);
    return partner === undefined ? first?.value : partner;
  };
}

/**
 * `result` with the value that `source` has at each of its gaps. `standInFor` tells a gap, by giving
 * what goes there if `source` has nothing.
 */
export function fillGaps(
  node: SchemaNode,
  result: Value,
  source: Value | undefined,
  standInFor: (node: SchemaNode, value: Value) => Value | undefined,
): Value {
  const standIn = standInFor(node, result);
  if (standIn !== undefined) {
    return source === undefined || source === null || isUnknown(source)
      ? standIn
      : unknownsToNull(source);
  }
  const partnerOf = resultPartners(node, result, source);
  return mapChildren(node, result, (child, value, step) =>
    fillGaps(child, value, partnerOf(step), standInFor),
  );
}
