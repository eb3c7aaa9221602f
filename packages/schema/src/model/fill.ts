import { isUnknown, unknown, type Value } from "@planwright/types";
import {
  declares,
  elementOf,
  fieldsOf,
  Holds,
  isComputedOnly,
  isNeverNull,
  type SchemaNode,
} from "./node.ts";
import { provisional } from "./unknowns.ts";
import { mapChildren, objectOf, sizeOf, unwrapNullOrUnknown } from "./walk.ts";

/** Whether the configuration gives `node` a value. `ignore_changes` can send a computed-only one. */
export function isConfigured(node: SchemaNode, config: Value | undefined): boolean {
  if (config === undefined || unwrapNullOrUnknown(config) === null || isComputedOnly(node))
    return false;
  // Only a legacy schema has computed blocks. Writing none is the way to leave them unset.
  return !(node.computed && isNeverNull(node) && sizeOf(config) === 0);
}

function fillWith(node: SchemaNode, config: Value, planning: boolean): Value {
  if (!(node.holds & (Holds.computed | Holds.writeOnly))) return config;
  if (node.writeOnly && planning) return null;
  let value = config;
  if (node.computed && !isConfigured(node, config)) {
    if (node.default === undefined) return planning ? provisional : null;
    value = node.default;
  }
  return mapChildren(node, value, (child, childValue) => fillWith(child, childValue, planning));
}

/** The start of a plan: defaults in, write-only values out, other computed values provisional. */
export function fill(node: SchemaNode, config: Value): Value {
  return fillWith(node, config, true);
}

/** The configuration with its defaults, for a concept that has no plan. */
export function withDefaults(node: SchemaNode, config: Value): Value {
  return fillWith(node, config, false);
}

/** `value` with its default wherever an attribute that has one is null or, with `gaps`, unknown. */
export function withAssumedDefaults(node: SchemaNode, value: Value, gaps: boolean): Value {
  if (!(node.holds & Holds.default)) return value;
  const absent = (value === null && !declares(node, "empty")) || (gaps && isUnknown(value));
  return absent && node.default !== undefined
    ? withDefaults(node, null)
    : mapChildren(node, value, (child, each) => withAssumedDefaults(child, each, gaps));
}

export function withoutWriteOnly(node: SchemaNode, value: Value): Value {
  if (!(node.holds & Holds.writeOnly)) return value;
  return node.writeOnly ? null : mapChildren(node, value, withoutWriteOnly);
}

/**
 * `config` with an object of unknowns for each unknown element that has a write-only attribute.
 * Terraform wants that attribute planned as null even there.
 */
export function withOpenElements(node: SchemaNode, config: Value): Value {
  if (!(node.holds & Holds.writeOnly) || node.writeOnly) return config;
  const element = elementOf(node);
  const opens = element !== undefined && fieldsOf(element).some((field) => field.node.writeOnly);
  return mapChildren(node, config, (child, value) =>
    opens && isUnknown(value)
      ? objectOf(child, (field) => (isComputedOnly(field) ? null : unknown()))
      : withOpenElements(child, value),
  );
}
