import { type Decimal, decimal, isDecimal, isInteger, numberValue } from "@planwright/types";
import type { Numeric } from "../model/node.ts";

/** Why `value` cannot reach the author as `numeric` without changing, if it cannot. */
export function numberProblem(numeric: Numeric, value: number | Decimal): string | undefined {
  if (typeof value === "number" && !Number.isFinite(value)) return "must be a finite number";
  if (numeric === "decimal") return undefined;
  const whole = isInteger(value);
  if (numeric !== "number" && !whole) return "must be a whole number";
  if (numeric === "bigint" || typeof value === "number") return undefined;
  const nearest = Number(value.text);
  const fits = whole
    ? numeric === "number" && Number.isFinite(nearest) && decimal(nearest).text === value.text
    : Number.isFinite(nearest) && nearest !== 0;
  return fits
    ? undefined
    : "has more digits than this attribute can hold exactly (whole numbers up to 9007199254740991 fit)";
}

export function numberToPlain(
  numeric: Numeric,
  value: number | Decimal,
): number | bigint | Decimal {
  if (numeric === "decimal") return typeof value === "number" ? decimal(value) : value;
  if (numeric === "bigint") return BigInt(typeof value === "number" ? value : value.text);
  return typeof value === "number" ? value : Number(value.text);
}

/** The exact number in `plain`, or why there is none. */
export function numberFromPlain(
  numeric: Numeric,
  plain: unknown,
): number | Decimal | { problem: string } {
  if (typeof plain !== "number" && typeof plain !== "bigint" && !isDecimal(plain)) {
    return { problem: "must be a number" };
  }
  if (typeof plain === "number" && !Number.isFinite(plain))
    return { problem: "must be a finite number" };
  if (numeric !== "number" && Number.isInteger(plain) && !Number.isSafeInteger(plain)) {
    return {
      problem:
        "is too large for a JavaScript number, so it may have lost digits; read it with parseJson",
    };
  }
  const value = numberValue(plain);
  const problem = numberProblem(numeric, value);
  return problem ? { problem } : value;
}
