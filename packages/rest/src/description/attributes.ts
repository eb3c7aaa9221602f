import type {
  AnyAttribute,
  ArrayOf,
  Attribute,
  Decimal,
  Json,
  Leaf,
  MapOf,
  ObjectOf,
} from "@planwright/provider";
import type { WirePath } from "../json.ts";

/** How the API treats one attribute. All but the functions can be stored as JSON. */
export interface AttributeRules<A = Attribute<Leaf<never>>> {
  /** Defaults to `"optional"`: the API fills in what the user leaves out. */
  readonly mode?: "required" | "optional" | "computed";
  readonly description?: string;
  readonly deprecated?: string;
  /** The strings that a user may write. Null allows any. */
  readonly choices?: readonly string[] | null;
  /** By default, it is sensitive if it is named like a secret. */
  readonly sensitive?: boolean;
  /** Whether a change replaces the object. By default, it does if it is in a URL or the update lacks it. */
  readonly replace?: boolean;
  /** Its place in its parent on the wire. By default, its name. `[]` is the parent itself. */
  readonly wire?: WirePath;
  /** Its place in replies, where that differs. */
  readonly readAs?: WirePath;
  /** Its place in the whole reply to create, where that differs from other replies. */
  readonly createdAs?: WirePath;
  /** Its place in the update's body, where that differs. */
  readonly updateAs?: WirePath;
  /** This object is one variant of a union: it merges into its parent, beside these members. */
  readonly variant?: Readonly<Record<string, Json>>;
  /** Reading never shows its value, so drift in it cannot be seen. */
  readonly unreadable?: boolean;
  /** The API shows it in a form of its own. Any answer is accepted, if it moves when the value does. */
  readonly respelled?: boolean;
  /** The order of this list of objects means nothing. */
  readonly unordered?: boolean;
  /** False if an update must never send back what was read of it. */
  readonly sendBack?: boolean;
  /** No update changes this computed value, so plans keep it. */
  readonly stable?: boolean;
  /** This computed value, such as an id, is kept unless one of these attributes changes. */
  readonly changesWith?: readonly string[];
  /** What the API fills in, in wire form. It is sent when the attribute leaves the configuration. */
  readonly default?: Json;
  /** The update takes null for it. */
  readonly nullable?: boolean;
  /**
   * What to do when it leaves the configuration, in place of sending the default: send this wire
   * value, leave it out of the update, or plan nothing because the API cannot unset it.
   */
  readonly reset?: { readonly to: Json } | "omit" | "never";
  /** Turns its value into the wire form. */
  readonly encode?: (value: Json) => Json;
  /** Turns the wire form into its value. */
  readonly decode?: (wire: Json) => Json;
  /** Adds an equivalence, a modifier or a validator to its definition. */
  readonly schema?: (attribute: A) => AnyAttribute;
}

/** An attribute's type, and how the API treats it. */
export interface AttributeDescription extends AttributeRules {
  readonly type: keyof Scalars | "list" | "map" | "object";
  /** Of a list or map. */
  readonly element?: AttributeDescription;
  /** Of an object. */
  readonly attributes?: Attributes;
}

/** Attributes by name. */
export type Attributes = Readonly<Record<string, AttributeDescription>>;

interface Scalars {
  string: Leaf<string>;
  bool: Leaf<boolean>;
  int: Leaf<number>;
  number: Leaf<number>;
  bigint: Leaf<bigint, bigint | number | Decimal>;
  dynamic: Leaf<Json, unknown>;
}

type FormOf<D> = D extends { readonly type: infer Type extends keyof Scalars }
  ? Scalars[Type]
  : D extends { readonly attributes: infer Children }
    ? ObjectOf<ShapeOf<Children, "optional">>
    : D extends { readonly type: infer Type; readonly element: infer Element }
      ? Type extends "map"
        ? MapOf<Attribute<FormOf<Element>>>
        : ArrayOf<Attribute<FormOf<Element>>>
      : Leaf<never>;

type FlagsOf<D, Optional extends string> =
  | (D extends { readonly unreadable: true } ? "unreadable" : never)
  | (D extends { readonly mode: "required" }
      ? never
      : D extends { readonly mode: "computed" }
        ? "computed" | "nullable"
        : Optional);

/** The schema that these attributes become. */
export type ShapeOf<A, Optional extends string = "optional" | "computed" | "nullable"> = {
  readonly [Name in keyof A]: Attribute<FormOf<A[Name]>, FlagsOf<A[Name], Optional>>;
};

type ChildrenOf<D> = D extends { readonly attributes: infer Children }
  ? Children
  : D extends { readonly element: infer Element }
    ? ChildrenOf<Element>
    : unknown;

type Below<A> = {
  [Name in keyof A & string]: `${Name}.${keyof ChildrenOf<A[Name]> & string}`;
}[keyof A & string];
type TwoBelow<A> = { [Name in keyof A & string]: `${Name}.${Below<ChildrenOf<A[Name]>>}` }[keyof A &
  string];
type Retyped = Partial<Pick<AttributeDescription, "type" | "element" | "attributes">>;

/** Rules by attribute. A nested one is `"parent.child"`, with no step for a collection's elements. */
export type RulesByAttribute<A> = string extends keyof A
  ? Readonly<Record<string, AttributeRules & Retyped>>
  : { readonly [Name in keyof A]?: AttributeRules<Attribute<FormOf<A[Name]>>> & Retyped } & {
      readonly [Path in Below<A> | TwoBelow<A> | `${TwoBelow<A>}.${string}`]?: AttributeRules &
        Retyped;
    };
