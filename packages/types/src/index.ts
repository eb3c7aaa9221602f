export { checkType } from "./check.ts";
export type { Diagnostic } from "./diagnostic.ts";
export { equals, hashValue, setOf } from "./equality.ts";
export { isValueError, ValueError } from "./error.ts";
export { type DecodeJsonOptions, decodeJson, valueFromJson } from "./json/decode.ts";
export { dynamicFromJson, dynamicToJson } from "./json/dynamic.ts";
export { encodeJson, valueToJson } from "./json/encode.ts";
export type { Json } from "./json/json.ts";
export { parseJson } from "./json/parse.ts";
export { parseType } from "./json/parse-type.ts";
export { type StringifyJsonOptions, stringifyJson } from "./json/stringify.ts";
export { typeToJson } from "./json/type.ts";
export { LIMITS } from "./limits.ts";
export { decodeMsgpack } from "./msgpack/decode.ts";
export { encodeMsgpack } from "./msgpack/encode.ts";
export { unknownsToNull } from "./nullify.ts";
export {
  compareNumbers,
  decimal,
  isDecimal,
  isInteger,
  numberText,
  numberValue,
} from "./number.ts";
export { formatPath, type Path, type PathStep } from "./path.ts";
export { getOwn, setOwn } from "./record.ts";
export { satisfiesRefinements } from "./refinements.ts";
export { normalizeText } from "./text.ts";
export { containsDynamic, formatType, type Type, typesEqual } from "./type.ts";
export { isUnknown, unknown } from "./unknown.ts";
export type {
  Decimal,
  DynamicValue,
  Mapping,
  Refinements,
  Sequence,
  Unknown,
  Value,
} from "./value.ts";
export { isWhollyKnown, valueAt } from "./walk.ts";
