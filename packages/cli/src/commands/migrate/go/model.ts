// What go/recorder prints. Fields have Go's names, and one that holds its zero value is left out.
import type { Json } from "@planwright/types";

export interface GoNumber {
  readonly Number: string;
}

export type GoPrimitive = string | boolean | GoNumber;

/** A function of the provider's or the SDK's, or what a stock helper returned for `Arguments`. */
export interface GoFunction {
  readonly Function: string;
  readonly File?: string;
  readonly Line?: number;
  readonly Arguments?: readonly GoArgument[];
}

export type GoArgument =
  | GoPrimitive
  | GoFunction
  | GoResource
  | { readonly Pattern: string }
  | null
  | readonly GoArgument[];

interface Made {
  /** The function that returned it. */
  readonly Maker?: string;
}

export interface GoMap<T> extends Made {
  readonly Entries: Readonly<Record<string, T>>;
}

type Some<Name extends string, T> = { readonly [Key in Name]?: T };

export const FLAGS = [
  "Required",
  "Optional",
  "Computed",
  "ForceNew",
  "Sensitive",
  "WriteOnly",
] as const;
export const RELATIONS = ["ConflictsWith", "ExactlyOneOf", "AtLeastOneOf", "RequiredWith"] as const;
export const FIELD_FUNCTIONS = [
  "DefaultFunc",
  "ValidateFunc",
  "ValidateDiagFunc",
  "StateFunc",
  "DiffSuppressFunc",
  "Set",
] as const;

export interface GoSchema
  extends Made,
    Some<
      (typeof FLAGS)[number] | "DiffSuppressOnRefresh" | "RequiredForImport" | "OptionalForImport",
      true
    >,
    Some<(typeof RELATIONS)[number], readonly string[]>,
    Some<(typeof FIELD_FUNCTIONS)[number], GoFunction>,
    Some<"MinItems" | "MaxItems" | "ConfigMode", GoNumber>,
    Some<"Description" | "Deprecated" | "Removed", string> {
  readonly Type: string;
  /** A function here is a `Default` that is no constant. */
  readonly Default?: GoPrimitive | GoFunction;
  /** A string is the name of a type. */
  readonly Elem?: GoSchema | GoResource | string;
}

export const HANDLERS = (["Create", "Read", "Update", "Delete"] as const).flatMap(
  (name) => [name, `${name}Context`, `${name}WithoutTimeout`] as const,
);

export interface GoResource
  extends Made,
    Some<(typeof HANDLERS)[number] | "Exists" | "CustomizeDiff" | "MigrateState", GoFunction> {
  readonly Schema?: GoMap<GoSchema>;
  readonly SchemaVersion?: GoNumber;
  readonly StateUpgraders?: readonly {
    readonly Version?: GoNumber;
    readonly Type?: Json;
    readonly Upgrade: GoFunction;
  }[];
  readonly Importer?: Some<"State" | "StateContext", GoFunction>;
  /** In nanoseconds. */
  readonly Timeouts?: Readonly<Record<string, GoNumber>>;
  readonly DeprecationMessage?: string;
  readonly Identity?: {
    readonly Version?: GoNumber;
    readonly Schema?: GoMap<GoSchema>;
    readonly IdentityUpgraders?: readonly {
      readonly Version?: GoNumber;
      readonly Upgrade: GoFunction;
    }[];
  };
  readonly ResourceBehavior?: { readonly MutableIdentity?: true };
  readonly ValidateRawResourceConfigFuncs?: readonly GoFunction[];
}

export interface GoProvider
  extends Some<"ConfigureFunc" | "ConfigureContextFunc" | "ConfigureProvider", GoFunction> {
  readonly Schema?: GoMap<GoSchema>;
  readonly ProviderMetaSchema?: GoMap<GoSchema>;
  readonly ValidateRawProviderConfigFuncs?: readonly GoFunction[];
  readonly ResourcesMap?: GoMap<GoResource>;
  readonly DataSourcesMap?: GoMap<GoResource>;
  /** Each call of `os.Getenv` and `os.LookupEnv` in the module. `Name` is its argument. */
  readonly Variables: readonly {
    readonly Name: string;
    readonly File: string;
    readonly Line: number;
  }[];
}

export function isFunction(value: unknown): value is GoFunction {
  return typeof value === "object" && value !== null && "Function" in value;
}

/** The fields of a list's or set's blocks. Go takes a map of blocks for a map of strings. */
export function blockOf({ Type, Elem }: GoSchema): GoResource | undefined {
  return Type !== "TypeMap" && typeof Elem === "object" && !("Type" in Elem) ? Elem : undefined;
}
