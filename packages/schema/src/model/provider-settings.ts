import {
  type Diagnostic,
  isUnknown,
  isWhollyKnown,
  type Path,
  unknown,
  type Value,
} from "@planwright/types";
import { entriesOf } from "@planwright/types/internal";
import { errorAt } from "./errors.ts";
import { fieldsOf, Holds, type SchemaNode } from "./node.ts";
import { isProvisional } from "./unknowns.ts";
import { attributeOf, isMapping, mapChildren, withAttribute } from "./walk.ts";

/** The provider's argument at a path of names, such as `default_tags.tags`. */
export function settingAt(settings: Value, path: string): Value {
  const value = path
    .split(".")
    .reduce((object, name) => (isUnknown(object) ? object : attributeOf(object, name)), settings);
  return isUnknown(value) ? unknown() : value;
}

/**
 * `value` with what it takes from the provider block: a default where it is null or provisional,
 * and each merged map. `onUnset` hears of a default that the provider does not have either.
 */
export function withProviderSettings(
  node: SchemaNode,
  value: Value,
  settings: Value,
  onUnset: (node: SchemaNode, path: Path) => void = () => {},
  path: Path = [],
): Value {
  if (!(node.holds & Holds.providerSetting)) return value;
  if (node.providerDefault !== undefined && isOpen(value)) {
    const setting = settingAt(settings, node.providerDefault);
    if (setting === null && !node.nullable) onUnset(node, path);
    return setting;
  }
  const filled = mapChildren(node, value, (child, each, step) =>
    withProviderSettings(child, each, settings, onUnset, [...path, step]),
  );
  return fieldsOf(node).reduce((object: Value, { name, node: { merge } }) => {
    if (!merge || !isMapping(object) || !isOpen(attributeOf(object, name))) return object;
    return withAttribute(
      object,
      name,
      merged(settingAt(settings, merge.provider), attributeOf(object, merge.sibling)),
    );
  }, filled);
}

function isOpen(value: Value): boolean {
  return value === null || isProvisional(value);
}

function merged(defaults: Value, own: Value): Value {
  if (!isWhollyKnown(defaults) || !isWhollyKnown(own)) return unknown();
  return { kind: "map", entries: { ...entriesOf(defaults), ...entriesOf(own) } };
}

export function unsetSetting(root: SchemaNode, node: SchemaNode, path: Path): Diagnostic {
  return errorAt(
    { root, path },
    "Missing required value",
    (place) => `Set ${place} here, or ${node.providerDefault} in the provider block.`,
  );
}
