import type { Type } from "@planwright/types";
import { Holds, isBlock, type SchemaNode } from "../model/node.ts";

const types = new WeakMap<SchemaNode, Type>();

/** Terraform sends a list or map of blocks as a dynamic value when their types may differ. */
export function travelsAsDynamic(node: SchemaNode): boolean {
  const { kind } = node.structure;
  return (node.holds & Holds.dynamic) !== 0 && (kind === "list" || kind === "map") && isBlock(node);
}

/** The type with which Terraform encodes `node`'s values. */
export function wireType(node: SchemaNode): Type {
  let type = types.get(node);
  if (!type) {
    type = travelsAsDynamic(node) ? { kind: "dynamic" } : typeFrom(node, wireType);
    types.set(node, type);
  }
  return type;
}

/** The type of `node`'s values inside the SDK, where a list of blocks is always a list. */
export function valueType(node: SchemaNode): Type {
  return node.holds & Holds.dynamic ? typeFrom(node, valueType) : wireType(node);
}

/** The type that a schema advertises for a plain attribute: its objects may have optional parts. */
export function constraintType(node: SchemaNode): Type {
  const type = typeFrom(node, constraintType);
  if (type.kind !== "object" || node.structure.kind !== "object") return type;
  const optional = node.structure.fields
    .filter((field) => field.node.optional)
    .map((field) => field.name);
  return optional.length > 0 ? { ...type, optional } : type;
}

function typeFrom({ structure }: SchemaNode, typeOfChild: (child: SchemaNode) => Type): Type {
  switch (structure.kind) {
    case "string":
    case "number":
    case "bool":
    case "dynamic":
      return { kind: structure.kind };
    case "list":
    case "set":
    case "map":
      return { kind: structure.kind, element: typeOfChild(structure.element) };
    case "tuple":
      return { kind: "tuple", elements: structure.elements.map(typeOfChild) };
    case "object":
      return {
        kind: "object",
        attributes: Object.fromEntries(
          structure.fields.map(({ name, node }) => [name, typeOfChild(node)]),
        ),
      };
    default:
      return structure satisfies never;
  }
}
