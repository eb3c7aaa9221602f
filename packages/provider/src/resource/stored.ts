import { decodeFlatmap } from "@planwright/flatmap";
import {
  attributeOf,
  defineNode,
  fieldsOf,
  fromWire,
  isMapping,
  isNeverNull,
  mapChildren,
  type SchemaNode,
  wireType,
  withEmptyBlocks,
} from "@planwright/schema/internal";
import { decodeJson, type Value } from "@planwright/types";
import type { Call } from "../service/call.ts";

/** Stored state as a value of `root`. Attributes that the schema has dropped are left behind. */
export function decodeStored(root: SchemaNode, stored: StoredState): Value {
  const type = wireType(root);
  const value =
    stored.format === "json"
      ? fromWire(root, decodeJson(stored.json, type, { ignoreUnknownAttributes: true }))
      : withoutHollowObjects(root, fromWire(root, decodeFlatmap(stored.attributes, type)));
  return withEmptyBlocks(root, value);
}

/** Flatmap has no count for an object, so an absent one reads as an object of nulls. */
function withoutHollowObjects(node: SchemaNode, value: Value): Value {
  const cleaned = mapChildren(node, value, withoutHollowObjects);
  const mayBeAbsent =
    node.structure.kind === "object" && (node.optional || node.computed) && !isNeverNull(node);
  return mayBeAbsent &&
    isMapping(cleaned) &&
    Object.values(cleaned.entries).every((each) => each === null)
    ? null
    : cleaned;
}

/** Each attribute by itself, since old state need not fit the whole schema. */
export function storedAttributes(
  root: SchemaNode,
  stored: StoredState,
  wanted: (node: SchemaNode) => boolean,
): Value {
  const entries: Record<string, Value> = {};
  for (const field of fieldsOf(root).filter(({ node }) => wanted(node))) {
    try {
      const alone = defineNode({ kind: "object", syntax: "attribute", fields: [field] });
      entries[field.name] = attributeOf(decodeStored(alone, stored), field.name);
    } catch {
      // It had another type then, so there is nothing to take from it.
    }
  }
  return { kind: "object", entries };
}

/** Opens stored state of any version that is known. */
export type Upgrade = (
  request: { readonly stored: StoredState; readonly version: number },
  call: Call,
) => Promise<Value>;

/** State as it was stored: JSON, or flatmap from before Terraform 0.12. */
export type StoredState =
  | { readonly format: "json"; readonly json: Uint8Array }
  | { readonly format: "flatmap"; readonly attributes: Readonly<Record<string, string>> };
