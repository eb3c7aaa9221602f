import { expect, test } from "vitest";
import {
  checkType,
  decimal,
  equals,
  formatPath,
  getOwn,
  hashValue,
  isUnknown,
  isValueError,
  isWhollyKnown,
  normalizeText,
  parseType,
  satisfiesRefinements,
  setOf,
  setOwn,
  unknown,
  unknownsToNull,
  ValueError,
  valueAt,
} from "../src/index.ts";
import { big, list, map, object, refusal, set, tuple, typed } from "./support.ts";

test.each([
  { name: "refinements do not count", a: unknown({ notNull: true }), b: unknown(), same: true },
  {
    name: "a set has no order",
    a: set(1, 2, set("a", "b")),
    b: set(set("b", "a"), 2, 1),
    same: true,
  },
  { name: "keys have no order", a: map({ a: 1, b: 2 }), b: map({ b: 2, a: 1 }), same: true },
  { name: "a number's form does not count", a: 1e-7, b: decimal("1e-7"), same: true },
  { name: "zero has no sign", a: 0, b: -0, same: true },
  { name: "a list has an order", a: list(1, 2), b: list(2, 1), same: false },
  { name: "a list is no tuple", a: list(), b: tuple(), same: false },
  { name: "null is not unknown", a: null, b: unknown(), same: false },
  { name: "a string is no number", a: "1", b: 1, same: false },
  { name: "the last digit counts", a: big, b: decimal(2 ** 53), same: false },
  {
    name: "a dynamic value's type counts",
    a: typed("string", null),
    b: typed("bool", null),
    same: false,
  },
  {
    name: "a set counts its unknowns",
    a: set(unknown(), unknown(), 1),
    b: set(1, 1, unknown()),
    same: false,
  },
  { name: "strings do not run together", a: list("a", "b"), b: list('a"1:b'), same: false },
  {
    name: "inherited keys are not entries",
    a: map({ constructor: null }),
    b: map({ a: null }),
    same: false,
  },
])("equality: $name", ({ a, b, same }) => {
  expect([equals(a, b), equals(b, a), hashValue(a) === hashValue(b)]).toEqual([same, same, same]);
  if (isWhollyKnown(a)) expect(setOf([a, b]).elements).toHaveLength(same ? 1 : 2);
});

test("setOf keeps the first of equal elements, and all that hold an unknown", () => {
  const open = object({ id: unknown() });
  expect(setOf(["b", open, "a", "b", open, null, null])).toEqual(set("b", open, "a", open, null));
});

test("comparing sets looks at each element a few times only", () => {
  let looks = 0;
  const elements = () =>
    Array.from({ length: 2000 }, (_, id) => ({
      kind: "object",
      get entries() {
        looks++;
        return { id };
      },
    }));
  expect(equals(setOf(elements()), setOf(elements().reverse()))).toBe(true);
  expect(looks).toBeLessThan(2000 * 20);
});

test("unknownsToNull reaches every depth, keeps types, and merges set elements", () => {
  const value = object({ a: set(unknown(), unknown()), b: typed("bool", unknown()), c: list(big) });
  expect(isWhollyKnown(value)).toBe(false);
  expect(unknownsToNull(value)).toEqual(
    object({ a: set(null), b: typed("bool", null), c: list(big) }),
  );
});

test("an unknown cannot be forged by JSON, nor written as JSON", () => {
  expect([unknown(), { kind: "unknown" }, "unknown", undefined].map(isUnknown)).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(refusal(() => JSON.stringify({ id: unknown() }))).toMatch(/unknown until apply/);
  expect(unknown({ notNull: false, prefix: undefined }).refinements).toBeUndefined();
});

const above = (value) => ({ min: { value, inclusive: false } });

test.each([
  { name: "null against notNull", value: null, refinements: { notNull: true }, kept: false },
  { name: "null against a prefix", value: null, refinements: { prefix: "a" }, kept: true },
  { name: "an unknown", value: unknown(), refinements: { notNull: true }, kept: true },
  { name: "the prefix", value: "ami-1", refinements: { prefix: "ami-" }, kept: true },
  {
    name: "another prefix",
    value: typed("string", "i-1"),
    refinements: { prefix: "ami-" },
    kept: false,
  },
  { name: "an exclusive bound", value: 1, refinements: above(1), kept: false },
  { name: "a last digit above", value: big, refinements: above(decimal(2 ** 53)), kept: true },
  {
    name: "an inclusive bound",
    value: 1,
    refinements: { max: { value: 1, inclusive: true } },
    kept: true,
  },
  { name: "a short map", value: map({}), refinements: { minLength: 1 }, kept: false },
  { name: "a long set", value: set(1, 2), refinements: { maxLength: 1 }, kept: false },
  {
    name: "a set that may shrink",
    value: set(1, unknown()),
    refinements: { maxLength: 1 },
    kept: true,
  },
])("satisfiesRefinements: $name", ({ value, refinements, kept }) => {
  expect(satisfiesRefinements(value, refinements)).toBe(kept);
});

