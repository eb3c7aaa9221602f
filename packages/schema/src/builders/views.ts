import type { Decimal, Json, Unknown } from "@planwright/types";
import type { SchemaNode } from "../model/node.ts";

/** An attribute or block of any type. */
export interface AnyAttribute {
  /** The schema as data. Its layout is the SDK's own, and may change. */
  readonly node: SchemaNode;
  /** Never set. It carries the inferred types. */
  readonly inferred?: { readonly form: unknown; readonly flags: string };
}

/** Attributes and blocks by name. */
export type Shape = Readonly<Record<string, AnyAttribute>>;

/** A schema: its attributes by name, or an `s.object()` when the whole needs rules of its own. */
export type Schema = Shape | AnyAttribute;

/** The inferred form of a string, number, bool or dynamic value. */
export interface Leaf<T, Accepts = T> {
  readonly value: T;
  readonly accepts: Accepts;
}
/** The inferred form of a list or set. */
export interface ArrayOf<Element> {
  readonly arrayOf: Element;
}
/** The inferred form of a map. */
export interface MapOf<Element> {
  readonly mapOf: Element;
}
/** The inferred form of a tuple. */
export interface TupleOf<Elements> {
  readonly tupleOf: Elements;
}
/** The inferred form of an object or block. */
export interface ObjectOf<Attributes> {
  readonly objectOf: Attributes;
}

export type FormOf<A> = A extends { readonly inferred?: { readonly form: infer Form } }
  ? Form
  : unknown;
export type FlagsOf<A> = A extends { readonly inferred?: { readonly flags: infer Flags } }
  ? Flags
  : never;

/** `unsure` is the inside of a computed value in a plan, and `input` is config with defaults. */
export type Mode = "state" | "planned" | "unsure" | "config" | "input" | "result" | "default";

export type View<Form, M extends Mode> =
  Form extends Leaf<infer T, infer Accepts>
    ? M extends "result" | "default"
      ? Accepts
      : T
    : Form extends ArrayOf<infer Element>
      ? M extends "result" | "default"
        ? readonly ElementView<Element, M>[]
        : ElementView<Element, M>[]
      : Form extends MapOf<infer Element>
        ? Record<string, ElementView<Element, M>>
        : Form extends ObjectOf<infer Attributes>
          ? ObjectView<Attributes, M>
          : Form extends TupleOf<infer Elements>
            ? { -readonly [I in keyof Elements]: ElementView<Elements[I], M> }
            : unknown;

type Has<A, Flag> = [Extract<FlagsOf<A>, Flag>] extends [never] ? false : true;

type ElementView<A, M extends Mode> =
  View<FormOf<A>, M> | (Has<A, "nullable"> extends true ? null : never);

type MayBeNull<A> =
  Has<A, "default" | "neverNull"> extends true
    ? Has<A, "nullable">
    : Has<A, "optional" | "nullable">;

type ComputedOnly<A> = Has<A, "optional" | "default"> extends true ? false : Has<A, "computed">;

type Presence<A, M extends Mode> = M extends "config" | "input" | "default"
  ? ComputedOnly<A> extends true
    ? "absent"
    : M extends "input"
      ? Has<A, "default" | "neverNull"> extends true
        ? "always"
        : MaybeIf<Has<A, "optional">>
      : MaybeIf<Has<A, "optional" | "default" | (M extends "default" ? "neverNull" : never)>>
  : Has<A, "writeOnly"> extends true
    ? "absent"
    : M extends "state"
      ? "always"
      : M extends "unsure"
        ? "maybe"
        : M extends "planned"
          ? MaybeIf<Has<A, "default"> extends true ? false : Has<A, "computed">>
          : MaybeIf<MayBeNull<A> extends true ? true : Has<A, "unreadable" | "neverNull">>;

type MaybeIf<Condition> = Condition extends true ? "maybe" : "always";

type FieldView<A, M extends Mode> = M extends "config" | "input"
  ? View<FormOf<A>, M>
  :
      | View<FormOf<A>, M extends "planned" ? (Presence<A, M> extends "maybe" ? "unsure" : M) : M>
      | (MayBeNull<A> extends true ? null : never)
      | (M extends "result" ? (Presence<A, M> extends "maybe" ? null : never) : never);

/** Makes editors and compiler errors show an object's attributes, not how they were worked out. */
export type Flat<T> = { [Name in keyof T]: T[Name] } & {};

type ObjectView<Attributes, M extends Mode> = string extends keyof Attributes
  ? M extends "result" | "default"
    ? object
    : Record<string, unknown>
  : Flat<
      {
        -readonly [Name in keyof Attributes as Presence<Attributes[Name], M> extends "always"
          ? Name
          : never]: FieldView<Attributes[Name], M>;
      } & {
        -readonly [Name in keyof Attributes as Presence<Attributes[Name], M> extends "maybe"
          ? Name
          : never]?: FieldView<Attributes[Name], M> | undefined;
      }
    >;

/** The form of a schema, in either way of writing it. */
export type SchemaForm<S> = S extends { readonly node: SchemaNode } ? FormOf<S> : ObjectOf<S>;

/** A saved object: every attribute is there, and an unset one is null. */
export type State<S> = View<SchemaForm<S>, "state">;

/** An object about to be created or updated: a computed value not yet known is undefined. */
export type Planned<S> = View<SchemaForm<S>, "planned">;

/** Just what the user wrote: no defaults, no computed values, and no key for what is unset. */
export type Config<S> = View<SchemaForm<S>, "config">;

/** What the user wrote, with defaults filled in. Concepts that have no plan get this as `config`. */
export type Input<S> = View<SchemaForm<S>, "input">;

/** What a handler returns. Optional attributes may be missing, and other keys are ignored. */
export type Result<S> = View<SchemaForm<S>, "result">;

/** JSON in which any part may be unknown. */
export type OpenJson = Json | Unknown | OpenJson[] | { [key: string]: OpenJson };

/** `T` while it is being planned: it may be unknown, and so may any part of it. */
export type Open<T> = unknown extends T
  ? unknown
  : Json extends T
    ? OpenJson
    : OpenParts<T> | Unknown;

/** `T` itself is known, but any part of it may not be. An unset attribute is null. */
export type OpenParts<T> = T extends string | number | boolean | bigint | Decimal | null
  ? T
  : T extends undefined
    ? null
    : T extends readonly unknown[]
      ? { [I in keyof T]: Open<T[I]> }
      : { [Name in keyof T]-?: Open<T[Name]> };
