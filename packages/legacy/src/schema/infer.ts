import type { Decimal, Unknown } from "@planwright/types";
import type { SchemaSet } from "../values/set.ts";

/** What `d.get` gives for a field. */
export type ValueOf<F> = F extends { type: "string" }
  ? string
  : F extends { type: "bool" }
    ? boolean
    : F extends { type: "int"; bigint: true }
      ? bigint
      : F extends { type: "int" | "float" }
        ? number
        : F extends { type: "list" }
          ? (ValueOf<Element<F>> | EmptyBlock<Element<F>>)[]
          : F extends { type: "set" }
            ? SchemaSet<ValueOf<Element<F>>>
            : F extends { type: "map" }
              ? Record<string, ValueOf<Element<F>>>
              : F extends { schema: infer S }
                ? { -readonly [K in keyof S]: ValueOf<S[K]> }
                : never;

/** What `d.set` takes for a field. Null stores the zero value. */
export type InputOf<F> = KnownInput<F> | null | undefined;

type KnownInput<F> = F extends { type: "string" | "bool" }
  ? ValueOf<F>
  : F extends { type: "int" | "float" }
    ? number | bigint | Decimal
    : F extends { type: "list" }
      ? readonly InputOf<Element<F>>[]
      : F extends { type: "set" }
        ? readonly InputOf<Element<F>>[] | { list(): readonly InputOf<Element<F>>[] }
        : F extends { type: "map" }
          ? Readonly<Record<string, InputOf<Element<F>>>>
          : F extends { schema: infer S }
            ? { readonly [K in keyof S]?: InputOf<S[K]> }
            : never;

type Element<F> = F extends { elem: infer E } ? E : { type: "string" };

/** As in Go, a listed block with nothing set is null. One with a required field cannot be. */
type EmptyBlock<E> = E extends { schema: infer S }
  ? [Extract<S[keyof S], { required: true }>] extends [never]
    ? null
    : never
  : never;

/** The field at a dotted key, or `never`. */
type FieldAt<F, K extends string> = K extends `${infer Head}.${infer Rest}`
  ? F extends { type: "map" }
    ? Element<F> extends { schema: unknown }
      ? FieldAt<Element<F>, Rest> extends infer Found
        ? [Found] extends [never]
          ? FieldAt<F, Rest>
          : Found
        : never
      : Element<F>
    : FieldAt<Member<F, Head>, Rest>
  : Member<F, K>;

type Member<F, K extends string> = F extends { schema: infer S }
  ? S[K & keyof S]
  : F extends { type: "list" | "set" }
    ? K extends "#"
      ? { type: "int" }
      : K extends `${number}`
        ? Element<F>
        : never
    : F extends { type: "map" }
      ? K extends "%"
        ? { type: "int" }
        : Element<F>
      : never;

/** Whether the schema or the key is too loose to check. */
type Loose<S, K> = string extends keyof S ? true : string extends K ? true : false;

/** `K` if the schema has such a dotted key. Otherwise the names that it does have. */
export type Key<S, K extends string> =
  Loose<S, K> extends true
    ? K
    : K extends unknown
      ? [FieldAt<{ schema: S }, K>] extends [never]
        ? keyof S & string
        : K
      : never;

/** What `d.get(key)` gives: `unknown` unless both the schema and the key are literal. */
export type ValueAt<S, K extends string> =
  Loose<S, K> extends true ? unknown : ValueOf<FieldAt<{ schema: S }, K>>;

/** `K` if it names a top-level field. Otherwise the names that do. */
export type TopKey<S, K extends string> =
  Loose<S, K> extends true ? K : K extends keyof S ? K : keyof S & string;

/** What `d.set(key, …)` takes. */
export type InputAt<S, K extends string> =
  Loose<S, K> extends true ? unknown : InputOf<S[K & keyof S]>;

/** A value as Terraform sent it, where null and unknown differ from zero. A set is an array. */
export type RawOf<F> = KnownRaw<F> | null | Unknown;

type KnownRaw<F> = F extends { type: "string" | "bool" }
  ? ValueOf<F>
  : F extends { type: "int" | "float" }
    ? number | Decimal
    : F extends { type: "list" | "set" }
      ? RawOf<Element<F>>[]
      : F extends { type: "map" }
        ? Record<string, RawOf<Element<F>>>
        : F extends { schema: infer S }
          ? Raw<S>
          : never;

/** What `d.getRawConfigAt(key)` gives. */
export type RawAt<S, K extends string> =
  Loose<S, K> extends true ? unknown : RawOf<FieldAt<{ schema: S }, K>>;

/** A whole configuration, state or plan as Terraform sent it. */
export type Raw<S> = { -readonly [K in keyof S]: RawOf<S[K]> };
