import { elementHash, type HashedType } from "@planwright/flatmap/internal";
import type { Value } from "@planwright/types";
import { type Field, isComputedOnly, type Options } from "../schema/field.ts";
import { membersOf } from "./members.ts";
import { toPlain } from "./plain.ts";

/** The hash of a set's elements: by the author's `set` function, or else Go's default. */
export function hasherFor(element: Field, set?: Options["set"]): (value: Value) => number {
  if (set) return (value) => Math.abs(set(toPlain(element, value) as never));
  let type: HashedType | undefined;
  return (value) => {
    type ??= hashedType(element);
    return elementHash(value, type);
  };
}

function hashedType(field: Field): HashedType {
  if (field.kind === "block") {
    const all = Object.entries(field.fields);
    const configurable = all.filter(([, { options }]) => !isComputedOnly(options));
    const hashed = configurable.length > 0 ? configurable : all;
    const attributes = hashed.map(([name, child]) => [name, hashedType(child)]);
    return { kind: "object", attributes: Object.fromEntries(attributes) };
  }
  if (!("element" in field)) return { kind: field.kind };
  const element = hashedType(field.element);
  if (field.kind !== "set") return { kind: field.kind, element };
  return { kind: "set", element, ordered: (set) => [...membersOf(field, set).values()] };
}
