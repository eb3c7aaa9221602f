import {
  childAt,
  errorAt,
  forEachChild,
  isEmpty,
  isSequence,
  keyOf,
  type SchemaNode,
  sizeOf,
  unwrapNullOrUnknown,
} from "@planwright/schema/internal";
import { type Diagnostic, isUnknown, type Path, type Value } from "@planwright/types";
import { matches } from "../compare/matches.ts";
import { keepsPlan, whereKnown } from "../compare/modes.ts";
import { type PartnerOf, pairElements, partnersAmong } from "../compare/pair-elements.ts";

/** Law 8 for a result, or a second plan: each place where it breaks the plan. No message holds a value. */
export function resultProblems(
  root: SchemaNode,
  planned: Value,
  result: Value,
  source: string,
): Diagnostic[] {
  const problems: Diagnostic[] = [];
  const visit = (node: SchemaNode, promised: Value, actual: Value, path: Path): void => {
    if (matches(node, promised, actual, keepsPlan)) return;
    const before = problems.length;
    const comparable = sizeOf(promised) !== undefined && sizeOf(promised) === sizeOf(actual);
    if (comparable && !isReordered(node, promised, actual)) {
      const partnerOf = counterparts(node, promised, actual);
      forEachChild(node, promised, (child, value, step) => {
        const other = partnerOf(step);
        if (other !== undefined) visit(child, value, other, [...path, step]);
      });
    }
    if (problems.length > before) return;
    problems.push(
      errorAt(
        { root, path },
        "Result differs from the plan",
        (place) =>
          `${source} gave ${place} a value other than the planned one. This is a provider bug. ${remedy(node, unwrapNullOrUnknown(promised), unwrapNullOrUnknown(actual))}`,
      ),
    );
  };
  visit(root, planned, result, []);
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

function isReordered(node: SchemaNode, promised: Value, actual: Value): boolean {
  if (node.structure.kind !== "list" || matches(node, promised, actual, whereKnown)) return false;
  return matches({ ...node, equivalences: [{ kind: "order" }] }, promised, actual, whereKnown);
}

function remedy(node: SchemaNode, promised: Value, actual: Value): string {
  if (isUnknown(promised))
    return "The value must stay within what the configuration had said of it.";
  if (isEmpty(promised) && isEmpty(actual)) {
    return "One is null and the other empty. If the API treats them alike, declare .equivalent(emptyIsNull()).";
  }
  if (isReordered(node, promised, actual)) {
    return `Only the order differs. If it means nothing, declare .equivalent(ignoreOrder())${keyOf(node) ? "" : " or use a set"}.`;
  }
  if (actual === null)
    return "Return the planned value or, if the API never returns it, declare it .unreadable().";
  if (promised === null)
    return "It was planned as null. If the API chooses a value, make the attribute computed or give it a default.";
  if (node.computed && node.default === undefined && (!node.optional || node.unreadable)) {
    return "If it can change during apply, do not keep it with useStateForUnknown(), or mark it with markComputedUnknown.";
  }
  return "Return the planned value. If the API only respells it, declare an equivalence such as ignoreCase().";
}
