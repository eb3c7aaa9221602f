// An author's functions as a schema node stores them. The builders give them their types.

export type StockKind =
  | { readonly kind: "keep"; readonly deep: boolean; readonly keepNull: boolean }
  | { readonly kind: "reset"; readonly value: unknown }
  | { readonly kind: "keepUnless"; readonly target: string; readonly inputs: readonly string[] }
  | {
      readonly kind: "derive";
      readonly target: string;
      readonly inputs: readonly string[];
      readonly compute: (inputs: never, context: never) => unknown;
    }
  | {
      readonly kind: "replace";
      readonly when: "always" | "configured" | ((context: never) => boolean | Promise<boolean>);
    };

export type UntypedModifier = ((context: never) => unknown) | StockKind;

export type UntypedEquivalence =
  | {
      readonly kind: "normalize";
      readonly normalize: (value: never) => unknown;
      /** The name of a stock rule. */
      readonly stock?: string;
    }
  | { readonly kind: "predicate"; readonly same: (a: never, b: never) => boolean }
  | {
      readonly kind: "siblings";
      readonly target: string;
      readonly inputs: readonly string[];
      readonly normalize: (values: never) => unknown;
    }
  | { readonly kind: "additions" }
  | { readonly kind: "order" }
  | { readonly kind: "empty" };

export type UntypedValidator =
  | ((value: never, context: never) => unknown)
  | { readonly kind: "unknownAware"; readonly check: (value: never, context: never) => unknown }
  | Relation
  | StandardSchema;

/** A rule on which attributes of an object are set together. Get one from `v`. */
export interface Relation<Name = string> {
  readonly kind: "relation";
  readonly rule: "conflictsWith" | "requiredWith" | "exactlyOneOf" | "atLeastOneOf";
  readonly paths: readonly Name[];
}

/** The part of the Standard Schema interface (zod, valibot and others) that validation needs. */
export interface StandardSchema {
  readonly "~standard": {
    readonly validate: (value: unknown) => StandardResult | Promise<StandardResult>;
  };
}

/** A Standard Schema's verdict. */
export interface StandardResult {
  readonly issues?:
    | readonly {
        readonly message: string;
        readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
      }[]
    | undefined;
}
