export type { Attribute } from "./attribute.ts";
export { type Builders, type SequenceOptions, type SizeOptions, s } from "./builders.ts";
export {
  type Equivalence,
  emptyIsNull,
  ignoreCase,
  ignoreOrder,
  jsonText,
  normalizeWith,
  sameWhen,
} from "./equivalence.ts";
export { ProviderError, type Reporter, type ReportOptions } from "./errors.ts";
export type {
  DerivationContext,
  Modifier,
  ModifierContext,
  ModifierFunction,
  ReplacementContext,
  StockModifier,
} from "./modifier.ts";
export type { PathOf, ValueAt } from "./path-expression.ts";
export { fromValue, toValue, typeOf, validateConfig } from "./standalone.ts";
export {
  type Check,
  type Relation,
  type StandardSchema,
  type Validator,
  type ValidatorContext,
  type ValidatorFunction,
  withUnknowns,
} from "./validator.ts";
export { type Validators, v } from "./validators/v.ts";
export type {
  AnyAttribute,
  ArrayOf,
  Config,
  Input,
  Leaf,
  MapOf,
  ObjectOf,
  Open,
  OpenJson,
  OpenParts,
  Planned,
  Result,
  Schema,
  Shape,
  State,
  TupleOf,
} from "./views.ts";
