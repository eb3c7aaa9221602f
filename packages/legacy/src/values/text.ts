import { UNKNOWN_MARKER } from "@planwright/flatmap";
import {
  isUnknown,
  normalizeText,
  numberText,
  numberValue,
  type Value,
  ValueError,
} from "@planwright/types";
import type { PrimitiveField } from "../schema/field.ts";
import { isNumber } from "./access.ts";
import { toPlain } from "./plain.ts";
import { zeroOf } from "./zero.ts";

/** A primitive as Go compares it, and as `diffSuppressFunc` gets it. */
export function textOf(field: PrimitiveField, value: Value): string {
  if (value === null) return "";
  if (isUnknown(value)) return field.kind === "string" ? UNKNOWN_MARKER : String(zeroOf(field));
  if (!isNumber(value)) return String(value);
  return numberText(field.kind === "float" ? Number(numberText(value)) : value);
}

/** Reads a default or the result of a `stateFunc`, which Go converts through text. */
function parseText(field: PrimitiveField, text: string): Value {
  if (field.kind === "string") return normalizeText(text);
  if (text === "") return zeroOf(field);
  if (field.kind !== "bool") return numberValue(text);
  if (/^(?:1|t|true)$/i.test(text)) return true;
  if (/^(?:0|f|false)$/i.test(text)) return false;
  throw new ValueError([], "expected true or false");
}

/** The field's `default`, else the result of its `defaultFunc`, else null. */
export function defaultOf(field: PrimitiveField): Value {
  const given = field.options.default ?? field.options.defaultFunc?.() ?? null;
  return given === null ? null : parseText(field, String(given));
}

/** What plan and state hold for a configured value: the result of `stateFunc`, if there is one. */
export function stateOf(field: PrimitiveField, value: Value): Value {
  const { stateFunc } = field.options;
  if (stateFunc === undefined || value === null || isUnknown(value)) return value;
  return parseText(field, stateFunc(toPlain(field, value) as never));
}
