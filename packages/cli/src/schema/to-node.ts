import { defineField, defineNode, type SchemaNode } from "@planwright/schema/internal";
import type { Type } from "@planwright/types";
import type { ByName, Member } from "./model.ts";

/** An object with these members, in the form that the plan engine reads. */
export function rootNode(members: ByName<Member>): SchemaNode {
  return defineNode({ kind: "object", syntax: "attribute", fields: fieldsFor(members) });
}

function fieldsFor(members: ByName<Member>) {
  return Object.entries(members).map(([name, member]) => defineField(name, nodeFor(member)));
}

export function nodeFor(member: Member): SchemaNode {
  const traits = {
    optional: member.optional ?? false,
    computed: member.computed ?? false,
    sensitive: member.sensitive ?? false,
    writeOnly: member.writeOnly ?? false,
  };
  if (member.kind === "attribute") return defineNode(valueNode(member.type).structure, traits);
  const { kind, nesting, members } = member;
  const syntax = kind !== "block" ? "attribute" : nesting === "group" ? "group" : "block";
  const object = { kind: "object", syntax, fields: fieldsFor(members) } as const;
  const single = nesting === "single" || nesting === "group";
  const { minItems, maxItems } = member;
  const element = defineNode(object);
  return defineNode(single ? object : { kind: nesting, element, minItems, maxItems }, traits);
}

function valueNode(type: Type): SchemaNode {
  if ("element" in type) return defineNode({ kind: type.kind, element: valueNode(type.element) });
  if (type.kind === "number") return defineNode({ kind: "number", numeric: "decimal" });
  if (type.kind === "tuple") {
    return defineNode({ kind: "tuple", elements: type.elements.map(valueNode) });
  }
  if (type.kind !== "object") return defineNode({ kind: type.kind });
  const fields = Object.entries(type.attributes).map(([name, each]) =>
    defineField(name, { ...valueNode(each), optional: type.optional?.includes(name) ?? false }),
  );
  return defineNode({ kind: "object", syntax: "value", fields });
}
