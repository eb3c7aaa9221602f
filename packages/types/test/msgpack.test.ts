import { expect, test } from "vitest";
import { decimal, decodeMsgpack, encodeMsgpack, LIMITS, parseType, unknown } from "../src/index.ts";
import {
  big,
  bytes,
  dynamic,
  list,
  map,
  number,
  object,
  refusal,
  set,
  string,
  tuple,
  typed,
} from "./support.ts";

const pair = ["object", { b: "bool", a: "number" }];
const bools = ["list", "bool"];

test.each([
  { name: "null", type: bools, value: null, wire: "c0" },
  { name: "a string", type: "string", value: "é", wire: "a2 c3a9" },
  {
    name: "a longer string",
    type: "string",
    value: "x".repeat(32),
    wire: `d9 20 '${"x".repeat(32)}'`,
  },
  { name: "a small negative", type: "number", value: -32, wire: "e0" },
  { name: "a signed byte", type: "number", value: -33, wire: "d0 df" },
  { name: "an unsigned short", type: "number", value: 256, wire: "cd 0100" },
  { name: "an unsafe integer", type: "number", value: big, wire: "cf 0020000000000001" },
  {
    name: "the least int64",
    type: "number",
    value: decimal(-(2n ** 63n)),
    wire: "d3 8000000000000000",
  },
  {
    name: "more than int64",
    type: "number",
    value: decimal(2n ** 63n),
    wire: "b3 '9223372036854775808'",
  },
  { name: "a binary fraction", type: "number", value: 0.5, wire: "cb 3fe0000000000000" },
  { name: "a decimal fraction", type: "number", value: 0.1, wire: "a3 '0.1'" },
  { name: "infinity", type: "number", value: -Infinity, wire: "cb fff0000000000000" },
  {
    name: "a tuple",
    type: ["tuple", ["bool", "string"]],
    value: tuple(true, ""),
    wire: "92 c3 a0",
  },
  {
    name: "a map",
    type: ["map", "bool"],
    value: map({ ["__proto__"]: false }),
    wire: "81 a9 '__proto__' c2",
  },
  {
    name: "an object",
    type: pair,
    value: object({ b: true, a: 1 }),
    wire: "82 a1 'b' c3 a1 'a' 01",
  },
  { name: "an unknown of no type", type: "dynamic", value: unknown(), wire: "d4 00 00" },
  {
    name: "a typed null",
    type: "dynamic",
    value: typed("bool", null),
    wire: `92 c4 06 '"bool"' c0`,
  },
  {
    name: "a typed unknown",
    type: "dynamic",
    value: typed("bool", unknown()),
    wire: `92 c4 06 '"bool"' d4 00 00`,
  },
  {
    name: "a prefix",
    type: "string",
    value: unknown({ notNull: true, prefix: "i-" }),
    wire: "c7 07 0c 82 01 c2 02 a2 'i-'",
  },
  {
    name: "a bound",
    type: "number",
    value: unknown({ max: { value: 5, inclusive: false } }),
    wire: "c7 05 0c 81 04 92 05 c2",
  },
  {
    name: "lengths",
    type: bools,
    value: unknown({ minLength: 0, maxLength: 2 }),
    wire: "c7 05 0c 82 05 00 06 02",
  },
])("$name goes both ways", ({ type, value, wire }) => {
  expect(encodeMsgpack(value, parseType(type))).toEqual(bytes(wire));
  expect(decodeMsgpack(bytes(wire), parseType(type))).toEqual(value);
});

test.each([
  { name: "empty input", type: pair, wire: "", value: null },
  { name: "a float32", type: "number", wire: "ca 3fc00000", value: 1.5 },
  { name: "a float by its shortest text", type: "number", wire: "cb 3fb999999999999a", value: 0.1 },
  {
    name: "a whole float exactly",
    type: "number",
    wire: "cb 43b0000000000000",
    value: decimal(2n ** 60n),
  },
  {
    name: "the greatest uint64",
    type: "number",
    wire: "cf ffffffffffffffff",
    value: decimal(2n ** 64n - 1n),
  },
  {
    name: "text into NFC",
    type: ["map", "string"],
    wire: "81 a3 'e\u0301' a3 'e\u0301'",
    value: map({ é: "é" }),
  },
  {
    name: "a set without its repeats",
    type: ["set", "number"],
    wire: "93 01 a3 '1.0' 02",
    value: set(1, 2),
  },
  { name: "any short extension", type: "bool", wire: "c7 00 07", value: unknown() },
  { name: "an unknown that must be null", type: "bool", wire: "c7 03 0c 81 01 c3", value: null },
  {
    name: "past an unfamiliar refinement",
    type: "bool",
    wire: "c7 09 0c 82 63 81 a1 'k' 91 c0 01 c2",
    value: unknown({ notNull: true }),
  },
  {
    name: "a wrapper that names no type",
    type: "dynamic",
    wire: `92 c4 09 '"dynamic"' c0`,
    value: null,
  },
])("reads $name", ({ type, wire, value }) => {
  expect(decodeMsgpack(bytes(wire), parseType(type))).toEqual(value);
});

