import {
  declares,
  elementOf,
  fieldsOf,
  isUnordered,
  type SchemaNode,
} from "@planwright/schema/internal";
import type { Dice } from "./dice.ts";
import { respelt, summarize, textFor } from "./spellings.ts";

const empties = { string: "", number: 0, bool: false, list: [], set: [], map: {} };

/**
 * What an awkward API says of the plain data that it was sent. It fills in what is undefined, and
 * takes every liberty that the schema declares: spelling, order, empty for null, silence.
 */
export function reply(node: SchemaNode, sent, dice: Dice, inSet = false) {
  if (sent === undefined) return invent(node, dice, inSet);
  const { structure } = node;
  if (declares(node, "empty") && structure.kind in empties) {
    const empty = empties[structure.kind];
    if (sent === null || JSON.stringify(sent) === JSON.stringify(empty))
      return dice.pick([null, empty]);
  }
  if (sent === null) return null;

  const element = (each) => reply(elementOf(node), each, dice, inSet || isUnordered(node));
  switch (structure.kind) {
    case "string":
      return respelt(node, sent, dice);
    case "tuple":
      return structure.elements.map((each, index) => reply(each, sent[index], dice));
    case "list":
    case "set":
      return (isUnordered(node) ? dice.shuffled(sent) : sent).map(element);
    case "map":
      return Object.fromEntries(Object.entries(sent).map(([key, each]) => [key, element(each)]));
    case "object":
      return replyObject(node, sent, dice, inSet);
    default:
      return sent;
  }
}

function replyObject(node: SchemaNode, sent, dice: Dice, inSet: boolean) {
  const object: Record<string, unknown> = {};
  for (const { name, node: field } of fieldsOf(node)) {
    // A secret that the API makes is shown once.
    if (field.writeOnly || (field.unreadable && sent[name] !== undefined)) continue;
    object[name] = reply(field, sent[name], dice, inSet);
  }
  for (const modifier of node.modifiers) {
    if (typeof modifier === "function" || modifier.kind !== "derive") continue;
    const [input] = modifier.inputs;
    if (sent[modifier.target] === undefined) {
      object[modifier.target] = summarize(input in object ? object[input] : sent[input]);
    }
  }
  return object;
}

/** In a set, each invention is unlike any other value, or two elements could become one. */
function invent(node: SchemaNode, dice: Dice, inSet: boolean) {
  if (node.nullable && !inSet && dice.chance(15)) return null;
  const { structure } = node;
  const serial = 10 + dice.below(1e9);
  const element = () => invent(elementOf(node), dice, inSet || isUnordered(node));
  const elements = () => [...(inSet ? [element()] : []), ...dice.some(2, element)];
  switch (structure.kind) {
    case "string":
    case "dynamic":
      return textFor(node, `v${serial}`, dice);
    case "number":
      return serial;
    case "bool":
      return dice.chance(50);
    case "tuple":
      return structure.elements.map((each) => invent(each, dice, inSet));
    case "list":
    case "set":
      return elements();
    case "map":
      return Object.fromEntries(elements().map((each, index) => [`k${index}`, each]));
    case "object":
      return replyObject(node, {}, dice, inSet);
  }
}
