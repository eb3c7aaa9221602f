import type { Decimal, Json } from "@planwright/types";
import { SchemaError } from "../model/errors.ts";
import { defineField, defineNode, type SchemaNode, type Structure } from "../model/node.ts";
import { Attribute } from "./attribute.ts";
import type {
  AnyAttribute,
  ArrayOf,
  FlagsOf,
  FormOf,
  Leaf,
  MapOf,
  ObjectOf,
  Schema,
  Shape,
  TupleOf,
} from "./views.ts";

/** Bounds on the number of elements. */
export interface SizeOptions {
  readonly minItems?: number;
  readonly maxItems?: number;
}

type AttributeName<Element> =
  FormOf<Element> extends ObjectOf<infer Attributes>
    ? keyof Attributes & string
    : unknown extends FormOf<Element>
      ? string
      : never;

/** Options of a list or set. */
export interface SequenceOptions<Element> extends SizeOptions {
  /** The attributes that tell elements apart, so that each keeps its computed values when it moves. */
  readonly key?: AttributeName<Element> | readonly AttributeName<Element>[];
}

type CollectionFlags<Element> = "block" extends FlagsOf<Element> ? "neverNull" : never;

/** The schema builders. `Client` is what modifiers get as `client`. */
export interface Builders<Client = unknown> {
  string(): Attribute<Leaf<string>, never, Client>;
  /** One of the given strings, with their literal types. */
  enum<const Choice extends string>(
    choices: readonly Choice[],
  ): Attribute<Leaf<Choice, string>, never, Client>;
  bool(): Attribute<Leaf<boolean>, never, Client>;
  /** A `number`. A fraction that a handler hands back untouched keeps all its digits. */
  number(): Attribute<Leaf<number>, never, Client>;
  /** A whole `number` that JavaScript holds exactly. */
  int(): Attribute<Leaf<number>, never, Client>;
  /** A whole number of any size. */
  bigint(): Attribute<Leaf<bigint, bigint | number | Decimal>, never, Client>;
  /** Any number, exactly. */
  decimal(): Attribute<Leaf<Decimal, bigint | number | Decimal>, never, Client>;
  /** Any value. The author sees it as JSON. */
  dynamic(): Attribute<Leaf<Json, unknown>, never, Client>;
  list<Element extends AnyAttribute>(
    element: Element,
    options?: SequenceOptions<Element>,
  ): Attribute<ArrayOf<Element>, CollectionFlags<Element>, Client>;
  /** An array to the author, whose order means nothing. */
  set<Element extends AnyAttribute>(
    element: Element,
    options?: SequenceOptions<Element>,
  ): Attribute<ArrayOf<Element>, CollectionFlags<Element>, Client>;
  /** Keyed by any text. A map of blocks is written with labels: `name "KEY" { }`. */
  map<Element extends AnyAttribute>(
    element: Element,
    options?: SizeOptions,
  ): Attribute<MapOf<Element>, CollectionFlags<Element>, Client>;
  tuple<const Elements extends readonly AnyAttribute[]>(
    elements: Elements,
  ): Attribute<TupleOf<Elements>, never, Client>;
  /** A nested object: `name = { }`. Its children have flags, defaults and modifiers of their own. */
  object<Attributes extends Shape>(
    attributes: Attributes,
  ): Attribute<ObjectOf<Attributes>, never, Client>;
  /** An object type that Terraform treats as one value. It matches such types in existing schemas. */
  objectType<Attributes extends Shape>(
    attributes: Attributes,
  ): Attribute<ObjectOf<Attributes>, never, Client>;
  /** A block: `name { }`. In a list, set or map it repeats, and the collection is never null. */
  block<Attributes extends Shape>(
    attributes: Attributes,
  ): Attribute<ObjectOf<Attributes>, "block", Client>;
  /** A single block that is never null: left out, it is an object with nothing set. */
  group<Attributes extends Shape>(
    attributes: Attributes,
  ): Attribute<ObjectOf<Attributes>, "neverNull", Client>;
}

function build<Form, Flags extends string>(structure: Structure): Attribute<Form, Flags> {
  return new Attribute(defineNode(structure));
}

function isAttribute(value: unknown): value is AnyAttribute {
  return typeof (value as Partial<AnyAttribute> | null | undefined)?.node?.holds === "number";
}

function nodeOf(attribute: unknown, role: string): SchemaNode {
  if (isAttribute(attribute)) return attribute.node;
  throw new SchemaError(`${role} is not an attribute. Build it with a call such as s.string().`);
}

function collection(
  kind: "list" | "set" | "map",
  element: AnyAttribute,
  { key, ...size }: SizeOptions & { readonly key?: string | readonly string[] } = {},
): Structure {
  // A misspelt `key` would silently pair by index.
  const stray = Object.keys(size).find((name) => name !== "minItems" && name !== "maxItems");
  if (stray !== undefined) {
    throw new SchemaError(
      `s.${kind}() has no option "${stray}". Its options are ${kind === "map" ? "" : "key, "}minItems, maxItems.`,
    );
  }
  const names = typeof key === "string" ? [key] : key;
  return { kind, element: nodeOf(element, `The element of a ${kind}`), key: names, ...size };
}

function object(syntax: "attribute" | "block" | "group" | "value", attributes: Shape): Structure {
  const fields = Object.keys(attributes).map((name) =>
    defineField(name, nodeOf(attributes[name], `"${name}"`)),
  );
  return { kind: "object", syntax, fields };
}

/** The schema builders. */
export const s: Builders = {
  string: () => build({ kind: "string" }),
  enum: (choices) => build({ kind: "string", choices }),
  bool: () => build({ kind: "bool" }),
  number: () => build({ kind: "number", numeric: "number" }),
  int: () => build({ kind: "number", numeric: "int" }),
  bigint: () => build({ kind: "number", numeric: "bigint" }),
  decimal: () => build({ kind: "number", numeric: "decimal" }),
  dynamic: () => build({ kind: "dynamic" }),
  list: (element, options) => build(collection("list", element, options)),
  set: (element, options) => build(collection("set", element, options)),
  map: (element, options) => build(collection("map", element, options)),
  tuple: (elements) =>
    build({
      kind: "tuple",
      elements: elements.map((each) => nodeOf(each, "An element of a tuple")),
    }),
  object: (attributes) => build(object("attribute", attributes)),
  objectType: (attributes) => build(object("value", attributes)),
  block: (attributes) => build(object("block", attributes)),
  group: (attributes) => build(object("group", attributes)),
};

/** The node of a whole schema, in either way of writing it. */
export function rootOf(schema: Schema): SchemaNode {
  if (typeof schema !== "object" || schema === null) {
    throw new SchemaError(
      "The schema is missing. Give an object of attributes, such as { name: s.string() }.",
    );
  }
  return isAttribute(schema) ? schema.node : defineNode(object("attribute", schema));
}
