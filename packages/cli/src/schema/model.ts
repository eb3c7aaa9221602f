import type { Type } from "@planwright/types";

/** What a provider says of itself over the protocol, as plain JSON data with sorted keys. */
export interface ProviderSchema extends Readonly<Record<Concept, ByName<TypeSchema>>> {
  readonly provider: TypeSchema;
  readonly providerMeta?: TypeSchema;
  /** By resource type. An attribute is required or optional for an import. */
  readonly identities: ByName<TypeSchema>;
  readonly functions: ByName<FunctionSchema>;
}

/** The concepts that are a set of named types, and what a person calls each. */
export const CONCEPTS = {
  resources: "resource",
  dataSources: "data source",
  ephemeralResources: "ephemeral resource",
  listResources: "list resource",
  actions: "action",
  stateStores: "state store",
} as const;

export type Concept = keyof typeof CONCEPTS;

export type ByName<T> = Readonly<Record<string, T>>;

export interface Documented {
  readonly description?: string;
  /** Present when deprecated: the message, which may be empty. */
  readonly deprecation?: string;
}

export interface TypeSchema extends Documented {
  readonly version: number;
  readonly members: ByName<Member>;
}

export type Nesting = "single" | "group" | "list" | "set" | "map";

/** An attribute or a block. Flags that are false are left out. */
export type Member = Documented & {
  readonly required?: true;
  readonly optional?: true;
  readonly computed?: true;
  readonly sensitive?: true;
  readonly writeOnly?: true;
} & ({ readonly kind: "attribute"; readonly type: Type } | Nested);

export interface Nested {
  readonly kind: "nested attribute" | "block";
  readonly nesting: Nesting;
  readonly members: ByName<Member>;
  readonly minItems?: number;
  readonly maxItems?: number;
}

export interface FunctionSchema extends Documented {
  readonly summary?: string;
  readonly parameters: readonly Parameter[];
  readonly variadic?: Parameter;
  readonly returns: Type;
}

export interface Parameter {
  readonly name: string;
  readonly type: Type;
  readonly nullable?: true;
  readonly description?: string;
}

/** The type of a member's value. */
export function typeOf(member: Member): Type {
  if (member.kind === "attribute") return member.type;
  const object = objectType(member.members);
  const { nesting } = member;
  return nesting === "single" || nesting === "group" ? object : { kind: nesting, element: object };
}

export function objectType(members: ByName<Member>): Type {
  const attributes = Object.entries(members).map(([name, member]) => [name, typeOf(member)]);
  return { kind: "object", attributes: Object.fromEntries(attributes) };
}
