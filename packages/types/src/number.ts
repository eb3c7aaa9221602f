import { fail } from "./error.ts";
import { LIMITS } from "./limits.ts";
import type { Decimal } from "./value.ts";

const NUMBER = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d+))?$/;
const INFINITY = /^[+-]?(?:inf|Inf|Infinity)$/;
// A double keeps any 15 digits.
const SHORT_NUMBER = /^-?(?=.{1,15}$)\d+(?:\.\d+)?$/;
const ZERO = 0x30;
// Slices share this text, so that reading many numbers like 1e4000 takes little memory.
const ZEROS = "0".repeat(LIMITS.numberExponent);

/** The one spelling of a finite number: no exponent, no plus sign, no needless zero. */
function canonicalText(text: string): string {
  const match = NUMBER.exec(text) ?? fail("expected a decimal number, such as 12, -0.5 or 1e9");
  const [, sign, whole = "", fraction = "", exponent = "0"] = match;
  const all = whole + fraction;
  let start = 0;
  let end = all.length;
  while (start < end && all.charCodeAt(start) === ZERO) start++;
  while (start < end && all.charCodeAt(end - 1) === ZERO) end--;
  if (start === end) return "0";

  const point = whole.length - start + Number(exponent);
  if (Math.abs(point - 1) > LIMITS.numberExponent) {
    fail(`the number's exponent is beyond ±${LIMITS.numberExponent}; carry it as a string`);
  }
  if (end - start > LIMITS.numberDigits) {
    fail(`the number has more than ${LIMITS.numberDigits} digits; carry it as a string`);
  }
  return (sign === "-" ? "-" : "") + placePoint(all.slice(start, end), point);
}

function placePoint(digits: string, point: number): string {
  if (point <= 0) return `0.${ZEROS.slice(0, -point)}${digits}`;
  if (point >= digits.length) return digits + ZEROS.slice(0, point - digits.length);
  return `${digits.slice(0, point)}.${digits.slice(point)}`;
}

function toText(this: Decimal): string {
  return this.text;
}

function toRawJson(this: Decimal): unknown {
  const { rawJSON } = JSON as { rawJSON?: (text: string) => unknown };
  if (rawJSON !== undefined) return rawJSON(this.text);
  const value = numberValue(this);
  if (typeof value === "number") return value;
  return fail("JSON.stringify would round this number on this runtime; use stringifyJson()");
}

function fromCanonical(text: string): Decimal {
  return { kind: "decimal", text, toString: toText, toJSON: toRawJson };
}

/** An exact, finite number. A `number` stands for its shortest text, so `0.1` is one tenth. */
export function decimal(source: string | number | bigint): Decimal {
  return fromCanonical(canonicalText(String(source)));
}

/** Whether `value` is a `Decimal`. No parsed JSON passes for one. */
export function isDecimal(value: unknown): value is Decimal {
  const candidate = value as Partial<Decimal> | null | undefined;
  return candidate?.kind === "decimal" && typeof candidate.toJSON === "function";
}

/** Whether a double is a fraction, a safe integer or infinite, and so its own canonical form. */
function standsAlone(value: number): boolean {
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER || Math.abs(value) === Infinity;
}

/**
 * The one form of a number in a `Value`: a `number` where its shortest text says the same and, for
 * an integer, it is safe. Otherwise a `Decimal`. Infinity is a `number`, and NaN is refused.
 */
export function numberValue(source: string | number | bigint | Decimal): number | Decimal {
  if (typeof source === "number") {
    if (Number.isNaN(source)) refuseNaN();
    // Adding zero turns -0 into 0.
    return standsAlone(source) ? source + 0 : decimal(source);
  }
  const given = typeof source === "object" ? source.text : String(source);
  if (SHORT_NUMBER.test(given)) return Number(given) + 0;
  if (INFINITY.test(given)) return given.startsWith("-") ? -Infinity : Infinity;
  const text = canonicalText(given);
  const nearest = Number(given);
  return standsAlone(nearest) && numberText(nearest) === text ? nearest + 0 : fromCanonical(text);
}

/** Every digit of a number, without an exponent. The infinities are `Infinity` and `-Infinity`. */
export function numberText(value: number | Decimal): string {
  if (typeof value !== "number") return value.text;
  const text = String(value);
  return text.includes("e") ? canonicalText(text) : text;
}

/** Whether a number is finite and has no fraction. */
export function isInteger(value: number | Decimal): boolean {
  return typeof value === "number" ? Number.isInteger(value) : !value.text.includes(".");
}

/** Orders two numbers exactly: -1 if `a` is the smaller, 0 if they are equal, otherwise 1. */
export function compareNumbers(a: number | Decimal, b: number | Decimal): number {
  if (typeof a === "number" && typeof b === "number") return order(a, b);
  if (a === Infinity || b === -Infinity) return 1;
  if (a === -Infinity || b === Infinity) return -1;
  const left = numberText(a);
  const right = numberText(b);
  const negative = left.startsWith("-");
  if (negative !== right.startsWith("-")) return negative ? -1 : 1;
  return negative ? compareMagnitudes(right, left) : compareMagnitudes(left, right);
}

/** Canonical texts of one sign sort as text once their points line up. */
function compareMagnitudes(a: string, b: string): number {
  return order(`${a}.`.indexOf("."), `${b}.`.indexOf(".")) || order(a, b);
}

function order<T extends number | string>(a: T, b: T): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

/** Refuses NaN, which would crash Terraform. */
export function refuseNaN(): never {
  fail("NaN is not a number that Terraform can hold; use null");
}