const attribute = (name) => ({ kind: "attribute", name });
const index = (index) => ({ kind: "index", index });
const key = (key) => ({ kind: "key", key });

test("valueAt looks through dynamic values, and finds nothing below null", () => {
  const value = object({ a: typed(["list", ["map", "bool"]], list(map({ k: false }), null)) });
  expect(valueAt(value, [attribute("a"), index(0), key("k")])).toBe(false);
  expect(valueAt(value, [attribute("a"), index(1)])).toBeNull();
  expect(valueAt(value, [attribute("a"), index(1), key("k")])).toBeUndefined();
  expect(valueAt(value, [attribute("toString")])).toBeUndefined();
});

test("formatPath spells each kind of step", () => {
  const path = [
    attribute("a"),
    attribute("b"),
    index(0),
    key('k"'),
    { kind: "element", index: 3 },
    attribute("x.y"),
  ];
  expect(formatPath(path)).toBe('a.b[0]["k\\""][*]["x.y"]');
});

test("a ValueError from another copy of the package is recognised", () => {
  const error = new ValueError([attribute("a")], "wrong");
  expect(error.message).toBe("a: wrong");
  expect([{ ...error }, new Error("x"), null].map(isValueError)).toEqual([true, false, false]);
});

test("getOwn and setOwn treat every key as data", () => {
  const record = {};
  expect(getOwn(record, "__proto__")).toBeUndefined();
  setOwn(record, "__proto__", { polluted: true });
  expect(getOwn(record, "__proto__")).toEqual({ polluted: true });
  expect(record.polluted).toBeUndefined();
});

test("normalizeText composes, and replaces half a surrogate pair", () => {
  expect(normalizeText("e\u0301 \u212b 😀 \ud83d")).toBe("\u00e9 \u00c5 😀 \ufffd");
});

const pair = ["object", { a: "string", b: ["list", "number"] }];

test.each([
  {
    type: pair,
    value: object({ a: "x", b: list(1, "secret") }),
    message: "b[1]: expected number, found string",
  },
  {
    type: pair,
    value: object({ a: undefined, b: null }),
    message: "a: expected string, found undefined",
  },
  { type: pair, value: object({ a: "x" }), message: "b: the attribute is missing" },
  { type: pair, value: object({ a: "x", c: 1 }), message: "c: the type has no such attribute" },
  {
    type: pair,
    value: { kind: "secret" },
    message: "expected object, found plain JavaScript data",
  },
  { type: "dynamic", value: "secret", message: "expected dynamic, found string" },
  { type: ["tuple", ["bool"]], value: tuple(), message: "length 1, found length 0" },
  { type: ["set", "number"], value: set(Number.NaN), message: "[*]: NaN" },
  {
    type: ["map", "bool"],
    value: map({ "e\u0301": true, "\u00e9": true }),
    message: "two keys are the same",
  },
  {
    type: "number",
    value: unknown({ ...above(1), max: { value: 1, inclusive: true } }),
    message: "no number lies between",
  },
  {
    type: ["list", "bool"],
    value: unknown({ minLength: 2, maxLength: 1 }),
    message: "minLength must lie between",
  },
  {
    type: ["list", "dynamic"],
    value: list(null, typed("string", "secret"), typed("bool", true)),
    message: "[2]: its dynamic parts have other types",
  },
  {
    type: ["map", ["object", { a: "dynamic" }]],
    value: map({ x: object({ a: typed("bool", true) }), y: object({ a: unknown() }) }),
    message: '["y"]: its dynamic parts have other types',
  },
])("checkType: $message", ({ type, value, message }) => {
  const actual = refusal(() => checkType(value, parseType(type)));
  expect(actual).toContain(message);
  expect(actual).not.toContain("secret");
});
