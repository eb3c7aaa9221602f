import {
  childAt,
  childrenOf,
  defineNode,
  elementOf,
  ignoreCase,
  inAnyOrder,
  isComputedOnly,
  isComputedWithoutDefault,
  isEmpty,
  isSequence,
  keyOf,
  type SchemaNode,
} from "@planwright/schema/internal";
import {
  dynamicToJson,
  formatPath,
  isUnknown,
  type PathStep,
  stringifyJson,
  type Value,
} from "@planwright/types";
import { matches } from "../compare/matches.ts";
import { whereKnown } from "../compare/modes.ts";
import { type PartnerOf, pairElements } from "../compare/pair-elements.ts";
import { managedJson } from "./json-part.ts";
import { isReal } from "./masks.ts";

/** How a result differs from the plan, and the one remedy that fits. Neither holds a value. */
export function describeDifference(
  node: SchemaNode,
  planned: Value,
  actual: Value,
): [how: string, remedy: string] {
  if (isUnknown(planned))
    return [
      "It is outside what the configuration had said of it.",
      "The value must stay within those bounds.",
    ];
  const kept = isComputedOnly(node) || (node.unreadable && isComputedWithoutDefault(node));
  if (kept && !node.merge) {
    return [
      "The plan had kept or derived this computed value, and it moved.",
      "If it can change during apply, do not keep it with useStateForUnknown(), or mark it with markComputedUnknown.",
    ];
  }
  if (isEmpty(planned) && isEmpty(actual))
    return [
      "One is null and the other empty.",
      "If the API treats them alike, declare .equivalent(emptyIsNull()).",
    ];
  if (actual === null)
    return [
      "It is missing.",
      "Return the planned value or, if the API never returns it, declare it .unreadable().",
    ];
  if (planned === null) {
    const remedy = node.computed
      ? "If the API can fill it in later, do not keep its null."
      : "If the API chooses a value, make the attribute computed or give it a default.";
    return ["It was planned as null.", remedy];
  }
  if (isReordered(node, planned, actual))
    return [
      "Only the order differs.",
      `If it means nothing, declare .equivalent(ignoreOrder())${keyOf(node) ? "" : " or use a set"}.`,
    ];
  if (elementOf(node)) return elementsDiffer(node, planned, actual);
  return (
    jsonDiffers(node, planned, actual) ??
    textDiffers(planned, actual) ?? ["It has another value.", ignored]
  );
}

const ignored =
  "The API may have ignored or changed it: check what the handler sends, and return the planned value.";
const additions = "If the API adds those by itself, declare .equivalent(ignoreAdditions()).";

export function isReordered(node: SchemaNode, planned: Value, actual: Value): boolean {
  if (node.structure.kind !== "list" || matches(node, planned, actual, whereKnown)) return false;
  return matches(inAnyOrder(node), planned, actual, whereKnown);
}

function elementsDiffer(node: SchemaNode, planned: Value, actual: Value): [string, string] {
  const unordered = inAnyOrder(node);
  const lacking = (value: Value, partnerOf: PartnerOf): PathStep[] =>
    childrenOf(node, value).flatMap(({ step }) => (partnerOf(step) === undefined ? [step] : []));
  const paired =
    isSequence(planned) && isSequence(actual)
      ? pairElements(unordered, planned.elements, actual.elements, whereKnown)
      : undefined;
  const taken = new Set(paired);
  const missing = lacking(planned, (step) =>
    paired && "index" in step
      ? paired[step.index] === -1
        ? undefined
        : null
      : childAt(actual, step),
  );
  const added = lacking(actual, (step) =>
    paired && "index" in step ? (taken.has(step.index) ? null : undefined) : childAt(planned, step),
  );

  const count = ([first, ...others]: PathStep[], what: string): string[] => {
    if (!first) return [];
    // A set's elements have no names, and a sensitive map's keys are secret.
    const named = first.kind === "index" || (first.kind === "key" && !node.sensitive);
    const where = named
      ? `${others.length > 0 ? ", the first" : ""} at ${formatPath([first])}`
      : "";
    return [
      `${others.length > 0 ? `${others.length + 1} elements are` : "1 element is"} ${what}${where}.`,
    ];
  };
  const how =
    [...count(added, "added"), ...count(missing, "missing")].join(" ") || "Its elements differ.";
  if (missing.length === 0 && added.length > 0) return [how, additions];
  const element = elementOf(node) ?? node;
  const caseless = defineNode(
    node.structure.kind === "set"
      ? { kind: "set", element: ignoringCase(element) }
      : node.structure,
  );
  if (
    node.structure.kind === "set" &&
    element.structure.kind === "string" &&
    matches(caseless, planned, actual, whereKnown)
  )
    return [
      "Only the letter case of its elements differs.",
      "Declare .equivalent(ignoreCase()) on the element.",
    ];
  return [
    how,
    added.length === 0
      ? "The API may have dropped what it does not know: check the spelling in the configuration, and what the handler sends."
      : ignored,
  ];
}

function ignoringCase(node: SchemaNode): SchemaNode {
  return defineNode(node.structure, { equivalences: [ignoreCase()] });
}

function jsonDiffers(
  node: SchemaNode,
  planned: Value,
  actual: Value,
): [string, string] | undefined {
  if (
    node.structure.kind !== "dynamic" &&
    !(typeof planned === "string" && /^\s*[[{]/.test(planned))
  )
    return undefined;
  const without = (additions: boolean): Value =>
    managedJson(node, actual, planned, { additions, members: false });
  if (without(false) === planned)
    return ["It is the same JSON, written in another way.", "Declare .equivalent(jsonText())."];
  if (without(true) === planned) return ["Members are added inside it.", additions];
  const masked = /"[*•]{3,}"/.test(
    typeof actual === "string" ? actual : stringifyJson(dynamicToJson(actual)),
  );
  return masked
    ? ["A member inside it is masked.", 'Name that member in .unreadable("path.to.member").']
    : undefined;
}

function textDiffers(planned: Value, actual: Value): [string, string] | undefined {
  if (typeof planned !== "string" || typeof actual !== "string") return undefined;
  if (planned.toLowerCase() === actual.toLowerCase())
    return ["Only the letter case differs.", "Declare .equivalent(ignoreCase())."];
  if (!isReal(actual))
    return ["It is blank or masked.", "If the API never returns it, declare it .unreadable()."];
  const [a, b] = [planned.toLowerCase(), actual.toLowerCase()];
  if (!a.includes(b) && !b.includes(a)) return undefined;
  return [
    `Text is ${actual.length > planned.length ? "added to" : "missing from"} it.`,
    "If both mean the same, declare .equivalent(normalizeWith(…)), or normalizeWithSiblings(…) where that depends on another attribute.",
  ];
}
