// What a definition says that the protocol does not carry. Snapshots store it, so a field keeps its meaning.

import type { SchemaNode } from "@planwright/schema/internal";

/** The kinds of definition that are a named type with a schema. */
export type TypeKind =
  "resource" | "data source" | "ephemeral resource" | "list resource" | "action" | "state store";

/** It lists only the provider's own types, and so none that passes through to another executable. */
export interface ProviderBehavior {
  readonly provider: TypeBehavior;
  readonly types: Readonly<Record<TypeKind, Readonly<Record<string, TypeBehavior>>>>;
}

/** Any type but a resource has only `attributes`, and the provider block only `choices` and `environment`. */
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

/** A value of the definition's. Not even a hash of a secret is given. */
export type Constant = { readonly json: string } | { readonly withheld: "secret" | "function" };

/** An argument of the provider that an attribute takes a value from. */
export interface Setting {
  readonly argument: string;
  readonly default?: Constant;
  /** The provider block may lack it, and the attribute must then be set. */
  readonly needed?: true;
}

export interface AttributeBehavior {
  /** With the defaults of its children filled in. */
  readonly default?: Constant | { readonly setting: Setting };
  readonly resetTo?: Constant;
  readonly mergedFrom?: { readonly sibling: string; readonly setting: Setting };
  /** On both names of a renamed attribute, which the protocol shows as optional and computed. */
  readonly renamed?: {
    readonly from: string;
    readonly to: string;
    readonly optional: boolean;
    readonly computed: boolean;
  };
  /** The attributes that tell its elements apart. */
  readonly key?: readonly string[];
  /** The variables that stand in for an argument of the provider. */
  readonly environment?: readonly string[];
  /** When a change replaces the object, whether it says so itself or something around it does. */
  readonly replace?: "always" | "configured" | "conditional";
  /** It is unreadable, or inside something that is. */
  readonly unreadable?: true;
  /** The paths inside its JSON that are. */
  readonly unreadableMembers?: readonly string[];
  readonly choices?: readonly string[];
  /** A function of the author's can change its planned value. */
  readonly planCode?: true;
  /** The rules by which different values count as the same: a stock one's name, or `function`. */
  readonly equivalences?: readonly string[];
}

/** What a resource says of itself. Without `attributes`, they are read from its `root`. */
export interface ResourceBehavior extends Partial<TypeBehavior> {
  readonly updatable: boolean;
  /** The schema as its author wrote it, where `root` also has old names. */
  readonly declared?: SchemaNode;
}
