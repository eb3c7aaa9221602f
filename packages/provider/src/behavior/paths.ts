import { elementOf, fieldsOf, type SchemaNode } from "@planwright/schema/internal";

/** The nodes one level below `node`, each with its path as `TypeBehavior` spells it. */
export function childrenByPath(node: SchemaNode, path: string): [string, SchemaNode][] {
  const element = elementOf(node);
  if (element) return [[`${path}[*]`, element]];
  if (node.structure.kind === "tuple")
    return node.structure.elements.map((each, index) => [`${path}[${index}]`, each]);
  return fieldsOf(node).map((field) => [path ? `${path}.${field.name}` : field.name, field.node]);
}
