export type { Diagnostic } from "./diagnostic.ts";
export type { Path, PathStep } from "./path.ts";
export type { Type } from "./type.ts";
export type {
  Decimal,
  DynamicValue,
  Mapping,
  Refinements,
  Sequence,
  Unknown,
  Value,
} from "./value.ts";
