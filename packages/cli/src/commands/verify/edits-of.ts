import { unknown, type Value } from "@planwright/types";
import { entriesOf } from "@planwright/types/internal";
import { type Argument, otherValue, withUnset } from "../../probe/arguments.ts";
import { hasChildren, holding, objectsIn } from "../../probe/values.ts";
import type { Start } from "./start.ts";

/** The edits of an argument in `set`, each with its name. `changed` has another valid value for it, if one was found. */
export async function editsOf(
  argument: Argument,
  set: Value,
  changed: Value | undefined,
  { sampler }: Start,
): Promise<[string, Value][]> {
  const { name, member, withValue, valueIn } = argument;
  const value = valueIn(set);
  const edits: [string, Value][] = [];
  if (changed !== undefined) edits.push([`changing ${name}`, changed]);
  // An unknown value passes every validator.
  else if (member.kind === "attribute")
    edits.push([`making ${name} unknown`, withValue(set, unknown())]);
  if (typeof value === "string") {
    edits.push([`changing the letter case of ${name}`, withValue(set, value.toUpperCase())]);
    edits.push([`respacing ${name}`, withValue(set, `${value} `)]);
  }
  if (hasChildren(member) && member.nesting === "set" && otherValue(argument, set) !== undefined) {
    // A custom set function may take these for one element.
    const [first = null] = objectsIn(member, value);
    const twins = holding(member, [first, inUpperCase(first)]);
    edits.push([`repeating an element of ${name} in another letter case`, withValue(set, twins)]);
  }
  const valid = [];
  for (const edit of edits)
    if (edit[1] === changed || (await sampler.accepts(edit[1]))) valid.push(edit);
  return member.required ? valid : [...valid, [`removing ${name}`, withUnset(set, argument)]];
}

function inUpperCase(object: Value): Value {
  const entries = Object.entries(entriesOf(object)).map(([key, each]) => [
    key,
    typeof each === "string" ? each.toUpperCase() : each,
  ]);
  return { kind: "object", entries: Object.fromEntries(entries) };
}
