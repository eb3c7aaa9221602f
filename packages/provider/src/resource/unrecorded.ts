import {
  attributeNames,
  isUnrecorded,
  isWhollyUnreadable,
  managedPart,
} from "@planwright/plan/internal";
import {
  elementOf,
  fieldsOf,
  forEachChild,
  Holds,
  isPartial,
  type SchemaNode,
} from "@planwright/schema/internal";
import { isUnknown, type Path, type Value } from "@planwright/types";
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
    if (isWhollyUnreadable(node) || isPartial(node)) names.push(attributeNames(path));
    for (const field of fieldsOf(node)) visit(field.node, [...path, field.step]);
    const element = elementOf(node);
    if (element) visit(element, path);
  };
  visit(root, []);
  mark(privateData, names);
}

/** A move records only what its source had. */
export function markMoved(root: SchemaNode, state: Value, privateData: PrivateData): void {
  mark(privateData, unreadableNulls(root, state));
}

/** Where an import gives no value, the provider block's is only a guess. */
export function markGuessed(root: SchemaNode, state: Value, privateData: PrivateData): void {
  const guessed = namesWhere(
    root,
    state,
    Holds.providerSetting,
    (node, value) => node.providerDefault !== undefined && value === null,
  );
  mark(privateData, guessed);
}

/** A guess has become a record once `read` returns the value. */
export function markRead(root: SchemaNode, reply: Value, privateData: PrivateData): void {
  const before = unrecordedIn(privateData);
  if (before.size === 0) return;
  const returned = namesWhere(
    root,
    reply,
    Holds.providerSetting,
    (node, value) =>
      node.providerDefault !== undefined &&
      !node.unreadable &&
      !isPartial(node) &&
      !isUnknown(value),
  );
  storeNames(
    privateData,
    KEY,
    [...before].filter((name) => !returned.has(name)),
  );
}

/** After an update, an attribute is still unrecorded only where it is still null. A new object has none. */
export function markRecorded(root: SchemaNode, state: Value, privateData: PrivateData): void {
  const before = unrecordedIn(privateData);
  if (before.size === 0) return;
  const still = unreadableNulls(root, state);
  storeNames(
    privateData,
    KEY,
    [...before].filter((name) => still.has(name)),
  );
}

function mark(privateData: PrivateData, names: Iterable<string>): void {
  storeNames(privateData, KEY, [...new Set([...unrecordedIn(privateData), ...names])]);
}

function unreadableNulls(root: SchemaNode, state: Value): Set<string> {
  return namesWhere(
    root,
    state,
    Holds.unreadable,
    (node, value) => node.unreadable && value === null,
  );
}

function namesWhere(
  root: SchemaNode,
  state: Value,
  within: number,
  test: (node: SchemaNode, value: Value) => boolean,
): Set<string> {
  const names = new Set<string>();
  const visit = (node: SchemaNode, value: Value, path: Path): void => {
    if (!(node.holds & within)) return;
    if (test(node, value)) names.add(attributeNames(path));
    forEachChild(node, value, (child, each, step) => visit(child, each, [...path, step]));
  };
  visit(root, state, []);
  return names;
}
