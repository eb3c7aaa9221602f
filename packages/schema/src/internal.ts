export { Attribute } from "./builders/attribute.ts";
export { type Builders, rootOf, s } from "./builders/builders.ts";
export { checkSchema, isValidName } from "./builders/check-schema.ts";
export { labelFactories } from "./builders/factories.ts";
export { checkProviderSettings } from "./builders/habit-rules.ts";
export { type OptionNames, requireKnownOptions, requireOptions } from "./builders/known-options.ts";
export type { KeepModifier, StockModifier } from "./builders/modifier.ts";
export type { SchemaUse } from "./builders/schema-rules.ts";
export type {
  AnyAttribute,
  ArrayOf,
  Config,
  FlagsOf,
  Flat,
  FormOf,
  Input,
  MapOf,
  ObjectOf,
  Open,
  OpenParts,
  Planned,
  PlannedUpdate,
  Result,
  Schema,
  SchemaForm,
  Shape,
  State,
  TupleOf,
  Upgraded,
  View,
} from "./builders/views.ts";
export { attributeIn, type FromPlainOptions, fromPlain, isRecord } from "./convert/from-plain.ts";
export { type PlainView, toPlain } from "./convert/to-plain.ts";
export { constraintType, valueType, wireType } from "./convert/wire-type.ts";
export { fromWire, toWire, withEmptyBlocks } from "./convert/wire-value.ts";
export { canonical, isEmpty, normalized, sameByPredicate } from "./equivalence/canonical.ts";
export { fingerprint, jsonFingerprint, keyFingerprint } from "./equivalence/fingerprint.ts";
export { ignoreCase } from "./equivalence/rules.ts";
export { alignSiblings, withNormalSiblings } from "./equivalence/siblings.ts";
export { describeThrown } from "./model/describe-thrown.ts";
export {
  type AnyReporter,
  DiagnosticsError,
  diagnose,
  errorAt,
  hasErrors,
  ProviderError,
  type Reporter,
  reporterAt,
  SchemaError,
} from "./model/errors.ts";
export {
  fill,
  isConfigured,
  withAssumedDefaults,
  withDefaults,
  withOpenElements,
  withoutWriteOnly,
} from "./model/fill.ts";
export type { UntypedModifier, UntypedValidator } from "./model/hooks.ts";
export {
  declares,
  defineField,
  defineNode,
  elementOf,
  type Field,
  fieldNamed,
  fieldsOf,
  Holds,
  inAnyOrder,
  isBlock,
  isComputedOnly,
  isComputedWithoutDefault,
  isNested,
  isNeverNull,
  isPartial,
  isPrimitive,
  isRequired,
  isUnordered,
  keyOf,
  type SchemaNode,
  type Structure,
  stockModifiers,
  type Traits,
} from "./model/node.ts";
export {
  locate,
  type ParsedPath,
  type PathOf,
  parseMembers,
  parsePath,
  type Selector,
  selects,
  type ValueAt,
} from "./model/path-expression.ts";
export { settingAt, unsetSetting, withProviderSettings } from "./model/provider-settings.ts";
export {
  awaitsConfiguration,
  isProvisional,
  marked,
  meaningOf,
  originOf,
  provisional,
  unknownSpelling,
} from "./model/unknowns.ts";
export {
  absentValue,
  attributeOf,
  type Child,
  type ChildVisitor,
  childAt,
  childNode,
  childrenOf,
  everyChild,
  forEachChild,
  isMapping,
  isSequence,
  labelOf,
  mapChildren,
  objectOf,
  publicPath,
  sizeOf,
  unwrapNullOrUnknown,
  withAttribute,
} from "./model/walk.ts";
export { presenceOf } from "./validation/relations.ts";
export { type ValidateOptions, validateValue } from "./validation/validate.ts";
export type { Validator } from "./validation/validator.ts";
