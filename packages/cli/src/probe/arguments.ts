import { equals, type Value } from "@planwright/types";
import { entriesOf, entryOf } from "@planwright/types/internal";
import type { Member } from "../schema/model.ts";
import {
  absent,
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

/** Something that a user can set, at any depth. In a collection, it is the first element's. */
export interface Argument {
  /** Dotted, without indexes. */
  readonly name: string;
  readonly member: Member;
  readonly inSet: boolean;
  /** How many blocks or objects enclose it. */
  readonly depth: number;
  /** Finds it in a configuration or a plan. */
  valueIn(whole: Value): Value;
  /** Adds the blocks around it that the configuration lacks. */
  withValue(config: Value, value: Value): Value;
}

/** An object that holds arguments. */
interface Holder extends Pick<Argument, "name" | "inSet" | "depth" | "valueIn"> {
  edit(config: Value, change: (object: Value) => Value): Value;
}

export function argumentsOf(members: Members): Argument[] {
  const root: Holder = {
    name: "",
    inSet: false,
    depth: 0,
    valueIn: (whole) => whole,
    edit: (config, change) => change(config),
  };
  // The legacy SDK calls every id optional, and refuses to have it set.
  return argumentsIn(root, members).filter(
    ({ name, member }) => !(name === "id" && member.computed),
  );
}

function argumentsIn(holder: Holder, members: Members): Argument[] {
  return Object.entries(members).flatMap(([key, member]) => {
    if (!isConfigurable(member) || isOpaque(member)) return [];
    const edit: Holder["edit"] = (config, change) =>
      holder.edit(config, (object) => ({
        kind: "object",
        entries: { ...entriesOf(object), [key]: change(entryOf(object, key)) },
      }));
    const own: Argument = {
      name: holder.name ? `${holder.name}.${key}` : key,
      member,
      inSet: holder.inSet,
      depth: holder.depth,
      valueIn: (whole) => entryOf(holder.valueIn(whole), key),
      withValue: (config, value) => edit(config, () => value),
    };
    if (!hasChildren(member)) return own;

    const element: Holder = {
      name: own.name,
      inSet: own.inSet || member.nesting === "set",
      depth: own.depth + 1,
      valueIn: (whole) => objectsIn(member, own.valueIn(whole))[0] ?? null,
      edit: (config, change) =>
        edit(config, (written) => {
          const value = objectsIn(member, written).length > 0 ? written : sampleOf(member);
          const [first = null, ...rest] = objectsIn(member, value);
          return holding(member, [change(first), ...rest], value);
        }),
    };
    return [own, ...argumentsIn(element, member.members)];
  });
}

export function isSet({ member, valueIn }: Argument, config: Value): boolean {
  const value = valueIn(config);
  return hasChildren(member) ? objectsIn(member, value).length > 0 : value !== null;
}

/** With the argument set, to a sample unless it has a value. */
export function withSet(config: Value, argument: Argument): Value {
  return isSet(argument, config) ? config : argument.withValue(config, sampleOf(argument.member));
}

export function withUnset(config: Value, argument: Argument): Value {
  return argument.withValue(config, absent(argument.member));
}

/** Another value for an argument that is set, or one more element, if it can have that. */
export function otherValue({ member, valueIn }: Argument, config: Value): Value | undefined {
  const value = valueIn(config);
  const other = another(member, value);
  return other === undefined || equals(other, value) ? undefined : other;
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
