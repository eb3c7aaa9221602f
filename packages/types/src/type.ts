import { arraysEqual, recordsEqual } from "./record.ts";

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

/** Whether any part of `type` is left for the value to decide. */
export function containsDynamic(type: Type): boolean {
  switch (type.kind) {
    case "dynamic":
      return true;
    case "string":
    case "number":
    case "bool":
      return false;
    case "list":
    case "set":
    case "map":
      return containsDynamic(type.element);
    case "tuple":
      return type.elements.some(containsDynamic);
    case "object":
      return Object.values(type.attributes).some(containsDynamic);
    default:
      return type satisfies never;
  }
}

/** Whether two types are the same. The order of attributes does not count; being optional does. */
export function typesEqual(a: Type, b: Type): boolean {
  if (a === b) return true;
  switch (a.kind) {
    case "string":
    case "number":
    case "bool":
    case "dynamic":
      return b.kind === a.kind;
    case "list":
    case "set":
    case "map":
      return b.kind === a.kind && typesEqual(a.element, b.element);
    case "tuple":
      return b.kind === a.kind && arraysEqual(a.elements, b.elements, typesEqual);
    case "object":
      return (
        b.kind === a.kind &&
        recordsEqual(a.attributes, b.attributes, typesEqual) &&
        (a.optional === b.optional || arraysEqual(optionalNames(a), optionalNames(b), Object.is))
      );
    default:
      return a satisfies never;
  }
}

function optionalNames(type: ObjectType): string[] {
  return [...new Set(type.optional)].sort();
}

/** Spells a type much as a configuration would, such as `list(object({id=string}))`. */
export function formatType(type: Type): string {
  switch (type.kind) {
    case "string":
    case "number":
    case "bool":
    case "dynamic":
      return type.kind;
    case "list":
    case "set":
    case "map":
      return `${type.kind}(${formatType(type.element)})`;
    case "tuple":
      return `tuple([${type.elements.map(formatType).join(", ")}])`;
    case "object":
      return `object({${formatAttributes(type)}})`;
    default:
      return type satisfies never;
  }
}

/** Sorted and quoted, so that two types have one spelling exactly when they are equal. */
function formatAttributes(type: ObjectType): string {
  const optional = type.optional && new Set(type.optional);
  return Object.keys(type.attributes)
    .sort()
    .map((name) => {
      const label = /^[A-Za-z_][\w-]*$/.test(name) ? name : JSON.stringify(name);
      const text = formatType(type.attributes[name] as Type);
      return optional?.has(name) ? `${label}=optional(${text})` : `${label}=${text}`;
    })
    .join(", ");
}

/** The type of a `Sequence`. */
export type SequenceType = Type & { readonly kind: "list" | "set" | "tuple" };
/** The type of a `Mapping`. */
export type MappingType = Type & { readonly kind: "map" | "object" };
/** The type of an object. */
export type ObjectType = Extract<Type, { kind: "object" }>;

/** The types that have no parts. */
export const PRIMITIVES = {
  string: { kind: "string" },
  number: { kind: "number" },
  bool: { kind: "bool" },
  dynamic: { kind: "dynamic" },
} as const satisfies Record<string, Type>;

/** The type of the element at `index`, which a tuple must have. */
export function elementType(type: SequenceType, index: number): Type {
  return type.kind === "tuple" ? (type.elements[index] as Type) : type.element;
}

/** The type of the entry under `key`, which an object must have. */
export function entryType(type: MappingType, key: string): Type {
  return type.kind === "object" ? (type.attributes[key] as Type) : type.element;
}
