import {
  dynamicToJson,
  isUnknown,
  isWhollyKnown,
  type PathStep,
  setOwn,
  type Value,
  ValueError,
} from "@planwright/types";
import { fieldsOf, Holds, isComputedOnly, type SchemaNode } from "../model/node.ts";
import { forEachChild, isSequence, unwrapNullOrUnknown } from "../model/walk.ts";
import { noteHandedOut } from "./echoes.ts";
import { numberProblem, numberToPlain } from "./numbers.ts";

/**
 * - `state`: no write-only attributes, and no key for an unknown.
 * - `config`: no key for what is null, unknown or computed-only.
 * - `open`: everything, with unknowns in place.
 */
export type PlainView = "state" | "config" | "open";

/** `value` as an author sees it. Throws a `ValueError` rather than change a number. */
export function toPlain(node: SchemaNode, value: Value, view: PlainView): unknown {
  return convert(node, value, view, []);
}

function convert(node: SchemaNode, wrapped: Value, view: PlainView, path: PathStep[]): unknown {
  const value = unwrapNullOrUnknown(wrapped);
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (isUnknown(value)) return view === "open" ? value : undefined;
  const { structure } = node;
  if (structure.kind === "dynamic") {
    return view === "open" || isWhollyKnown(value) ? dynamicToJson(value) : undefined;
  }
  if (structure.kind === "number" && (typeof value === "number" || value.kind === "decimal")) {
    const problem = numberProblem(structure.numeric, value);
    if (problem) throw new ValueError([...path], `the number ${problem}`);
    return numberToPlain(structure.numeric, value);
  }

  const elements: unknown[] = [];
  const entries: Record<string, unknown> = {};
  forEachChild(node, value, (child, childValue, step) => {
    if (step.kind === "attribute" && isHidden(child, childValue, view)) return;
    path.push(step);
    const plain = convert(child, childValue, view, path);
    path.pop();
    if ("index" in step) elements.push(plain);
    else if (plain !== undefined)
      setOwn(entries, step.kind === "key" ? step.key : step.name, plain);
  });
  if (node.holds & Holds.providerSetting)
    for (const field of fieldsOf(node)) noteHandedOut(field, entries);
  return isSequence(value) ? elements : entries;
}

function isHidden(node: SchemaNode, value: Value, view: PlainView): boolean {
  if (node.sdkOwned) return true;
  if (view === "config") return unwrapNullOrUnknown(value) === null || isComputedOnly(node);
  return view === "state" && node.writeOnly;
}
