import type { Diagnostic, Path } from "@planwright/types";
import type { ResourceData } from "./resource-data.ts";

/** Text. */
export const TypeString = "string";
/** A whole number. */
export const TypeInt = "int";
/** Any number. */
export const TypeFloat = "float";
/** True or false. */
export const TypeBool = "bool";
/** An ordered collection of `elem`. */
export const TypeList = "list";
/** A collection of `elem` in which equal hashes are one element. */
export const TypeSet = "set";
/** A collection of `elem` by key; of strings if there is no `elem`. */
export const TypeMap = "map";

/** What a default can be. Text is converted to the field's type, as in Go. */
export type DefaultValue = string | number | bigint | boolean;

/** What a `validateFunc` found. Nothing at all means that the value is valid. */
export interface ValidationResult {
  readonly warnings?: readonly string[];
  readonly errors?: readonly string[];
}

/** Checks one known value. `key` is its dotted address. */
export type ValidateFunc<T> = (value: T, key: string) => ValidationResult | undefined;

/** Checks one known value. A diagnostic without a path gets the value's. */
export type ValidateDiagFunc<T> = (value: T, path: Path) => readonly Diagnostic[] | undefined;

/** Whether to ignore a change. It gets each changed dotted key, counts too, with values as text. */
export type DiffSuppressFunc = (key: string, old: string, next: string, d: ResourceData) => boolean;

/** The fields of a block: Go's `*schema.Resource` where it is an `Elem`. */
export interface BlockSchema {
  readonly schema: SchemaMap;
  readonly description?: string;
}

interface Common {
  readonly required?: boolean;
  readonly optional?: boolean;
  readonly computed?: boolean;
  readonly forceNew?: boolean;
  readonly sensitive?: boolean;
  readonly description?: string;
  /** The warning for a user who sets it. */
  readonly deprecated?: string;
  /** The error for a user who sets it. */
  readonly removed?: string;
  readonly diffSuppressFunc?: DiffSuppressFunc;
  /** Also keeps the stored value where a read gives one that `diffSuppressFunc` ignores. */
  readonly diffSuppressOnRefresh?: boolean;
  readonly conflictsWith?: readonly string[];
  readonly exactlyOneOf?: readonly string[];
  readonly atLeastOneOf?: readonly string[];
  readonly requiredWith?: readonly string[];
}

interface Validated<T> {
  readonly validateFunc?: ValidateFunc<T>;
  readonly validateDiagFunc?: ValidateDiagFunc<T>;
}

interface Primitive<Kind, T> extends Common, Validated<T> {
  readonly type: Kind;
  readonly default?: T;
  readonly defaultFunc?: () => DefaultValue | null | undefined;
  /** Maps the configured value to the one that plan and state hold. */
  readonly stateFunc?: (value: T) => string;
  /** Never stored. Read it from `d.getRawConfig()`. */
  readonly writeOnly?: boolean;
}

interface Collection<Kind> extends Common {
  readonly type: Kind;
  /** Whether an `elem` with fields is written as blocks or as an attribute. */
  readonly configMode?: "auto" | "attr" | "block";
}

interface Sequence<Kind> extends Collection<Kind> {
  readonly elem: Schema | BlockSchema;
  readonly minItems?: number;
  readonly maxItems?: number;
}

/** Go's `schema.Schema`: one field of a resource, data source or provider. */
export type Schema =
  | Primitive<"string", string>
  | Primitive<"bool", boolean>
  | Primitive<"float", number>
  | (Primitive<"int", number> & {
      /** Reads give a `bigint`. Without it, reading an integer beyond 2^53 is an error. */
      readonly bigint?: boolean;
    })
  | Sequence<"list">
  | (Sequence<"set"> & {
      /** The hash of an element, in place of the default one. */
      readonly set?: (element: never) => number;
    })
  | (Collection<"map"> &
      Validated<never> & {
        readonly elem?: Schema | BlockSchema;
        /** Never stored. Read it from `d.getRawConfig()`. */
        readonly writeOnly?: boolean;
      });

/** Fields by name. */
export type SchemaMap = { readonly [name: string]: Schema };

/** Keeps the exact type of a schema, for handlers that take a `ResourceData<typeof schema>`. */
export function legacySchema<const S extends SchemaMap>(schema: S): S {
  return schema;
}

/** A `defaultFunc` that reads an environment variable, unless it is unset or empty. */
export function envDefaultFunc(name: string, fallback?: DefaultValue | null) {
  return multiEnvDefaultFunc([name], fallback);
}

/** A `defaultFunc` that reads the first of several environment variables that is not empty. */
export function multiEnvDefaultFunc(names: readonly string[], fallback?: DefaultValue | null) {
  return (): DefaultValue | null | undefined =>
    names.map((name) => process.env[name]).find(Boolean) ?? fallback;
}
