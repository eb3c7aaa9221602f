import { expect, test } from "vitest";
import {
  decimal,
  decodeJson,
  decodeMsgpack,
  dynamicFromJson,
  dynamicToJson,
  encodeJson,
  encodeMsgpack,
  equals,
  LIMITS,
  parseJson,
  parseType,
  stringifyJson,
  unknown,
  valueFromJson,
  valueToJson,
} from "../src/index.ts";
import { parseExactly } from "../src/json/parse.ts";
import { big, dynamic, list, map, object, refusal, set, tuple, typed } from "./support.ts";

const pair = ["object", { b: "bool", a: "number" }];

test.each([
  { type: "number", value: big, text: "9007199254740993" },
  { type: ["set", "string"], value: set("a", null), text: '["a",null]' },
  { type: pair, value: object({ b: true, a: 0.1 }), text: '{"b":true,"a":0.1}' },
  { type: "dynamic", value: null, text: "null" },
  { type: "dynamic", value: typed("bool", null), text: '{"value":null,"type":"bool"}' },
  {
    type: "dynamic",
    value: typed(["map", "number"], map({ a: 1 })),
    text: '{"value":{"a":1},"type":["map","number"]}',
  },
])("$text goes both ways, as text and parsed", ({ type: json, value, text }) => {
  const type = parseType(json);
  expect(encodeJson(value, type)).toBe(text);
  expect(decodeJson(Buffer.from(text), type)).toEqual(value);
  expect(valueToJson(value, type)).toEqual(parseJson(text));
  expect(valueFromJson(parseJson(text), type)).toEqual(value);
});

test.each([
  { name: "empty input as null", type: pair, text: "", value: null },
  {
    name: "an absent attribute as null",
    type: pair,
    text: '{"a":1}',
    value: object({ b: null, a: 1 }),
  },
  {
    name: "strings as a bool and a number",
    type: pair,
    text: '{"a":"1.50","b":"true"}',
    value: object({ b: true, a: 1.5 }),
  },
  {
    name: "a bool and a number as strings",
    type: ["list", "string"],
    text: "[true,9007199254740993]",
    value: list("true", big.text),
  },
])("reads $name", ({ type, text, value }) => {
  expect(decodeJson(text, parseType(type))).toEqual(value);
});

test("attributes that the type lacks are refused, or dropped on request", () => {
  const type = parseType(["set", pair]);
  const text = '[{"a":1,"old":1},{"a":1,"old":2}]';
  expect(refusal(() => decodeJson(text, type))).toMatch(/^\[\*\]\.old: the type has no such/);
  expect(decodeJson(text, type, { ignoreUnknownAttributes: true })).toEqual(
    set(object({ b: null, a: 1 })),
  );
});

test.each([
  { type: pair, text: '{"b":"secret"}', message: "b: expected bool, found string" },
  { type: pair, text: "[]", message: "expected object, found array" },
  { type: pair, text: "1e400", message: "expected object, found number" },
  { type: "dynamic", text: '{"value":1}', message: 'the keys "value" and "type"' },
  { type: "dynamic", text: '{"value":1,"type":"\\"number\\""}', message: "invalid type" },
])("refuses to read: $message", ({ type, text, message }) => {
  expect(refusal(() => decodeJson(text, parseType(type)))).toContain(message);
});

test("an unknown and infinity have no JSON form", () => {
  const encode = (a) => refusal(() => encodeJson(object({ b: true, a }), parseType(pair)));
  expect(encode(unknown())).toMatch(/^a: the value is unknown/);
  expect(encode(Infinity)).toMatch(/^a: NaN and infinity have no JSON form/);
});

test("parseJson loses no digit, and leaves text and prototypes alone", () => {
  expect(parseJson("[1.0, 0.1, 9007199254740993, 1e400]")).toEqual([1, 0.1, big, decimal("1e400")]);
  expect(parseJson('"e\\u0301\\n"')).toBe("e\u0301\n");
  expect(Object.entries(parseJson('{"__proto__":{"a":1}}'))).toEqual([["__proto__", { a: 1 }]]);
});

test.each([
  { text: "", message: "a value at position 0" },
  { text: '{"secret" 1}', message: '":" at position 10' },
  { text: "[1,]", message: "a value at position 3" },
  { text: "[1 2]", message: '"," or "]" at position 3' },
  { text: "01", message: "the end of the text at position 1" },
  { text: '"secret\\', message: "a closing quote at position 8" },
  { text: '"\\secret"', message: "a string with valid escapes at position 0" },
])("parseJson says where $text is wrong, without quoting it", ({ text, message }) => {
  expect(refusal(() => parseJson(text))).toBe(`invalid JSON: expected ${message}`);
});

