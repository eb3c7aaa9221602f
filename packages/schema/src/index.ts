export { fromValue, toValue, typeOf, validateConfig } from "./api.ts";
export type { Attribute } from "./builders/attribute.ts";
export { type Builders, type SequenceOptions, type SizeOptions, s } from "./builders/builders.ts";
export type {
  DerivationContext,
  KeepModifier,
  Modifier,
  ModifierContext,
  ModifierFunction,
  ReplacementContext,
  StockModifier,
} from "./builders/modifier.ts";
export type {
  AnyAttribute,
  ArrayOf,
  Config,
  Input,
  KeptForm,
  Leaf,
  MapOf,
  ObjectOf,
  Open,
  OpenJson,
  OpenParts,
  Planned,
  PlannedUpdate,
  Result,
  Schema,
  Shape,
  State,
  TupleOf,
  Upgraded,
} from "./builders/views.ts";
export {
  type Equivalence,
  emptyIsNull,
  ignoreAdditions,
  ignoreCase,
  ignoreOrder,
  jsonText,
  normalizeWith,
  normalizeWithSiblings,
  sameWhen,
} from "./equivalence/rules.ts";
export { ProviderError, type Reporter, type ReportOptions } from "./model/errors.ts";
export type { Relation, StandardSchema } from "./model/hooks.ts";
export type { PathOf, ValueAt } from "./model/path-expression.ts";
export { type Validators, v } from "./validation/stock/v.ts";
export {
  type Check,
  type Validator,
  type ValidatorContext,
  type ValidatorFunction,
  withUnknowns,
} from "./validation/validator.ts";
