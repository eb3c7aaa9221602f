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
/** Added to the inferred form of a value that has `useStateForUnknown()`. */
export interface KeptForm {
  readonly kept: true;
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

/**
 * `unsure` is the inside of a computed value in a plan, `updating` is the plan of an object that
 * exists, `input` is config with defaults, and `upgraded` is what an upgrader returns.
 */
export type Mode =
  | "state"
  | "planned"
  | "updating"
  | "unsure"
  | "config"
  | "input"
  | "result"
  | "upgraded"
  | "default";

type Given = "result" | "upgraded" | "default";

export type View<Form, M extends Mode> =
  Form extends Leaf<infer T, infer Accepts>
    ? M extends Given
      ? [M, T] extends ["default", string]
        ? T
        : Accepts
      : T
    : Form extends ArrayOf<infer Element>
      ? M extends Given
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

// An element may be new, and then has nothing to keep.
type ElementView<A, M extends Mode> =
  | View<FormOf<A>, M extends "updating" ? "planned" : M>
  | (Has<A, "nullable"> extends true ? null : never);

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
        : M extends "planned" | "updating"
          ? MaybeIf<IsPlanned<A, M> extends true ? false : Has<A, "computed">>
          : MaybeIf<
              MayBeNull<A> extends true
                ? true
                : Has<
                    A,
                    | "unreadable"
                    | "neverNull"
                    | "merged"
                    | (M extends "upgraded" ? "computed" | "default" : never)
                  >
            >;

/** A null is not kept, and a kept object leaves its children unknown. */
type IsPlanned<A, M> =
  Has<A, "default" | "merged"> extends true
    ? true
    : [M, MayBeNull<A>, FormOf<A>] extends [
          "updating",
          false,
          Leaf<unknown, unknown> | ArrayOf<AnyLeaf> | MapOf<AnyLeaf>,
        ]
      ? FormOf<A> extends KeptForm
        ? true
        : false
      : false;

type AnyLeaf = { readonly inferred?: { readonly form: Leaf<unknown, unknown> } };

/** An object that may have been absent has nothing to keep either. */
type ChildMode<A, M extends Mode> = M extends "planned" | "updating"
  ? Presence<A, M> extends "maybe"
    ? "unsure"
    : MayBeNull<A> extends true
      ? "planned"
      : M
  : M;

type MaybeIf<Condition> = Condition extends true ? "maybe" : "always";

type FieldView<A, M extends Mode> = M extends "config" | "input"
  ? View<FormOf<A>, M>
  :
      | View<FormOf<A>, ChildMode<A, M>>
      | (M extends "upgraded" ? null : never)
      | (MayBeNull<A> extends true ? null : never)
      | (M extends "result" ? (Presence<A, M> extends "maybe" ? null : never) : never);

/** Makes editors and compiler errors show an object's attributes, not how they were worked out. */
export type Flat<T> = { [Name in keyof T]: T[Name] } & {};

/** A schema built from data has values of any name, beside those that it is known to have. */
type ObjectView<Attributes, M extends Mode> = string extends keyof Attributes
  ? (M extends Given ? object : Record<string, unknown>) &
      ([keyof Named<Attributes>] extends [never] ? unknown : NamedView<Named<Attributes>, M>)
  : NamedView<Attributes, M>;

type Named<T> = { [Name in keyof T as string extends Name ? never : Name]: T[Name] };

type NamedView<Attributes, M extends Mode> = Flat<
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

/** `Planned` in an update, where a value with `useStateForUnknown()` is there. */
export type PlannedUpdate<S> = View<SchemaForm<S>, "updating">;

/** What the last upgrader returns. A computed value may be left for the next `read`. */
export type Upgraded<S> = View<SchemaForm<S>, "upgraded">;

/** Just what the user wrote: no defaults, no computed values, and no key for what is unset. */
export type Config<S> = View<SchemaForm<S>, "config">;

/** What the user wrote, with defaults filled in. Concepts that have no plan get this as `config`. */
export type Input<S> = View<SchemaForm<S>, "input">;

/** What a handler returns. Optional attributes may be missing, and other keys are ignored. */
export type Result<S> = Boxed<S>["result"];

/**
 * The compiler assigns nothing to a conditional type of a generic schema. A member of one it checks
 * against the schema's constraint, and so against the attributes that are known.
 */
type Boxed<S> = S extends unknown ? { result: View<SchemaForm<S>, "result"> } : never;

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
