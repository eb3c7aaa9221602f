import { isWhollyKnown, type Value } from "@planwright/types";
import { fieldNamed, isUnordered, type SchemaNode } from "../model/node.ts";
import { meaningOf } from "../model/unknowns.ts";
import { attributeOf, forEachChild, isMapping, isSequence } from "../model/walk.ts";
import { canonical } from "./canonical.ts";

/** Text that equivalent values share, so that they can be found by hash. Predicates play no part. */
export function fingerprint(node: SchemaNode, given: Value, inOrder = false): string {
  const value = canonical(node, meaningOf(given));
  if (typeof value !== "object" || value === null || node.structure.kind === "dynamic") {
    return jsonFingerprint(value, inOrder);
  }
  if (value.kind === "unknown") return "?";
  if (value.kind === "decimal") {
    return node.structure.kind === "number" && node.structure.numeric === "number"
      ? String(Number(value.text))
      : value.text;
  }

  const parts: string[] = [];
  forEachChild(node, value, (child, childValue, step) => {
    const part = fingerprint(child, childValue, inOrder);
    parts.push(step.kind === "key" ? jsonFingerprint(step.key) + part : part);
  });
  if (value.kind === "set") return `[${[...new Set(parts)].sort().join()}]`;
  return `[${(isUnordered(node) || value.kind === "map" ? parts.sort() : parts).join()}]`;
}

/**
 * Text that values share when they say the same as JSON. A set may come back as an array in any
 * order, so the order of arrays counts only with `inOrder`.
 */
export function jsonFingerprint(value: Value, inOrder = false): string {
  if (typeof value === "string") return `${value.length}"${value}`;
  if (typeof value !== "object" || value === null) return String(value);
  if (isSequence(value)) {
    const parts = value.elements.map((each) => jsonFingerprint(each, inOrder));
    return `[${(inOrder && value.kind !== "set" ? parts : parts.sort()).join()}]`;
  }
  if (isMapping(value)) {
    const parts = Object.entries(value.entries).map(
      ([key, each]) => jsonFingerprint(key) + jsonFingerprint(each, inOrder),
    );
    return `{${parts.sort().join()}}`;
  }
  if (value.kind === "dynamic") return jsonFingerprint(value.value, inOrder);
  return value.kind === "decimal" ? value.text : "?";
}

/** The fingerprint of an element's key, or undefined while the key is unknown. */
export function keyFingerprint(
  element: SchemaNode,
  key: readonly string[],
  value: Value,
  inOrder = true,
): string | undefined {
  if (!isMapping(value)) return value === null ? "null" : undefined;
  let text = "";
  for (const name of key) {
    const part = meaningOf(attributeOf(value, name));
    const field = fieldNamed(element, name);
    if (!field || !isWhollyKnown(part)) return undefined;
    text += `${fingerprint(field.node, part, inOrder)},`;
  }
  return text;
}
