import { type AttributeBehavior, codeSpan } from "@planwright/provider/internal";
import { getOwn, type Type } from "@planwright/types";
import type { ByName, Member, Nested } from "../../schema/model.ts";
import { typeOf } from "../../schema/model.ts";
import { listItem, paragraphs, section } from "./markdown.ts";

const GROUPS = ["Required", "Optional", "Read-Only"] as const;

const REPLACEMENT = {
  always: "Changing it replaces the resource.",
  configured: "Changing it replaces the resource, but removing it does not.",
  conditional: "Changing it may replace the resource.",
} as const;

/** By path, as `TypeBehavior` spells it. */
type Behaviors = ByName<AttributeBehavior>;

/** Where a member is. */
interface Place {
  readonly names: readonly string[];
  /** Its path in `Behaviors`. */
  readonly key: string;
  /** Whether it is part of a plain object type, which has no description to hold its choices. */
  readonly inType: boolean;
}

/** The lists of arguments and attributes, followed by a section for each nested object. */
export function membersReference(
  members: ByName<Member>,
  behaviors: Behaviors = {},
  parent: Place = { names: [], key: "", inType: false },
): string {
  const entries = Object.entries(members).map(([name, member]) => {
    const key = parent.key ? `${parent.key}.${name}` : name;
    return [{ ...parent, names: [...parent.names, name], key }, member] as const;
  });
  const lists = GROUPS.map((group) => {
    const items = entries
      .filter(
        ([{ key }, member]) =>
          (isRequiredAs(key, behaviors) ? "Required" : groupOf(member)) === group,
      )
      .map(([place, member]) => memberItem(member, place, behaviors));
    return section(parent.names.length === 0 ? `### ${group}` : `${group}:`, items.join("\n"));
  });
  const nested = entries.map(([{ names: path, key }, member]) => {
    const inside = {
      names: path,
      key: innermost(key, typeOf(member)),
      inType: member.kind === "attribute",
    };
    const children = childrenOf(member);
    const heading = `<a id="${anchor(path)}"></a>\n### Nested schema for \`${path.join(".")}\``;
    return children && section(heading, membersReference(children, behaviors, inside));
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

/** The protocol shows a required argument as optional while its old name works. */
function isRequiredAs(key: string, behaviors: Behaviors): boolean {
  const { renamed } = getOwn(behaviors, key) ?? {};
  return renamed?.to === key && !renamed.optional && !renamed.computed;
}

/** The key of the elements at the bottom of a collection. */
function innermost(key: string, type: Type): string {
  return "element" in type ? innermost(`${key}[*]`, type.element) : key;
}

function choiceSentences(type: Type, key: string, behaviors: Behaviors, subject: string): string[] {
  if ("element" in type)
    return choiceSentences(type.element, `${key}[*]`, behaviors, "Each value is one");
  if (type.kind === "tuple") {
    return type.elements.flatMap((each, index) =>
      choiceSentences(each, `${key}[${index}]`, behaviors, `Element ${index} is one`),
    );
  }
  const choices = getOwn(behaviors, key)?.choices;
  return choices ? [`${subject} of ${choices.map(codeSpan).join(", ")}.`] : [];
}

function memberItem(
  member: Member,
  { names: path, key, inType }: Place,
  behaviors: Behaviors,
): string {
  const type = typeOf(member);
  const replace = groupOf(member) !== "Read-Only" && getOwn(behaviors, key)?.replace;
  const described = type.kind === "string" && !inType;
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
    ...(described ? [] : choiceSentences(type, key, behaviors, "One")),
    replace && REPLACEMENT[replace],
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
