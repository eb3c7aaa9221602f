import {
  type ArrayOf,
  attributeIn,
  type Field,
  type FormOf,
  isRecord,
  type MapOf,
  type ObjectOf,
  rootOf,
  type Schema,
  SchemaError,
  type SchemaForm,
  type SchemaNode,
  type State,
  type TupleOf,
} from "@planwright/schema/internal";
import { isUnknown, setOwn } from "@planwright/types";

type Joined<Name> = Name extends `${infer Word}_${infer Rest}`
  ? `${Word}${Capitalize<Joined<Rest> & string>}`
  : Name;
type CamelName<Name> = Name extends `_${infer Rest}`
  ? `_${CamelName<Rest> & string}`
  : Joined<Name>;

type Direction = "camel" | "snake";

/** The attribute that a key stands for, or never. */
type AttributeFor<Attributes, Key, To extends Direction> = To extends "camel"
  ? Key & keyof Attributes
  : keyof { [Name in keyof Attributes as CamelName<Name> extends Key ? Name : never]: true };

type RenamedKey<Name, Key, To extends Direction> = [Name] extends [never]
  ? Key
  : To extends "camel"
    ? CamelName<Key>
    : Name;

type RenamedField<Attributes, Name, T, To extends Direction> = [Name] extends [never]
  ? T
  : Renamed<FormOf<Attributes[Name & keyof Attributes]>, T, To>;

type Renamed<Form, T, To extends Direction> = T extends object
  ? Form extends ArrayOf<infer Element> | MapOf<infer Element>
    ? { [Key in keyof T]: Renamed<FormOf<Element>, T[Key], To> }
    : Form extends TupleOf<infer Elements>
      ? { [Key in keyof T]: RenamedField<Elements, Key & keyof Elements, T[Key], To> }
      : Form extends ObjectOf<infer Attributes>
        ? string extends keyof Attributes
          ? Record<string, unknown>
          : {
              [Key in keyof T as RenamedKey<AttributeFor<Attributes, Key, To>, Key, To> &
                PropertyKey]: RenamedField<
                Attributes,
                AttributeFor<Attributes, Key, To>,
                T[Key],
                To
              >;
            }
        : T
  : T;

/** `T`, by default the state of the schema `S`, with attribute names in camel case. */
export type CamelCased<S, T = State<S>> = Renamed<SchemaForm<S>, T, "camel">;

/** `T` with the camel-case names of `S`'s attributes as the schema spells them. */
export type SnakeCased<S, T> = Renamed<SchemaForm<S>, T, "snake">;

/**
 * A copy of `value` with attribute names in camel case, at every depth. Map keys, dynamic values
 * and keys that the schema lacks stay as they are.
 */
export function toCamelCase<S extends Schema, T>(schema: S, value: T): CamelCased<S, T> {
  return renamed(rootOf(schema), value, "camel") as CamelCased<S, T>;
}

/** The reverse of `toCamelCase`, for an API's reply. Null stays null, so `read` can pass it on. */
export function toSnakeCase<S extends Schema, T>(schema: S, value: T): SnakeCased<S, T> {
  return renamed(rootOf(schema), value, "snake") as SnakeCased<S, T>;
}

/** What does not fit the schema passes through, for the check of results to report at its path. */
function renamed({ structure }: SchemaNode, value: unknown, to: Direction): unknown {
  if (Array.isArray(value)) {
    return value.map((each, index) => {
      if (structure.kind === "list" || structure.kind === "set")
        return renamed(structure.element, each, to);
      const element = structure.kind === "tuple" ? structure.elements[index] : undefined;
      return element ? renamed(element, each, to) : each;
    });
  }
  if (!isRecord(value) || isUnknown(value)) return value;
  if (structure.kind === "object") return renamedFields(structure.fields, value, to);
  if (structure.kind !== "map") return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, renamed(structure.element, each, to)]),
  );
}

function renamedFields(
  fields: readonly Field[],
  object: Record<string, unknown>,
  to: Direction,
): Record<string, unknown> {
  const byCamelName = camelNames(fields);
  const result = { ...object };
  for (const [camel, { name, node }] of byCamelName) {
    const [from, into] = to === "camel" ? [name, camel] : [camel, name];
    const value = attributeIn(object, from);
    delete result[from];
    if (value !== undefined) setOwn(result, into, renamed(node, value, to));
  }
  return result;
}

const knownNames = new WeakMap<readonly Field[], Map<string, Field>>();

function camelNames(fields: readonly Field[]): Map<string, Field> {
  const known = knownNames.get(fields);
  if (known) return known;
  const names = new Map<string, Field>();
  for (const field of fields) {
    const camel = field.name.replace(/(?<=[^_])_+(.?)/g, (_, first: string) => first.toUpperCase());
    const other = names.get(camel);
    if (other) {
      throw new SchemaError(
        `The attributes ${other.name} and ${field.name} are both ${camel} in camel case. Rename one.`,
      );
    }
    names.set(camel, field);
  }
  knownNames.set(fields, names);
  return names;
}
