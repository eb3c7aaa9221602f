import type { Type } from "@planwright/types";
import { isConfigurable, type Members } from "../../probe/values.ts";
import type { Member } from "../../schema/model.ts";
import { joined, type Lines, literal, object, property, quoted, record, todo } from "./code.ts";
import { below, deprecationOf, factsAt, remarksOn, type Site, sharedBlock } from "./remarks.ts";

const TYPE_NAMES = {
  string: "TypeString",
  bool: "TypeBool",
  number: "TypeFloat",
  list: "TypeList",
  set: "TypeSet",
  map: "TypeMap",
} as const;

/** The first member that `helper/schema` has no way to write, with the reason. */
export function shimObstacle(members: Members, site: Site): string | undefined {
  for (const [name, member] of Object.entries(members)) {
    const here = below(site, name);
    const obstacle = obstacleIn(member, here);
    if (obstacle) return `${here.name} ${obstacle}`;
    const inner = member.kind === "block" && shimObstacle(member.members, here);
    if (inner) return inner;
  }
  return undefined;
}

function obstacleIn(member: Member, site: Site): string | undefined {
  if (member.kind === "nested attribute") return "is a nested attribute";
  if (member.kind !== "attribute") {
    const repeats = member.nesting === "list" || member.nesting === "set";
    return repeats ? undefined : `is a ${member.nesting} block`;
  }
  if (!isLegacyType(member.type)) return "has a type that the legacy SDK lacks";
  if (member.writeOnly && (member.type.kind === "list" || member.type.kind === "set")) {
    return `is a write-only ${member.type.kind}`;
  }
  const hasDefault = factsAt(site).default !== undefined;
  return hasDefault && site.recovered.legacy === false
    ? "is computed and has a default"
    : undefined;
}

function isLegacyType(type: Type): boolean {
  if (!("element" in type)) return type.kind in TYPE_NAMES;
  const { element } = type;
  if (element.kind !== "object") return isLegacyType(element);
  const fields = Object.values(element.attributes);
  return type.kind !== "map" && !element.optional?.length && fields.every(isLegacyType);
}

/** The fields of a `legacySchema`. */
export function shimFields(members: Members, site: Site): string {
  const fields = Object.entries(members).map(([name, member]) => {
    const here = below(site, name);
    const value = factsAt(here).default;
    const hasDefault = value !== undefined && typeof value !== "object" && !member.computed;
    const holdsObjects = member.kind === "attribute" && elementObject(member.type) !== undefined;
    return joined([
      ...remarksOn(member, here, hasDefault),
      holdsObjects && isConfigurable(member) && todo("The protocol has no flags for these fields."),
      `${property(name, field(member, here, hasDefault ? literal(value) : undefined))},`,
    ]);
  });
  return object(fields);
}

function field(member: Member, site: Site, defaultCode: string | undefined): string {
  const facts = factsAt(site);
  const deprecation = deprecationOf(member);
  const [type, ...elem] =
    member.kind === "attribute"
      ? typeOptions(member.type, isConfigurable(member), facts.integer)
      : blockOptions(member, site);
  return record([
    type,
    member.required && "required: true",
    member.optional && "optional: true",
    (member.computed || facts.computed) && "computed: true",
    facts.forceNew && !member.writeOnly && "forceNew: true",
    member.sensitive && "sensitive: true",
    member.writeOnly && "writeOnly: true",
    facts.variable
      ? `defaultFunc: envDefaultFunc(${quoted(facts.variable)}, ${defaultCode ?? null})`
      : defaultCode && `default: ${defaultCode}`,
    member.description && `description: ${quoted(member.description)}`,
    deprecation && `deprecated: ${quoted(deprecation)}`,
    ...elem,
  ]);
}

function blockOptions(block: Exclude<Member, { kind: "attribute" }>, site: Site): Lines {
  const { nesting, minItems = 0, maxItems, members } = block;
  return [
    `type: ${nesting === "set" ? TYPE_NAMES.set : TYPE_NAMES.list}`,
    minItems > 1 && `minItems: ${minItems}`,
    maxItems !== undefined && `maxItems: ${maxItems}`,
    `elem: ${record([`schema: ${sharedBlock(site, "shim", shimFields(members, site))}`])}`,
  ];
}

function elementObject(type: Type) {
  return "element" in type && type.element.kind === "object" ? type.element : undefined;
}

export function typeOptions(type: Type, configurable: boolean, integer = false): Lines {
  const name = integer ? "TypeInt" : TYPE_NAMES[type.kind as keyof typeof TYPE_NAMES];
  if (!("element" in type)) return [`type: ${name}`];
  const element = elementObject(type);
  if (!element)
    return [`type: ${name}`, `elem: ${record(typeOptions(type.element, configurable))}`];
  const fields = Object.entries(element.attributes).map(([key, each]) => {
    const [first, ...rest] = typeOptions(each, configurable);
    const flag = configurable ? "optional: true" : "computed: true";
    return `${property(key, record([first, flag, ...rest]))},`;
  });
  return [
    `type: ${name}`,
    configurable && 'configMode: "attr"',
    `elem: ${record([`schema: ${object(fields)}`])}`,
  ];
}
