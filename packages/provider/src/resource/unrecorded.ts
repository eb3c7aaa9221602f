import { attributeNames } from "@planwright/plan/internal";
import {
  elementOf,
  fieldsOf,
  forEachChild,
  Holds,
  type SchemaNode,
} from "@planwright/schema/internal";
import type { Path, Value } from "@planwright/types";
import type { PrivateData } from "../handler/private-data.ts";

/** In private data: the unreadable attributes that an import could not record, and no apply has since. */
const KEY = "planwright:unrecorded";

export function unrecordedIn(privateData: PrivateData): Set<string> {
  const names = privateData.get(KEY);
  return new Set(Array.isArray(names) ? names.map(String) : []);
}

export function markImported(root: SchemaNode, privateData: PrivateData): void {
  const names: string[] = [];
  const visit = (node: SchemaNode, path: Path): void => {
    if (node.sdkOwned || !(node.holds & Holds.unreadable)) return;
    if (node.unreadable) names.push(attributeNames(path));
    for (const field of fieldsOf(node)) visit(field.node, [...path, field.step]);
    const element = elementOf(node);
    if (element) visit(element, path);
  };
  visit(root, []);
  store(names, privateData);
}

/** After an update, an attribute is still unrecorded only where it is still null. A new object has none. */
export function markRecorded(root: SchemaNode, state: Value, privateData: PrivateData): void {
  const before = unrecordedIn(privateData);
  if (before.size === 0) return;
  const still = new Set<string>();
  const visit = (node: SchemaNode, value: Value, path: Path): void => {
    if (!(node.holds & Holds.unreadable)) return;
    if (value === null && node.unreadable) still.add(attributeNames(path));
    forEachChild(node, value, (child, each, step) => visit(child, each, [...path, step]));
  };
  visit(root, state, []);
  store(
    [...before].filter((name) => still.has(name)),
    privateData,
  );
}

function store(names: string[], privateData: PrivateData): void {
  if (names.length > 0) privateData.set(KEY, names);
  else privateData.delete(KEY);
}
