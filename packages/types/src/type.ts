/** A Terraform type. */
export type Type =
  | { readonly kind: "string" | "number" | "bool" | "dynamic" }
  | { readonly kind: "list" | "set" | "map"; readonly element: Type }
  | { readonly kind: "tuple"; readonly elements: readonly Type[] }
  | {
      readonly kind: "object";
      readonly attributes: Readonly<Record<string, Type>>;
      /** Attributes that a constraint lets its user leave out. Values still carry them all. */
      readonly optional?: readonly string[];
    };
