import { expect, test } from "vitest";
import {
  compareNumbers,
  decimal,
  isDecimal,
  isInteger,
  LIMITS,
  numberText,
  numberValue,
} from "../src/index.ts";
import { big, refusal } from "./support.ts";

test.each([
  { name: "a short fraction", source: "0.1", expected: 0.1 },
  { name: "needless zeros and signs", source: "+001.500", expected: 1.5 },
  { name: "a bare point", source: ".5", expected: 0.5 },
  { name: "an exponent", source: "12E2", expected: 1200 },
  { name: "negative zero", source: -0, expected: 0 },
  { name: "negative zero as text", source: "-0.0", expected: 0 },
  { name: "zero with a huge exponent", source: "0e999999999999", expected: 0 },
  { name: "the last safe integer", source: 2n ** 53n - 1n, expected: Number.MAX_SAFE_INTEGER },
  { name: "the smallest double", source: "5e-324", expected: Number.MIN_VALUE },
  { name: "seventeen digits of a double", source: "0.30000000000000004", expected: 0.1 + 0.2 },
  { name: "a short Decimal", source: decimal("2.50"), expected: 2.5 },
  { name: "Go's infinity", source: "-Inf", expected: -Infinity },
])("numberValue gives a number for $name", ({ source, expected }) => {
  expect(numberValue(source)).toBe(expected);
});

test.each([
  { name: "the first unsafe integer", source: 2 ** 53, text: "9007199254740992" },
  { name: "a large double", source: 1e21, text: `1${"0".repeat(21)}` },
  { name: "one digit too many", source: "0.10000000000000001", text: "0.10000000000000001" },
  { name: "what overflows", source: "-1e400", text: `-1${"0".repeat(400)}` },
  { name: "what underflows", source: "1e-400", text: `0.${"0".repeat(399)}1` },
])("numberValue gives a Decimal for $name", ({ source, text }) => {
  expect(numberValue(source)).toEqual(decimal(text));
  expect(String(numberValue(source))).toBe(text);
});

test.each(["", " 1", ".", "-", "1e", "0x10", "1_000", "1.2.3", "NaN", "e5"])(
  "%j is no number",
  (text) => {
    expect(refusal(() => numberValue(text))).toMatch(/expected a decimal number/);
  },
);

test("NaN is refused, and a Decimal is finite", () => {
  expect(refusal(() => numberValue(Number.NaN))).toMatch(/NaN/);
  expect(refusal(() => decimal(Infinity))).toMatch(/expected a decimal number/);
});

test("numbers are accepted up to the limits and no further", () => {
  const { numberExponent, numberDigits } = LIMITS;
  expect(decimal(`1e${numberExponent}`).text).toHaveLength(numberExponent + 1);
  expect(decimal(`1e-${numberExponent}`).text).toHaveLength(numberExponent + 2);
  expect(decimal("7".repeat(numberDigits)).text).toHaveLength(numberDigits);
  for (const exponent of [numberExponent + 1, -numberExponent - 1, "9".repeat(400)]) {
    expect(refusal(() => decimal(`1e${exponent}`))).toMatch(/exponent is beyond/);
  }
  expect(refusal(() => decimal(`0.${"7".repeat(numberDigits + 1)}`))).toMatch(/digits/);
  expect(refusal(() => decimal(`${"7".repeat(1_000_000)}x`))).toMatch(/expected a decimal/);
});

test("compareNumbers orders every form exactly", () => {
  const ascending =
    "-Inf -1e400 -10.5 -9 -0.10000000000000001 -0.1 0 1e-400 1e-7 0.1 0.10000000000000001 9 10 9007199254740992 9007199254740993 Inf"
      .split(" ")
      .map(numberValue);
  const orders = ascending.map((a) => ascending.map((b) => compareNumbers(a, b)));
  expect(orders).toEqual(ascending.map((_, i) => ascending.map((_, j) => Math.sign(i - j))));
});

test("numberText never has an exponent", () => {
  expect([1.5e-7, -1e21, -0].map(numberText)).toEqual(["0.00000015", `-1${"0".repeat(21)}`, "0"]);
});

test("isInteger looks at every digit", () => {
  const numbers = [3, big, 0.5, Infinity, decimal("1.00000000000000000001")];
  expect(numbers.map(isInteger)).toEqual([true, true, false, false, false]);
});

test("parsed JSON cannot pass for a Decimal", () => {
  expect([big, { kind: "decimal", text: "1", toJSON: "x" }, null].map(isDecimal)).toEqual([
    true,
    false,
    false,
  ]);
});

test("JSON.stringify writes every digit of a Decimal, or throws on a runtime that cannot", () => {
  expect(JSON.stringify([big])).toBe("[9007199254740993]");
  const { rawJSON } = JSON;
  JSON.rawJSON = undefined;
  try {
    expect(JSON.stringify(decimal("1.5"))).toBe("1.5");
    expect(refusal(() => JSON.stringify(big))).toMatch(/use stringifyJson/);
  } finally {
    JSON.rawJSON = rawJSON;
  }
});
