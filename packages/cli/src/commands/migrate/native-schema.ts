import type { Type, Value } from "@planwright/types";
import { contentsOf } from "@planwright/types/internal";
import { isConfigurable, isSingle, type Members } from "../../probe/values.ts";
import type { Member, Nested } from "../../schema/model.ts";
import { chain, joined, literal, object, property, quoted, record, todo } from "./code.ts";
import { below, deprecationOf, factsAt, remarksOn, type Site, sharedBlock } from "./remarks.ts";

/** A schema for the builders. `replaced` says that an enclosing member already asks for that. */
export function nativeFields(members: Members, site: Site, replaced = false): string {
  const fields = Object.entries(members).map(([name, member]) => {
    const here = below(site, name);
    const facts = factsAt(here);
    const defaultCode =
      isPlain(facts.default) &&
      !facts.variable &&
      member.kind === "attribute" &&
      literal(facts.default);
    const replaces = !replaced && !here.inSet && alwaysReplaces(member, here);
    const unexpressed = facts.forceNew && !replaces && !replaced;
    const kept = member.computed && !defaultCode && (facts.kept ?? site.recovered.legacy);
    const modifiers = [
      kept && `useStateForUnknown(${member.kind === "attribute" ? "" : "{ deep: true }"})`,
      replaces && "requiresReplace()",
    ].filter(Boolean);
    const deprecation = deprecationOf(member);
    const isAlwaysThere = member.kind === "block" && member.nesting !== "single";
    const code = chain(builder(member, here, replaced || replaces), [
      defaultCode ? `.default(${defaultCode})` : member.optional && !isAlwaysThere && ".optional()",
      member.computed && !defaultCode && ".computed()",
      member.sensitive && ".sensitive()",
      member.writeOnly && ".writeOnly()",
      modifiers.length > 0 && `.plan(${modifiers.join(", ")})`,
      deprecation && `.deprecated(${quoted(deprecation)})`,
      member.description && `.describe(${quoted(member.description)})`,
    ]);
    return joined([
      ...remarksOn(member, here, Boolean(defaultCode)),
      facts.computed && todo("The old provider fills this in when it is left out. A block cannot."),
      unexpressed && todo(`${whatReplaces(member, here)} Ask for that in modifyPlan.`),
      `${property(name, code)},`,
    ]);
  });
  return object(fields);
}

/** A default that is sure to fit the builders' types: a primitive, or a collection of them. */
function isPlain(value: Value | undefined): value is Value {
  if (value === undefined || value === null) return false;
  if (typeof value !== "object") return true;
  const isCollection = value.kind === "list" || value.kind === "set" || value.kind === "map";
  return isCollection && contentsOf(value).every(isPlain);
}

/** On a collection or an object, `requiresReplace` covers every change inside it. */
function alwaysReplaces(member: Member, site: Site): boolean {
  if (member.writeOnly) return false;
  const { forceNew } = factsAt(site);
  if (member.kind === "attribute") return forceNew === true;
  const children = Object.entries(member.members).filter(([, child]) => isConfigurable(child));
  const all = children.every(([name, child]) => alwaysReplaces(child, below(site, name)));
  return all && (forceNew ?? children.length > 0);
}

function whatReplaces(member: Member, { inSet }: Site): string {
  if (member.kind !== "attribute") return "Adding or removing one replaced the resource.";
  return `A change${inSet ? " inside this set" : ""} replaced the resource.`;
}

function builder(member: Member, site: Site, replaced: boolean): string {
  if (member.kind === "attribute") return typeBuilder(member.type, factsAt(site).integer);
  const inside = { ...site, inSet: site.inSet || member.nesting === "set" };
  const fields = sharedBlock(site, "native", nativeFields(member.members, inside, replaced));
  const element = `s.${objectBuilder(member)}(${fields})`;
  if (isSingle(member)) return element;
  const { minItems, maxItems } = member;
  const bounds = Object.entries({ minItems, maxItems }).filter(([, count]) => count);
  const options = record(bounds.map(([name, count]) => `${name}: ${count}`));
  return `s.${member.nesting}(${element}${bounds.length > 0 ? `, ${options}` : ""})`;
}

function objectBuilder({ kind, nesting }: Nested): string {
  if (kind === "nested attribute") return "object";
  return nesting === "group" ? "group" : "block";
}

export function typeBuilder(type: Type, integer = false): string {
  switch (type.kind) {
    case "number":
      return integer ? "s.int()" : "s.number()";
    case "string":
    case "bool":
    case "dynamic":
      return `s.${type.kind}()`;
    case "list":
    case "set":
    case "map":
      return `s.${type.kind}(${typeBuilder(type.element)})`;
    case "tuple":
      return `s.tuple([${type.elements.map((each) => typeBuilder(each)).join(", ")}])`;
    case "object": {
      const fields = Object.entries(type.attributes).map(([name, each]) =>
        property(name, typeBuilder(each) + (type.optional?.includes(name) ? ".optional()" : "")),
      );
      return `s.objectType(${record(fields)})`;
    }
    default:
      return type satisfies never;
  }
}
