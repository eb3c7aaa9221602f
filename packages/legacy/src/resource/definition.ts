import type { Definition, Logger, Move } from "@planwright/provider";
import type { Diagnostic, Json, Type } from "@planwright/types";
import type { ResourceDiff } from "../data/resource-diff.ts";
import type { ValidateRawConfigFunc } from "../schema/raw-config.ts";
import type { InstanceState, ResourceData } from "../schema/resource-data.ts";
import type { SchemaMap } from "../schema/schema.ts";
import type { ResourceTimeout } from "./timeouts.ts";

/** A value, or a promise of one. */
export type Awaitable<T> = T | PromiseLike<T>;

/** Stands for Go's `context.Context`. */
export interface Context {
  /** Aborts on Ctrl-C and, in a `…Context` handler, at its timeout. Pass it to every request. */
  readonly signal: AbortSignal;
  /** Writes to Terraform's log, without sensitive values. */
  readonly log: Logger;
}

/** A handler fails by throwing, or by returning an error or diagnostics with one among them. */
export type Outcome = Awaitable<void> | Awaitable<readonly Diagnostic[] | Error | undefined>;

/** A handler in the form of Go's `Create`. It has no deadline. */
export type Handler<S extends SchemaMap = SchemaMap, Meta = unknown> = (
  d: ResourceData<S>,
  meta: Meta,
) => Outcome;

/** A handler in the form of Go's `CreateContext`. */
export type ContextHandler<S extends SchemaMap = SchemaMap, Meta = unknown> = (
  ctx: Context,
  d: ResourceData<S>,
  meta: Meta,
) => Outcome;

/** Has the last word on a plan, and fails it by throwing. It is not called for a destroy. */
export type CustomizeDiffFunc<S extends SchemaMap = SchemaMap, Meta = unknown> = (
  ctx: Context,
  d: ResourceDiff<S>,
  meta: Meta,
) => Awaitable<void>;

/** The three forms that each operation can take. Give one. */
export type Handlers<Operation extends string, S extends SchemaMap, Meta> = {
  readonly [Name in Operation]?: Handler<S, Meta>;
} & {
  readonly [Name in `${Operation}${"Context" | "WithoutTimeout"}`]?: ContextHandler<S, Meta>;
};

/** Go's `ResourceImporter`. `d` has only the import id or the identity, and `read` follows. */
export interface ResourceImporter<S extends SchemaMap = SchemaMap, Meta = unknown> {
  readonly state?: (d: ResourceData<S>, meta: Meta) => unknown;
  readonly stateContext?: (ctx: Context, d: ResourceData<S>, meta: Meta) => unknown;
}

/** The importer function for a resource whose import id is its id. */
export function importStatePassthrough(): void {}

export { importStatePassthrough as importStatePassthroughContext };

/** The importer function for a resource whose id is the import id, or the field `key` of its identity. */
export function importStatePassthroughWithIdentity(key: string) {
  return (_ctx: Context, d: Pick<ResourceData, "id" | "setId" | "identity">): void => {
    if (d.id() !== "") return;
    const [id, ok] = d.identity().getOk(key);
    if (!ok || typeof id !== "string")
      throw new Error(`expected the identity to hold the string ${key}`);
    d.setId(id);
  };
}

/** One field of an identity: a string, number or bool, or a list of one of these. */
export interface IdentityField {
  readonly type: "string" | "int" | "float" | "bool" | "list";
  readonly elem?: { readonly type: "string" | "int" | "float" | "bool" };
  readonly description?: string;
  readonly requiredForImport?: boolean;
  readonly optionalForImport?: boolean;
}

/** Go's `ResourceIdentity`. `create` and `read` set it through `d.identity()`. */
export interface ResourceIdentity<Meta = unknown> {
  readonly version?: number;
  readonly schema:
    | Readonly<Record<string, IdentityField>>
    | (() => Readonly<Record<string, IdentityField>>);
  /** Each takes a stored identity from its version to the next. */
  readonly identityUpgraders?: readonly Omit<StateUpgrader<Meta>, "type">[];
}

/** Takes state from one schema version to the next. */
export interface StateUpgrader<Meta = unknown> {
  readonly version: number;
  /** The type at that version, from `impliedType`. Flatmap state is read by it. */
  readonly type: Type;
  /** A number that a `number` would round is a `Decimal`. */
  readonly upgrade: (ctx: Context, rawState: Record<string, Json>, meta: Meta) => Awaitable<object>;
}

/** What resources and data sources have in common. */
export interface SchemaOptions<S extends SchemaMap> {
  /** A function, Go's `SchemaFunc`, is called on first use. */
  readonly schema: S | (() => S);
  readonly description?: string;
  /** Warns every user. */
  readonly deprecationMessage?: string;
  readonly timeouts?: ResourceTimeout;
  readonly schemaVersion?: number;
}

/** What `legacyDataSource` takes: Go's `schema.Resource` with only a read. */
export type LegacyDataSourceOptions<
  S extends SchemaMap = SchemaMap,
  Meta = unknown,
> = SchemaOptions<S> & NoInfer<Handlers<"read", S, Meta>>;

/** The parts of Go's `schema.Resource` beside its schema and its four operations. */
export interface Lifecycle<S extends SchemaMap, Meta> {
  /** Runs before each read. False means that the object is gone. */
  readonly exists?: (d: ResourceData<S>, meta: Meta) => Awaitable<boolean>;
  readonly customizeDiff?: CustomizeDiffFunc<S, Meta>;
  readonly importer?: ResourceImporter<S, Meta>;
  readonly identity?: ResourceIdentity<Meta>;
  /** `mutableIdentity` lets an object's identity change. */
  readonly resourceBehavior?: { readonly mutableIdentity?: boolean };
  readonly validateRawResourceConfigFuncs?: readonly ValidateRawConfigFunc<S>[];
  /** Runs once, on flatmap state only, that is older than the first of `stateUpgraders`. */
  readonly migrateState?: (
    version: number,
    state: InstanceState,
    meta: Meta,
  ) => Awaitable<InstanceState>;
  readonly stateUpgraders?: readonly StateUpgrader<Meta>[];
  /** The types that a `moved` block can turn into this one, as for a native resource. */
  readonly moves?: readonly Move[];
  /** `framework` for a resource ported from terraform-plugin-framework, as for a native resource. */
  readonly privateDataFormat?: "json" | "framework";
}

/** What `legacyResource` takes: Go's `schema.Resource`. */
export type LegacyResourceOptions<
  S extends SchemaMap = SchemaMap,
  Meta = unknown,
> = SchemaOptions<S> &
  NoInfer<Handlers<"create" | "read" | "update" | "delete", S, Meta> & Lifecycle<S, Meta>>;

/** A legacy resource, ready for `serve` and for `fromLegacy`. */
export interface LegacyResourceDefinition extends Definition {
  readonly schema: SchemaMap | (() => SchemaMap);
}