test("entries come in the type's order, from a view into a larger buffer", () => {
  const view = bytes("ff 82 a1 'a' 01 a1 'b' c3 ff").subarray(1, -1);
  expect(Object.entries(decodeMsgpack(view, parseType(pair)).entries)).toEqual([
    ["b", true],
    ["a", 1],
  ]);
});

test.each([
  {
    type: ["map", bools],
    wire: "81 a1 'k' 92 c3 a6 'secret'",
    message: '["k"][1]: expected bool, found string',
  },
  { type: "number", wire: "a6 'secret'", message: "expected a decimal number" },
  { type: "number", wire: "cb 7ff8000000000000", message: "NaN" },
  { type: "string", wire: "a1 ff", message: "not valid UTF-8" },
  { type: "string", wire: "db ffffffff", message: "ends in the middle" },
  { type: bools, wire: "dd ffffffff", message: "ends in the middle" },
  { type: "bool", wire: "c3 c3", message: "goes on after the end" },
  { type: "bool", wire: "c1", message: "found an invalid byte" },
  { type: pair, wire: "81 a1 'b' c3", message: "a: the attribute is missing" },
  { type: pair, wire: "82 a1 'b' c3 a1 'b' c3", message: "b: the attribute appears twice" },
  { type: pair, wire: "81 a8 'toString' c3", message: "toString: the type has no such attribute" },
  { type: pair, wire: "81 01 c3", message: "expected a string as the key" },
  { type: ["tuple", []], wire: "91 c0", message: "length 0, found length 1" },
  { type: "dynamic", wire: "91 c0", message: "an array of a type and a value" },
  { type: "dynamic", wire: "92 c4 06 'secret' c0", message: "invalid type" },
  { type: "bool", wire: "d5 07 0000", message: "extension 7 is not an unknown" },
  { type: "bool", wire: "c7 03 0c 81 02 a0", message: "cannot have the refinement prefix" },
  { type: "bool", wire: `c8 0401 0c ${"00".repeat(1025)}`, message: "more than 1024 bytes" },
])("refuses to read: $message", ({ type, wire, message }) => {
  const actual = refusal(() => decodeMsgpack(bytes(wire), parseType(type)));
  expect(actual).toContain(message);
  expect(actual).not.toContain("secret");
});

test("writes text in NFC, and checks the type first", () => {
  expect(encodeMsgpack("e\u0301", string)).toEqual(bytes("a2 c3a9"));
  expect(refusal(() => encodeMsgpack(list(1), parseType(bools)))).toBe(
    "[0]: expected bool, found number",
  );
});

test("writes only the refinements that Terraform would take", () => {
  const sent = (refinements, type) =>
    decodeMsgpack(encodeMsgpack(unknown(refinements), type), type).refinements;
  const huge = { value: decimal("1e2000"), inclusive: true };
  expect(sent({ notNull: true }, dynamic)).toBeUndefined();
  expect(sent({ notNull: true, prefix: "a", minLength: 1 }, number)).toEqual({ notNull: true });
  expect(sent({ notNull: true, min: huge }, number)).toEqual({ notNull: true });
  expect(sent({ prefix: "😀".repeat(300) }, string)).toEqual({ prefix: "😀".repeat(250) });
});

test("dynamic wrappers cannot nest without end", () => {
  for (const level of [`92 c4 09 '"dynamic"'`, `92 c4 12 '["list","dynamic"]' 91`]) {
    const wire = bytes(`${level.repeat(20 * LIMITS.depth)} c0`);
    expect(refusal(() => decodeMsgpack(wire, dynamic))).toMatch(/^.{0,30}nested more than 512/);
  }
});

test("collections of every size class round-trip", () => {
  for (const length of [15, 16, 65_536]) {
    const value = { kind: "list", elements: Array.from({ length }, (_, index) => index) };
    const type = parseType(["list", "number"]);
    expect(decodeMsgpack(encodeMsgpack(value, type), type)).toEqual(value);
  }
});
