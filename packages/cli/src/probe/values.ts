// Values that fit a schema, made without a configuration language.

import { absentValue, toWire, wireType as wireTypeOf } from "@planwright/schema/internal";
import {
  containsDynamic,
  isUnknown,
  type Mapping,
  setOf,
  type Type,
  type Value,
} from "@planwright/types";
import { contentsOf, entriesOf, entryOf } from "@planwright/types/internal";
import { type ByName, type Member, type Nested, typeOf } from "../schema/model.ts";
import { nodeFor, rootNode } from "../schema/to-node.ts";

export type Members = ByName<Member>;

export function isConfigurable(member: Member): boolean {
  return Boolean(member.required || member.optional);
}

export function isSingle({ nesting }: Nested): boolean {
  return nesting === "single" || nesting === "group";
}

/** Repeated blocks that hold a dynamic value travel as one such value, which is left as it is. */
export function isOpaque(member: Member): boolean {
  return member.kind === "block" && !isSingle(member) && containsDynamic(typeOf(member));
}

export function hasChildren(member: Member): member is Member & Nested {
  return member.kind !== "attribute" && !isOpaque(member);
}

/** The type by which an object is encoded. */
export function wireType(members: Members): Type {
  return wireTypeOf(rootNode(members));
}

export function objectOf(members: Members, make: (member: Member, name: string) => Value): Mapping {
  const entries = Object.entries(members).map(([name, member]) => [name, make(member, name)]);
  return { kind: "object", entries: Object.fromEntries(entries) };
}

/** The objects in a nested attribute or block. */
export function objectsIn(member: Nested, value: Value): readonly Value[] {
  if (value === null || isUnknown(value)) return [];
  return isSingle(member) ? [value] : contentsOf(value);
}

/** A nested attribute or block that holds `objects`. A map takes its keys from `like`. */
export function holding(member: Nested, objects: readonly Value[], like: Value = null): Value {
  if (isSingle(member)) return objects[0] ?? null;
  if (member.nesting === "set") return setOf(objects);
  if (member.nesting === "list") return { kind: "list", elements: objects };
  const keys = Object.keys(entriesOf(like));
  const entries = objects.map((object, index) => [keys[index] ?? `key${index}`, object]);
  return { kind: "map", entries: Object.fromEntries(entries) };
}

/** What the CLI sends for a member that the user leaves out. */
export function absent(member: Member): Value {
  if (member.kind !== "block") return null;
  const node = nodeFor(member);
  return toWire(node, absentValue(node), () => {});
}

/** A value of a type. Neighbouring variants differ. */
export function sample(type: Type, variant = 0): Value {
  switch (type.kind) {
    case "string":
      return `sample${variant + 1}`;
    case "number":
      return variant + 1;
    case "bool":
      return variant % 2 === 0;
    case "dynamic":
      return { kind: "dynamic", type: { kind: "string" }, value: `sample${variant + 1}` };
    case "list":
    case "set":
      return { kind: type.kind, elements: [sample(type.element, variant)] };
    case "tuple":
      return { kind: "tuple", elements: type.elements.map((each) => sample(each, variant)) };
    case "map":
      return { kind: "map", entries: { key: sample(type.element, variant) } };
    case "object": {
      const entries = Object.entries(type.attributes).map(([k, each]) => [
        k,
        sample(each, variant),
      ]);
      return { kind: "object", entries: Object.fromEntries(entries) };
    }
    default:
      return type satisfies never;
  }
}

/** Plan logic for such text may not run on a value that looks otherwise. */
const DESCRIBED_FORMATS: readonly (readonly [RegExp, (word: string) => string])[] = [
  [/\bPEM\b/, (word) => `-----BEGIN CERTIFICATE-----\n${btoa(word)}\n-----END CERTIFICATE-----\n`],
  [/\bJSON\b/, (word) => `{"key":"${word}"}`],
];

export function sampleOf(member: Member, variant = 0): Value {
  if (member.kind === "attribute") {
    const value = sample(member.type, variant);
    if (typeof value !== "string") return value;
    const format = DESCRIBED_FORMATS.find(([name]) => name.test(member.description ?? ""));
    return format?.[1](value) ?? value;
  }
  if (isOpaque(member)) return absent(member);
  const objects = Array.from({ length: member.minItems || 1 }, (_, index) =>
    smallestConfig(member.members, variant + index),
  );
  return holding(member, objects);
}

/** A configuration that sets only what is required. */
export function smallestConfig(members: Members, variant = 0): Value {
  return objectOf(members, (member) =>
    member.required ? sampleOf(member, variant) : absent(member),
  );
}

/** The configuration that would keep `state`, as far as a state can tell. */
export function configBehind(members: Members, state: Value): Value {
  return objectOf(members, (member, name) => {
    const value = entryOf(state, name);
    if (member.required && value === null) return sampleOf(member);
    // The legacy SDK stores "" for a string that was never set.
    if (member.computed || value === null || (value === "" && !member.required)) {
      return absent(member);
    }
    if (!hasChildren(member)) return value;
    const objects = objectsIn(member, value).map((each) => configBehind(member.members, each));
    return holding(member, objects, value);
  });
}

/** A state that could follow from `planned`. Unknowns take their value from `known`, or from `fill`. */
export function settle(
  members: Members,
  planned: Value,
  known: Value,
  fill: (type: Type) => Value,
): Value {
  return objectOf(members, (member, name) => {
    const [value, real] = [entryOf(planned, name), entryOf(known, name)];
    if (isUnknown(value)) {
      return real ?? (member.kind === "attribute" ? fill(member.type) : absent(member));
    }
    if (value === null || !hasChildren(member)) return value;
    const reals = objectsIn(member, real);
    const objects = objectsIn(member, value).map((each, index) =>
      settle(member.members, each, reals[index] ?? null, fill),
    );
    return holding(member, objects, value);
  });
}
