import { attributeNames, isUnrecorded, managedPart } from "@planwright/plan/internal";
import {
  elementOf,
  fieldsOf,
  forEachChild,
  Holds,
  isPartial,
  type SchemaNode,
} from "@planwright/schema/internal";
import type { Path, Value } from "@planwright/types";
import type { PrivateData } from "../handler/private-data.ts";
import { namesIn, storeNames } from "../handler/private-data.ts";

/** In private data: the attributes that an import could not record, or not in part, and no apply has since. */
const KEY = "planwright:unrecorded";

export function unrecordedIn(privateData: PrivateData): Set<string> {
  return namesIn(privateData, KEY);
}

export function isWholeIn(privateData: PrivateData): (path: Path) => boolean {
  const unrecorded = unrecordedIn(privateData);
  return (path) => isUnrecorded({ unrecorded }, path);
}

/**
 * An import records a value with `ignoreAdditions()` whole. This is `prior` without the part that the
 * plan leaves out, so that no handler takes what the API added for something that the user removed.
 */
export function withoutImportedAdditions(
  root: SchemaNode,
  prior: Value,
  planned: Value,
  privateData: PrivateData,
): Value {
  if (!(root.holds & Holds.partial) || unrecordedIn(privateData).size === 0) return prior;
  const imported = isWholeIn(privateData);
  return managedPart(root, prior, planned, {
    settings: null,
    isWhole: (path) => !imported(path),
    additionsOnly: true,
  });
}

export function markImported(root: SchemaNode, privateData: PrivateData): void {
  const names: string[] = [];
  const visit = (node: SchemaNode, path: Path): void => {
    if (node.sdkOwned || !(node.holds & (Holds.unreadable | Holds.partial))) return;
    if (node.unreadable || isPartial(node)) names.push(attributeNames(path));
    for (const field of fieldsOf(node)) visit(field.node, [...path, field.step]);
    const element = elementOf(node);
    if (element) visit(element, path);
  };
  visit(root, []);
  storeNames(privateData, KEY, names);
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
  storeNames(
    privateData,
    KEY,
    [...before].filter((name) => still.has(name)),
  );
}
