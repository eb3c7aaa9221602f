import type { Type } from "@planwright/types";
import type { ByName, Member, Nested } from "../../schema/model.ts";
import { listItem, paragraphs, section } from "./markdown.ts";

const GROUPS = ["Required", "Optional", "Read-Only"] as const;

/** The lists of arguments and attributes, followed by a section for each nested object. */
export function membersReference(members: ByName<Member>, parents: readonly string[] = []): string {
  const entries = Object.entries(members);
  const lists = GROUPS.map((group) => {
    const items = entries
      .filter(([, member]) => groupOf(member) === group)
      .map(([name, member]) => memberItem(member, [...parents, name]));
    return section(parents.length === 0 ? `### ${group}` : `${group}:`, items.join("\n"));
  });
  const nested = entries.map(([name, member]) => {
    const path = [...parents, name];
    const children = childrenOf(member);
    const heading = `<a id="${anchor(path)}"></a>\n### Nested schema for \`${path.join(".")}\``;
    return children && section(heading, membersReference(children, path));
  });
  return paragraphs(...lists, ...nested);
}

export function typeLabel(type: Type): string {
  switch (type.kind) {
    case "string":
    case "number":
    case "dynamic":
    case "object":
      return capitalized(type.kind);
    case "bool":
      return "Boolean";
    case "list":
    case "set":
    case "map":
      return `${capitalized(type.kind)} of ${typeLabel(type.element)}`;
    case "tuple":
      return `Tuple of [${type.elements.map(typeLabel).join(", ")}]`;
    default:
      return type satisfies never;
  }
}

function groupOf({ required, optional }: Member): (typeof GROUPS)[number] {
  return required ? "Required" : optional ? "Optional" : "Read-Only";
}

function memberItem(member: Member, path: readonly string[]): string {
  const labels = [
    ...(member.kind === "attribute" ? [typeLabel(member.type)] : nestedLabels(member)),
    member.sensitive && "Sensitive",
    member.writeOnly && "Write-only",
    member.deprecation !== undefined && "Deprecated",
  ];
  return listItem(
    "-",
    `\`${path.at(-1)}\` (${labels.filter(Boolean).join(", ")})`,
    member.description?.trim(),
    member.deprecation && `**Deprecated:** ${member.deprecation}`,
    childrenOf(member) && `See [its schema](#${anchor(path)}).`,
  );
}

function nestedLabels({ kind, nesting, minItems, maxItems }: Nested) {
  const noun = kind === "block" ? "Block" : "Attributes";
  if (nesting === "single" || nesting === "group") return [noun];
  const limits = [minItems && `Min: ${minItems}`, maxItems && `Max: ${maxItems}`];
  return [`${noun} ${capitalized(nesting)}`, ...limits];
}

/** An attribute of an object type has no nested schema, but its reader needs the same table. */
function childrenOf(member: Member): ByName<Member> | undefined {
  const children =
    member.kind === "attribute" ? objectMembers(member.type, member) : member.members;
  return Object.keys(children).length > 0 ? children : undefined;
}

function objectMembers(type: Type, parent: Member): ByName<Member> {
  if ("element" in type) return objectMembers(type.element, parent);
  if (type.kind !== "object") return {};
  const flags = (name: string) =>
    groupOf(parent) === "Read-Only"
      ? {}
      : type.optional?.includes(name)
        ? { optional: true }
        : { required: true };
  return Object.fromEntries(
    Object.entries(type.attributes).map(([name, child]) => [
      name,
      { kind: "attribute", type: child, ...flags(name) } as Member,
    ]),
  );
}

function anchor(path: readonly string[]): string {
  return `nested--${path.join("--")}`;
}

function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
