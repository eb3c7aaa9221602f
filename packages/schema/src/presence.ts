import { isUnknown, type Value } from "@planwright/types";
import { isComputedOnly, isNeverNull, type SchemaNode } from "./node.ts";
import { bare, childrenOf, sizeOf } from "./walk.ts";

/** Whether the user set something. An unknown may yet turn out null, so it is `maybe`. */
export type Presence = "set" | "unset" | "maybe";

/** Blocks that are never null count as set once there is one, and a group once it sets something. */
export function presenceOf(node: SchemaNode, wrapped: Value): Presence {
  const value = bare(wrapped);
  if (value === null || isComputedOnly(node)) return "unset";
  if (isUnknown(value)) return value.refinements?.notNull && !isNeverNull(node) ? "set" : "maybe";
  if (!isNeverNull(node)) return "set";
  if (node.structure.kind !== "object") return sizeOf(value) === 0 ? "unset" : "set";
  const inside = childrenOf(node, value).map((child) => presenceOf(child.node, child.value));
  return inside.includes("set") ? "set" : inside.includes("maybe") ? "maybe" : "unset";
}
