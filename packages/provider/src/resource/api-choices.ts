import { choiceOf, replacementRules, resultPartners } from "@planwright/plan/internal";
import {
  fill,
  forEachChild,
  Holds,
  SchemaError,
  type SchemaNode,
  stockModifiers,
} from "@planwright/schema/internal";
import { isUnknown, type Path, type Value } from "@planwright/types";
import { childrenByPath } from "../behavior/paths.ts";
import { namesIn, type PrivateData, storeNames } from "../handler/private-data.ts";

/** In private data: the values that the API chose for attributes with `resetTo`, which are not reset. */
const KEY = "planwright:chosen";

export function choicesIn(privateData: PrivateData): Set<string> {
  return namesIn(privateData, KEY);
}

/** An import does not show whether a value was configured, so resetting it must never replace. */
export function checkResets(
  node: SchemaNode,
  inReplacing: boolean,
  owner: string,
  path = "",
): void {
  if (!(node.holds & Holds.reset)) return;
  const replaces = inReplacing || replacementRules(node).length > 0;
  if (replaces && resets(node)) {
    throw new SchemaError(
      `${path} of ${owner} has resetTo(), but a change to it replaces the object. Use default(), or let update change it.`,
    );
  }
  for (const [at, child] of childrenByPath(node, path)) checkResets(child, replaces, owner, at);
}

function resets(node: SchemaNode): boolean {
  return stockModifiers(node, "reset").length > 0;
}

/** After an apply, the API has chosen whatever the configuration left out. */
export function rememberChoices(
  root: SchemaNode,
  state: Value,
  config: Value,
  privateData: PrivateData,
): void {
  if (root.holds & Holds.reset)
    remember(root, state, fill(root, config), (_, filled) => isUnknown(filled), privateData);
}

/** After a refresh, a value that was the API's choice still is, though it has moved. */
export function followChoices(
  root: SchemaNode,
  state: Value,
  prior: Value,
  privateData: PrivateData,
): void {
  if (!(root.holds & Holds.reset)) return;
  const known = choicesIn(privateData);
  remember(root, state, prior, (path, before) => known.has(choiceOf(path, before)), privateData);
}

function remember(
  root: SchemaNode,
  state: Value,
  other: Value,
  isChosen: (path: Path, partner: Value) => boolean,
  privateData: PrivateData,
): void {
  const choices = new Set<string>();
  const visit = (node: SchemaNode, value: Value, partner: Value | undefined, path: Path): void => {
    if (!(node.holds & Holds.reset) || partner === undefined) return;
    if (resets(node) && isChosen(path, partner)) choices.add(choiceOf(path, value));
    const partnerOf = resultPartners(node, value, partner);
    forEachChild(node, value, (child, each, step) =>
      visit(child, each, partnerOf(step), [...path, step]),
    );
  };
  visit(root, state, other, []);
  storeNames(privateData, KEY, [...choices].sort());
}