test("stringifyJson writes exact numbers", () => {
  expect(stringifyJson({ a: big, b: [2n ** 64n] })).toBe(
    '{"a":9007199254740993,"b":[18446744073709551616]}',
  );
});

test.each([undefined, 2, "\t"])("stringifyJson matches JSON.stringify with indent %j", (indent) => {
  const data = {
    a: undefined,
    b: [undefined, () => 1, {}, []],
    c: new Date(0),
    d: { e: -0 },
    f() {},
  };
  expect(stringifyJson(data, { indent })).toBe(JSON.stringify(data, null, indent));
});

test("dynamicFromJson gives Terraform's types", () => {
  const data = {
    a: [1n, "e\u0301", null, unknown()],
    b: undefined,
    c: new Date(0),
    d: { kind: "unknown" },
  };
  expect(dynamicFromJson(data)).toEqual(
    typed(
      [
        "object",
        {
          a: ["tuple", ["number", "string", "dynamic", "dynamic"]],
          c: "string",
          d: ["object", { kind: "string" }],
        },
      ],
      object({
        a: tuple(1, "é", null, unknown()),
        c: "1970-01-01T00:00:00.000Z",
        d: object({ kind: "unknown" }),
      }),
    ),
  );
  expect([null, unknown()].map((it) => dynamicFromJson(it))).toEqual([null, unknown()]);
});

test("dynamicToJson drops types and keeps unknowns", () => {
  const value = map({ a: typed(["set", "number"], set(big, unknown())) });
  expect(dynamicToJson(value)).toEqual({ a: [big, unknown()] });
});

const cycle = [];
cycle.push(cycle);

test.each([
  { name: "NaN", data: Number.NaN, message: /^a: NaN/ },
  { name: "a Map", data: new Map([[1, 2]]), message: /^a: this Map has no JSON form/ },
  { name: "a Promise", data: Promise.resolve(), message: /^a: .*await it first/ },
  { name: "a cycle", data: cycle, message: /^a(\[0\]){7}: .*contains itself/ },
])("$name is refused at its path", ({ data, message }) => {
  expect(refusal(() => dynamicFromJson(data, [{ kind: "attribute", name: "a" }]))).toMatch(message);
  expect(refusal(() => stringifyJson({ a: data }))).toMatch(message);
});

test("a function is no dynamic value, and an unknown is no JSON", () => {
  expect(refusal(() => dynamicFromJson({ a: [() => 1] }))).toMatch(/^a\[0\]: a function/);
  expect(refusal(() => stringifyJson({ a: [unknown()] }))).toMatch(/^a\[0\]: the value is unknown/);
});

test("the deepest value passes through both codecs, and a deeper one is refused", () => {
  const nested = (depth) => `${'{"a":'.repeat(depth)}1${"}".repeat(depth)}`;
  const value = dynamicFromJson(parseJson(nested(LIMITS.depth)));
  expect(equals(decodeMsgpack(encodeMsgpack(value, dynamic), dynamic), value)).toBe(true);
  expect(equals(decodeJson(encodeJson(value, dynamic), dynamic), value)).toBe(true);
  expect(refusal(() => dynamicFromJson(parseJson(nested(LIMITS.depth + 1))))).toMatch(/512 levels/);
  expect(refusal(() => parseJson("[".repeat(1_000_000)))).toMatch(/1280 levels/);
});

test("a dynamic value cannot stand for any number of absent attributes", () => {
  const wide = (length) => [
    "object",
    Object.fromEntries(Array.from({ length }, (_, index) => [index, "bool"])),
  ];
  const within = wide(LIMITS.absentAttributes);
  const beyond = wide(LIMITS.absentAttributes + 1);
  expect(valueFromJson({ type: within, value: {} }, dynamic).value.entries[0]).toBeNull();
  expect(valueFromJson({}, parseType(beyond)).entries[0]).toBeNull();
  expect(refusal(() => valueFromJson({ type: beyond, value: {} }, dynamic))).toMatch(/are absent/);
});

test.each([
  String.raw`["\"", 9007199254740993, "\""]`,
  String.raw`["\\", 9007199254740993, "\\"]`,
  '{"a": 0.12345678901234567891}',
  "[1e400, 1E-400]",
  "[-0, -0.0]",
  "[999999999999999, 0.00000000000001, true, false]",
])("the runtime's parser changes nothing in %s", (text) => {
  expect(parseJson(text)).toEqual(parseExactly(text));
});
