import "./guard.ts";

export {
  derive,
  type Explanation,
  keepUnlessChanged,
  type ModifyPlanContext,
  requiresReplace,
  resetTo,
  useStateForUnknown,
} from "@planwright/plan";
export { createLogger, type Logger } from "@planwright/protocol";
export {
  type AnyAttribute,
  type ArrayOf,
  type Attribute,
  type Builders,
  type Check,
  type Config,
  type DerivationContext,
  type Equivalence,
  emptyIsNull,
  type Input,
  ignoreAdditions,
  ignoreCase,
  ignoreOrder,
  jsonText,
  type KeepModifier,
  type KeptForm,
  type Leaf,
  type MapOf,
  type Modifier,
  type ModifierContext,
  type ModifierFunction,
  normalizeWith,
  normalizeWithSiblings,
  type ObjectOf,
  type Open,
  type OpenJson,
  type OpenParts,
  type PathOf,
  type Planned,
  type PlannedUpdate,
  ProviderError,
  type ReplacementContext,
  type Reporter,
  type ReportOptions,
  type Result,
  type Schema,
  type Shape,
  type State,
  type StockModifier,
  s,
  sameWhen,
  type TupleOf,
  type Upgraded,
  type Validator,
  type ValidatorContext,
  type ValidatorFunction,
  type ValueAt,
  v,
  withUnknowns,
} from "@planwright/schema";
export {
  type Decimal,
  decimal,
  isDecimal,
  isUnknown,
  type Json,
  parseJson,
  stringifyJson,
  type Unknown,
  unknown,
} from "@planwright/types";
export type { ActionOptions, InvokeContext } from "./action/define.ts";
export type {
  DataSourceContext,
  DataSourceDefinition,
  DataSourceOptions,
} from "./data-source/define.ts";
export type { ConfigureContext } from "./definition/configure.ts";
export {
  defineProvider,
  type Provider,
  type ProviderOptions,
} from "./definition/define-provider.ts";
export type { Definition, Inferred } from "./definition/definition.ts";
export type {
  EphemeralResourceOptions,
  LeaseContext,
  OpenContext,
  Renewal,
} from "./ephemeral/define.ts";
export type { FunctionContext, FunctionOptions } from "./function/define.ts";
export type { BaseContext, HandlerContext } from "./handler/context.ts";
export type { PrivateData } from "./handler/private-data.ts";
export type { Timeouts } from "./handler/timeouts.ts";
export type { BackoffOptions } from "./helpers/backoff.ts";
export { type DataSourceSchema, dataSourceSchema } from "./helpers/data-source-schema.ts";
export { interruption } from "./helpers/interruption.ts";
export { KeyedLock } from "./helpers/keyed-lock.ts";
export {
  type CamelCased,
  type SnakeCased,
  toCamelCase,
  toSnakeCase,
} from "./helpers/letter-case.ts";
export { type RetryOptions, retry } from "./helpers/retry.ts";
export { type Duration, sleep } from "./helpers/sleep.ts";
export { type PollOptions, type WaitOptions, waitFor, waitUntilGone } from "./helpers/wait.ts";
export type { IdentityOptions } from "./identity/options.ts";
export type { ListContext, ListItem, ListResourceOptions } from "./list/define.ts";
export {
  type ConvertContext,
  fromSchema,
  type Move,
  type StateConverter,
  type TypedConverter,
} from "./resource/converters.ts";
export type { AfterImport, Importer } from "./resource/import.ts";
export type {
  ChangeContext,
  CreateContext,
  DeleteContext,
  MapResultContext,
  ReadContext,
  ResourceDefinition,
  ResourceOptions,
  UpdateContext,
} from "./resource/options.ts";
export { markSensitive } from "./secrets/process-secrets.ts";
export { type ServeOptions, serve } from "./serve.ts";
export type { StateStoreContext, StateStoreOptions } from "./state-store/define.ts";
export { providerVersion } from "./version.ts";
