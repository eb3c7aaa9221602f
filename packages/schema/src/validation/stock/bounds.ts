import { compareNumbers, type Decimal, numberText, numberValue } from "@planwright/types";
import { requireKnownOptions } from "../../builders/known-options.ts";
import { SchemaError } from "../../model/errors.ts";
import type { Check } from "../validator.ts";

/** A number in any of the forms that an attribute can have. */
export type AnyNumber = number | bigint | Decimal;

/** Limits on a number. `min` and `max` include the limit; `above` and `below` do not. */
export interface NumberBounds {
  readonly min?: AnyNumber;
  readonly max?: AnyNumber;
  readonly above?: AnyNumber;
  readonly below?: AnyNumber;
}

/** Limits on a length, which include the limit. */
export interface LengthBounds {
  readonly min?: number;
  readonly max?: number;
}

const limitKinds = [
  { option: "min", words: "at least", side: 1, inclusive: true },
  { option: "above", words: "above", side: 1, inclusive: false },
  { option: "max", words: "at most", side: -1, inclusive: true },
  { option: "below", words: "below", side: -1, inclusive: false },
] as const;

/** The test that `bounds` stand for, and the same in words. */
function limitsOf(
  bounds: NumberBounds,
  validator: string,
): { allow: (value: AnyNumber) => boolean; words: string } {
  requireKnownOptions(`v.${validator}()`, bounds, {
    min: true,
    max: true,
    above: true,
    below: true,
  });
  const limits = limitKinds.flatMap((kind) => {
    const given = bounds[kind.option];
    return given === undefined ? [] : [{ ...kind, limit: numberValue(given) }];
  });
  const passes = (value: number | Decimal, { limit, side, inclusive }: (typeof limits)[number]) =>
    compareNumbers(value, limit) * side >= (inclusive ? 0 : 1);
  const words = limits.map((each) => `${each.words} ${numberText(each.limit)}`).join(" and ");
  if (limits.length === 0) throw new SchemaError(`v.${validator}() needs at least one limit.`);
  if (limits.some((a) => limits.some((b) => a.side !== b.side && !passes(a.limit, b))))
    throw new SchemaError(`v.${validator}() allows nothing: no number is ${words}.`);
  return { allow: (value) => limits.every((each) => passes(numberValue(value), each)), words };
}

export function range(bounds: NumberBounds): Check<AnyNumber> {
  const { allow, words } = limitsOf(bounds, "range");
  return (value) => (allow(value) ? undefined : `must be ${words}`);
}

export function length(bounds: LengthBounds): Check<string> {
  const { allow, words } = limitsOf(bounds, "length");
  return (text) => (allow([...text].length) ? undefined : `must have a length of ${words}`);
}

export function multipleOf(step: AnyNumber): Check<AnyNumber> {
  const stepText = numberText(numberValue(step));
  if (!/^\d/.test(stepText) || stepText === "0")
    throw new SchemaError("v.multipleOf() needs a finite number above zero.");
  return (value) => {
    // In whole numbers, because 0.3 % 0.1 is not zero in binary.
    const [a, b] = [scaled(numberText(numberValue(value))), scaled(stepText)];
    return (a.digits * b.scale) % (b.digits * a.scale) === 0n
      ? undefined
      : `must be a multiple of ${stepText}`;
  };
}

function scaled(text: string): { digits: bigint; scale: bigint } {
  const [whole = "", fraction = ""] = text.split(".");
  return { digits: BigInt(whole + fraction), scale: 10n ** BigInt(fraction.length) };
}
