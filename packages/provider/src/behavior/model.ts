// What a definition says that the protocol does not carry. Snapshots store it, so a field keeps its meaning.

/** The kinds of definition that are a named type with a schema. */
export type TypeKind =
  "resource" | "data source" | "ephemeral resource" | "list resource" | "action" | "state store";

/** It lists only the provider's own types, and so none that passes through to another executable. */
export interface ProviderBehavior {
  readonly provider: TypeBehavior;
  readonly types: Readonly<Record<TypeKind, Readonly<Record<string, TypeBehavior>>>>;
}

/** Any type but a resource has only `attributes`, and the provider block only their `choices`. */
export interface TypeBehavior {
  /**
   * By path, such as `disks[*].size`, where `[*]` is every element of a list, set or map and `[0]`
   * one of a tuple. An attribute with nothing to say is left out.
   */
  readonly attributes: Readonly<Record<string, AttributeBehavior>>;
  /** The template of its import id, or `true` where a function reads the id. */
  readonly import?: string | true;
  /** The versions that an upgrader starts from. */
  readonly upgraders?: readonly number[];
  /** The options, such as `modifyPlan`, whose code can change any part of a plan. */
  readonly planCode?: readonly string[];
  /** On the shim, where nothing says which attributes `read` sets. */
  readonly legacy?: true;
}

export interface AttributeBehavior {
  /** With the defaults of its children filled in. */
  readonly default?: { readonly json: string } | { readonly withheld: "secret" | "function" };
  /** When a change replaces the object, whether it says so itself or something around it does. */
  readonly replace?: "always" | "configured" | "conditional";
  /** It is unreadable, or inside something that is. */
  readonly unreadable?: true;
  readonly choices?: readonly string[];
  /** A function of the author's can change its planned value. */
  readonly planCode?: true;
  /** Two of its values can differ and yet count as the same. */
  readonly equivalence?: true;
}

/** What a resource says of itself. Without `attributes`, they are read from its `root`. */
export interface ResourceBehavior extends Partial<TypeBehavior> {
  readonly updatable: boolean;
}
