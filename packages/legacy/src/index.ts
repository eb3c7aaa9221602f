export { decodeFlatmap, encodeFlatmap, type Flatmap, UNKNOWN_MARKER } from "@planwright/flatmap";
export type { ResourceDiff } from "./data/resource-diff.ts";
export { type FromLegacyOptions, fromLegacy } from "./from-legacy.ts";
/** Go's `helper/customdiff`: parts for a `customizeDiff`. */
export * as customdiff from "./helpers/customdiff.ts";
export { hashInt, hashResource, hashSchema, hashString } from "./helpers/hash.ts";
export { prefixedUniqueId, uniqueId } from "./helpers/id.ts";
/** Go's `helper/retry`: retries, and waits for a state. */
export * as retry from "./helpers/retry.ts";
/** Go's `helper/structure`: JSON held as text. */
export * as structure from "./helpers/structure.ts";
/** Go's `helper/validation`: values for `validateFunc` and `validateDiagFunc`. */
export * as validation from "./helpers/validation.ts";
export { type ConfigureContext, type LegacyProviderOptions, legacyProvider } from "./provider.ts";
export { legacyDataSource, legacyResource } from "./resource/define.ts";
export {
  type Context,
  type ContextHandler,
  type CustomizeDiffFunc,
  type Handler,
  type IdentityField,
  importStatePassthrough,
  importStatePassthroughContext,
  importStatePassthroughWithIdentity,
  type LegacyDataSourceOptions,
  type LegacyResourceDefinition,
  type LegacyResourceOptions,
  type ResourceIdentity,
  type ResourceImporter,
  type StateUpgrader,
} from "./resource/definition.ts";
export { impliedType } from "./resource/model.ts";
export type { ResourceTimeout } from "./resource/timeouts.ts";
export type { InputOf, ValueOf } from "./schema/infer.ts";
export type { RawConfigRequest, ValidateRawConfigFunc } from "./schema/raw-config.ts";
export type {
  IdentityData,
  InstanceState,
  ResourceData,
  ResourceReader,
  TimeoutKey,
} from "./schema/resource-data.ts";
export {
  type BlockSchema,
  type DiffSuppressFunc,
  envDefaultFunc,
  legacySchema,
  multiEnvDefaultFunc,
  type Schema,
  type SchemaMap,
  TypeBool,
  TypeFloat,
  TypeInt,
  TypeList,
  TypeMap,
  TypeSet,
  TypeString,
  type ValidateDiagFunc,
  type ValidateFunc,
  type ValidationResult,
} from "./schema/schema.ts";
export { SchemaSet } from "./values/set.ts";
