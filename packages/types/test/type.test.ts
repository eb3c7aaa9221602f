import { expect, test } from "vitest";
import {
  containsDynamic,
  formatType,
  LIMITS,
  parseType,
  typesEqual,
  typeToJson,
} from "../src/index.ts";
import { bool, refusal, string } from "./support.ts";

test.each([
  { json: "string", text: "string", dynamic: false },
  { json: ["set", ["map", "dynamic"]], text: "set(map(dynamic))", dynamic: true },
  { json: ["tuple", []], text: "tuple([])", dynamic: false },
  {
    json: ["tuple", ["bool", "bool", "dynamic"]],
    text: "tuple([bool, bool, dynamic])",
    dynamic: true,
  },
  {
    json: ["object", { b: "number", "a c": ["list", "bool"] }, ["b"]],
    text: 'object({"a c"=list(bool), b=optional(number)})',
    dynamic: false,
  },
])("$text is read parsed, as text and as bytes", ({ json, text, dynamic }) => {
  const type = parseType(json);
  expect(formatType(type)).toBe(text);
  expect(typeToJson(type)).toEqual(json);
  expect(containsDynamic(type)).toBe(dynamic);
  expect(parseType(JSON.stringify(json, null, 2))).toEqual(type);
  expect(parseType(Buffer.from(JSON.stringify(json)))).toEqual(type);
});

test("attribute names are normalised, and may be anything", () => {
  const { attributes } = parseType('["object",{"e\u0301":"bool","__proto__":"string"}]');
  expect(Object.entries(attributes)).toEqual([
    ["\u00e9", bool],
    ["__proto__", string],
  ]);
});

test.each([
  { name: "another name", json: "constructor" },
  { name: "nothing", json: undefined },
  { name: "a bigint", json: 1n },
  { name: "another kind", json: ["array", "string"] },
  { name: "no argument", json: ["list"] },
  { name: "an argument too many", json: ["list", "string", "string"] },
  { name: "a tuple of one type", json: ["tuple", "string"] },
  { name: "attributes in an array", json: ["object", []] },
  { name: "an undeclared optional", json: ["object", {}, ["toString"]] },
  { name: "text that goes on", json: '"string" x' },
])("parseType refuses $name", ({ json }) => {
  expect(refusal(() => parseType(json))).toMatch(/^invalid type: /);
});

test("types nest up to the limit and no further", () => {
  const nested = (depth) => `${'["list",'.repeat(depth)}"bool"${"]".repeat(depth)}`;
  expect(JSON.stringify(typeToJson(parseType(nested(LIMITS.depth))))).toBe(nested(LIMITS.depth));
  expect(refusal(() => parseType(nested(LIMITS.depth + 1)))).toMatch(/512 levels/);
});

test.each([
  {
    name: "attribute order",
    a: ["object", { a: "bool", b: "string" }],
    b: ["object", { b: "string", a: "bool" }],
    same: true,
  },
  { name: "no optional attributes", a: ["object", {}], b: ["object", {}, []], same: true },
  {
    name: "an optional attribute",
    a: ["object", { a: "bool" }],
    b: ["object", { a: "bool" }, ["a"]],
    same: false,
  },
  { name: "the collection", a: ["list", "bool"], b: ["set", "bool"], same: false },
  { name: "a tuple's length", a: ["tuple", ["bool"]], b: ["tuple", ["bool", "bool"]], same: false },
])("typesEqual and $name", ({ a, b, same }) => {
  expect(typesEqual(parseType(a), parseType(b))).toBe(same);
  expect(typesEqual(parseType(b), parseType(a))).toBe(same);
});
