import { isUnknown, isWhollyKnown, type Value } from "@planwright/types";
import { canonical } from "./canonical.ts";
import { declares, fieldNamed, isUnordered, type SchemaNode } from "./node.ts";
import { meaningOf } from "./unknowns.ts";
import { attributeOf, childAt, forEachChild, isMapping, isSequence } from "./walk.ts";

/** Places to leave out of a fingerprint, because some value that is to be matched is unknown there. */
export type Blind = ReadonlySet<SchemaNode>;

/** Whether one unknown part makes all of `node`'s value impossible to fingerprint. */
export function isIndivisible(node: SchemaNode): boolean {
  if (node.structure.kind === "dynamic") return true;
  if (node.equivalences.length === 0) return false;
  return (
    declares(node, "normalize") || (node.structure.kind === "object" && declares(node, "empty"))
  );
}

/**
 * Text that equivalent values share, so that they can be found by hash. Predicates play no part.
 * A blind place counts only where `guide` is known.
 */
export function fingerprint(node: SchemaNode, given: Value, blind?: Blind, guide?: Value): string {
  if (blind?.has(node)) {
    const known = guide === undefined ? undefined : meaningOf(guide);
    if (known === undefined || isUnknown(known)) return "*";
    if (isIndivisible(node) && !isWhollyKnown(known)) return "*";
  }
  const value = canonical(node, meaningOf(given));
  if (typeof value !== "object" || value === null || node.structure.kind === "dynamic") {
    return jsonFingerprint(value);
  }
  if (value.kind === "unknown") return "?";
  if (value.kind === "decimal") {
    return node.structure.kind === "number" && node.structure.numeric === "number"
      ? String(Number(value.text))
      : value.text;
  }

  const unordered = isUnordered(node);
  const parts: string[] = [];
  forEachChild(node, value, (child, childValue, step) => {
    const part = fingerprint(
      child,
      childValue,
      blind,
      unordered ? undefined : childAt(guide, step),
    );
    parts.push(step.kind === "key" ? jsonFingerprint(step.key) + part : part);
  });
  if (value.kind === "set") return `[${[...new Set(parts)].sort().join()}]`;
  return `[${(unordered || value.kind === "map" ? parts.sort() : parts).join()}]`;
}

/** Text that values share when they say the same as JSON. A set may be any array, in any order. */
export function jsonFingerprint(value: Value): string {
  if (typeof value === "string") return `${value.length}"${value}`;
  if (typeof value !== "object" || value === null) return String(value);
  if (isSequence(value)) return `[${value.elements.map(jsonFingerprint).sort().join()}]`;
  if (isMapping(value)) {
    const parts = Object.entries(value.entries).map(
      ([key, each]) => jsonFingerprint(key) + jsonFingerprint(each),
    );
    return `{${parts.sort().join()}}`;
  }
  if (value.kind === "dynamic") return jsonFingerprint(value.value);
  return value.kind === "decimal" ? value.text : "?";
}

/** The fingerprint of an element's key, or undefined while the key is unknown. */
export function keyFingerprint(
  element: SchemaNode,
  key: readonly string[],
  value: Value,
): string | undefined {
  if (!isMapping(value)) return value === null ? "null" : undefined;
  let text = "";
  for (const name of key) {
    const part = meaningOf(attributeOf(value, name));
    const field = fieldNamed(element, name);
    if (!field || !isWhollyKnown(part)) return undefined;
    text += `${fingerprint(field.node, part)},`;
  }
  return text;
}
