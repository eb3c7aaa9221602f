import {
  declares,
  elementOf,
  fill,
  fingerprint,
  isBlock,
  isComputedOnly,
  isMapping,
  isNested,
  isNeverNull,
  isRequired,
  isSequence,
  keyFingerprint,
  keyOf,
  mapChildren,
  objectOf,
  type SchemaNode,
} from "@planwright/schema/internal";
import { decimal, dynamicFromJson, setOf, type Value } from "@planwright/types";
import type { Dice } from "./dice.ts";
import { respelt, textFor } from "./spellings.ts";

// Few choices, so that elements often agree in part.
const words = ["a", "b", "c"];
const numbers = [0, 1, 0.1, decimal("0.33333333333333333333333333")];
const strings = { kind: "string" } as const;
const dynamics: Value[] = [
  ...["a", 1, ["a", 1], { x: [true], y: "b" }].map((json) => dynamicFromJson(json)),
  ...(["list", "set"] as const).map((kind) => ({
    kind: "dynamic" as const,
    type: { kind, element: strings },
    value: { kind, elements: ["a", "b"] },
  })),
];

/** A configured value, never null. With `oneType`, whatever is dynamic in it is a string. */
export function randomValue(node: SchemaNode, dice: Dice, oneType = true): Value {
  const { structure } = node;
  const inner = needsOneType(node, oneType);
  const element = () => randomValue(elementOf(node), dice, inner);
  switch (structure.kind) {
    case "string":
      return declares(node, "empty") && dice.chance(30)
        ? ""
        : textFor(node, dice.pick(words), dice);
    case "number":
      return structure.numeric === "int" ? dice.below(3) : dice.pick(numbers);
    case "bool":
      return dice.chance(50);
    case "dynamic":
      return oneType ? dynamicFromJson(dice.pick(words)) : dice.pick(dynamics);
    case "tuple":
      return { kind: "tuple", elements: structure.elements.map((each) => randomValue(each, dice)) };
    case "list":
    case "set":
      return distinct(node, dice.some(3, element));
    case "map":
      return {
        kind: "map",
        entries: Object.fromEntries(dice.some(3, () => [dice.pick(words), element()])),
      };
    case "object":
      return objectOf(node, (field) => randomField(field, dice, inner));
  }
}

/** Terraform wants the elements of a nested attribute to agree in type. */
function needsOneType(node: SchemaNode, already: boolean): boolean {
  return already || (elementOf(node) !== undefined && !isBlock(node));
}

function randomField(node: SchemaNode, dice: Dice, oneType: boolean): Value {
  const omitted = !isRequired(node) && !isNeverNull(node) && dice.chance(35);
  return omitted || isComputedOnly(node) ? null : randomValue(node, dice, oneType);
}

/** The elements that validation lets stand together. */
function distinct(node: SchemaNode, elements: readonly Value[]): Value {
  const [element, key] = [elementOf(node), keyOf(node)];
  const { kind } = node.structure;
  if (kind === "list" && !key) return { kind, elements };
  if (!isNested(node)) return setOf(elements);
  const identity = (value: Value) =>
    key
      ? keyFingerprint(element, key, fill(element, value))
      : fingerprint(element, fill(element, value));
  const unique = new Map(elements.map((value) => [identity(value), value]));
  return { kind: kind as "list" | "set", elements: [...unique.values()] };
}

/** `config` after a user's edits, each made in about `rate` percent of the places that allow it. */
export function edited(
  node: SchemaNode,
  config: Value,
  dice: Dice,
  rate: number,
  oneType = false,
): Value {
  if (typeof config === "string")
    return dice.chance(rate * 2) ? respelt(node, config, dice) : config;
  const inner = needsOneType(node, oneType);
  const value = mapChildren(node, config, (child, each, step) => {
    if (!dice.chance(isNested(child) ? rate / 2 : rate))
      return edited(child, each, dice, rate, inner);
    return (step.kind === "attribute" ? randomField : randomValue)(child, dice, inner);
  });
  const element = elementOf(node);
  if (element && isSequence(value)) {
    const elements = value.elements.filter(() => !dice.chance(rate));
    if (dice.chance(rate)) elements.unshift(randomValue(element, dice, inner));
    return distinct(node, dice.chance(rate * 2) ? dice.shuffled(elements) : elements);
  }
  if (element && isMapping(value)) {
    const entries = Object.entries(value.entries).filter(() => !dice.chance(rate));
    if (dice.chance(rate)) entries.push([dice.pick(words), randomValue(element, dice, inner)]);
    return { kind: "map", entries: Object.fromEntries(entries) };
  }
  return value;
}

/** The same value, with each set in another order. */
export function withSetsShuffled(node: SchemaNode, given: Value, dice: Dice): Value {
  const value = mapChildren(node, given, (child, each) => withSetsShuffled(child, each, dice));
  return isSequence(value) && value.kind === "set"
    ? { kind: "set", elements: dice.shuffled(value.elements) }
    : value;
}
