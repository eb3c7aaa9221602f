import { equals, type Value } from "@planwright/types";
import type { Member } from "../schema/model.ts";
import {
  absent,
  entriesOf,
  entryOf,
  hasChildren,
  holding,
  isConfigurable,
  isOpaque,
  isSingle,
  type Members,
  objectsIn,
  sampleOf,
  smallestConfig,
} from "./values.ts";

/** Whole configurations that differ in one argument only. */
export interface Variation {
  /** The argument's dotted name, without indexes. */
  readonly name: string;
  readonly member: Member;
  readonly inSet: boolean;
  /** With the argument set. */
  readonly set: Value;
  /** With another value, or one more element, if it can have that. */
  readonly changed: Value | undefined;
  /** Without it, unless it is required. */
  readonly unset: Value | undefined;
  withValue(value: Value): Value;
  /** Finds the argument in a configuration or a plan. */
  valueIn(object: Value): Value;
}

type Place = Pick<Variation, "name" | "inSet" | "withValue" | "valueIn">;

/** A variation of `config` for each argument, at any depth. In a collection, the first element's. */
export function variations(members: Members, config: Value): Variation[] {
  const root: Place = {
    name: "",
    inSet: false,
    withValue: (value) => value,
    valueIn: (value) => value,
  };
  return variationsAt(root, members, config).filter(
    // The legacy SDK calls every id optional, and refuses to have it set.
    ({ name, member }) => !(name === "id" && member.computed),
  );
}

function variationsAt(parent: Place, members: Members, object: Value): Variation[] {
  return Object.entries(members).flatMap(([name, member]) => {
    if (!isConfigurable(member) || isOpaque(member)) return [];
    const place: Place = {
      name: parent.name ? `${parent.name}.${name}` : name,
      inSet: parent.inSet,
      withValue: (value) =>
        parent.withValue({ kind: "object", entries: { ...entriesOf(object), [name]: value } }),
      valueIn: (whole) => entryOf(parent.valueIn(whole), name),
    };
    const written = entryOf(object, name);
    const isSet = hasChildren(member) ? objectsIn(member, written).length > 0 : written !== null;
    const value = isSet ? written : sampleOf(member);
    const other = another(member, value);
    const own: Variation = {
      ...place,
      member,
      set: place.withValue(value),
      changed: other === undefined || equals(other, value) ? undefined : place.withValue(other),
      unset: member.required ? undefined : place.withValue(absent(member)),
    };
    if (!hasChildren(member)) return own;

    const [first = null, ...rest] = objectsIn(member, value);
    const element: Place = {
      name: place.name,
      inSet: place.inSet || member.nesting === "set",
      withValue: (each) => place.withValue(holding(member, [each, ...rest], value)),
      valueIn: (whole) => objectsIn(member, place.valueIn(whole))[0] ?? null,
    };
    return [own, ...variationsAt(element, member.members, first)];
  });
}

function another(member: Member, value: Value): Value | undefined {
  if (hasChildren(member)) {
    const objects = objectsIn(member, value);
    if (isSingle(member) || objects.length === member.maxItems) return undefined;
    return holding(member, [...objects, smallestConfig(member.members, objects.length)], value);
  }
  // A neighbour is likelier than a sample to stay within a validator's bounds.
  if (typeof value === "number" && !member.sensitive) return value + 1;
  return sampleOf(member, equals(value, sampleOf(member)) ? 1 : 0);
}
