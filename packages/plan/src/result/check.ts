import {
  childAt,
  errorAt,
  forEachChild,
  isSequence,
  type SchemaNode,
  sizeOf,
  unwrapNullOrUnknown,
} from "@planwright/schema/internal";
import type { Diagnostic, Path, Value } from "@planwright/types";
import { matches } from "../compare/matches.ts";
import { keepsPlan } from "../compare/modes.ts";
import { type PartnerOf, pairElements, partnersAmong } from "../compare/pair-elements.ts";
import { describeDifference, isReordered } from "./difference.ts";

/** Law 8 for a result, or a second plan: each place where it breaks the plan. No message holds a value. */
export function resultProblems(
  root: SchemaNode,
  planned: Value,
  result: Value,
  source: string,
): Diagnostic[] {
  const problems: Diagnostic[] = [];
  const visit = (
    node: SchemaNode,
    promised: Value,
    actual: Value,
    path: Path,
    inSecret: boolean,
  ): void => {
    const secret = inSecret || node.sensitive;
    if (matches(node, promised, actual, keepsPlan)) return;
    const before = problems.length;
    const comparable = sizeOf(promised) !== undefined && sizeOf(promised) === sizeOf(actual);
    if (comparable && !isReordered(node, promised, actual)) {
      const partnerOf = counterparts(node, promised, actual);
      forEachChild(node, promised, (child, value, step) => {
        const other = partnerOf(step);
        if (other !== undefined) visit(child, value, other, [...path, step], secret);
      });
    }
    if (problems.length > before) return;
    const [how, remedy] = describeDifference(
      { ...node, sensitive: secret },
      unwrapNullOrUnknown(promised),
      unwrapNullOrUnknown(actual),
    );
    problems.push(
      errorAt(
        { root, path },
        "Result differs from the plan",
        (place) =>
          `${source} gave ${place} a value other than the planned one. ${how} This is a provider bug. ${remedy}`,
      ),
    );
  };
  visit(root, planned, result, [], false);
  return problems;
}

/** In a set, when just one element on each side has no partner, they are taken for each other. */
function counterparts(node: SchemaNode, promised: Value, actual: Value): PartnerOf {
  if (node.structure.kind !== "set" || !isSequence(promised) || !isSequence(actual)) {
    return (step) => childAt(actual, step);
  }
  const partners = pairElements(node, promised.elements, actual.elements, keepsPlan);
  const taken = new Set(partners);
  const [spare, ...others] = [...actual.elements.keys()].filter((index) => !taken.has(index));
  if (spare !== undefined && others.length === 0) partners[partners.indexOf(-1)] = spare;
  return partnersAmong(actual.elements, partners);
}
