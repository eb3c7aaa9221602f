import { isUnknown, parseType, unknown, valueFromJson, valueToJson } from "@planwright/types";
import { describe, expect, test } from "vitest";
import { decodeFlatmap, encodeFlatmap, UNKNOWN_MARKER } from "../src/index.ts";

const object = (attributes) => ["object", attributes];
const holding = (type) => parseType(object({ a: type }));
const setting = object({ on: "bool", level: "string" });
const tagged = object({ name: "string", tags: ["map", "string"] });

describe("decodeFlatmap", () => {
  test.each([
    { name: "no count is null", type: ["list", "string"], flat: {}, json: null },
    { name: "a count of 0 is empty", type: ["set", "string"], flat: { "a.#": "0" }, json: [] },
    { name: "1 is true", type: "bool", flat: { a: "1" }, json: true },
    { name: "Go's float form", type: "number", flat: { a: "1.5E-07" }, json: 1.5e-7 },
    { name: "stray keys", type: "string", flat: { a: "x", "gone.#": "7" }, json: "x" },
    { name: "an object is never null", type: setting, flat: {}, json: { on: null, level: null } },
    {
      name: "a very old map",
      type: ["map", "string"],
      flat: { "a.#": "1", "a.k": "v" },
      json: { k: "v" },
    },
    {
      name: "# is a plain key beside %",
      type: ["map", "string"],
      flat: { "a.%": "1", "a.#": "v" },
      json: { "#": "v" },
    },
    {
      name: "a listed block without keys",
      type: ["list", setting],
      flat: { "a.#": "2", "a.1.on": "0" },
      json: [
        { on: null, level: null },
        { on: false, level: null },
      ],
    },
    {
      name: "a set's block without keys",
      type: ["set", setting],
      flat: { "a.#": "1" },
      json: [{ on: null, level: null }],
    },
    {
      name: "dotted keys in a map of objects",
      type: ["map", setting],
      flat: { "a.#": "2", "a.ya.da.on": "1", "a.ya.da.level": "DEBUG", "a.ya.on": "0" },
      json: { "ya.da": { on: true, level: "DEBUG" }, ya: { on: false, level: null } },
    },
    {
      name: "a key named like an attribute",
      type: ["map", setting],
      flat: { "a.%": "1", "a.x.on.level": "v" },
      json: { "x.on": { on: null, level: "v" } },
    },
    {
      name: "the count rules out a second reading",
      type: ["map", tagged],
      flat: { "a.%": "1", "a.x.tags.%": "1", "a.x.tags.name": "v" },
      json: { x: { name: null, tags: { name: "v" } } },
    },
    {
      name: "a map of maps",
      type: ["map", ["map", "string"]],
      flat: { "a.%": "1", "a.b.c.%": "1", "a.b.c.d.e": "v" },
      json: { "b.c": { "d.e": "v" } },
    },
  ])("$name", ({ type, flat, json }) => {
    expect(valueToJson(decodeFlatmap(flat, holding(type)), holding(type))).toEqual({ a: json });
  });

  test("keeps every digit", () => {
    const { entries } = decodeFlatmap({ a: "9007199254740993" }, holding("number"));
    expect(entries.a.text).toBe("9007199254740993");
  });

  test.each(["a", "a.#"])("the marker at %s is unknown", (key) => {
    const { entries } = decodeFlatmap({ [key]: UNKNOWN_MARKER }, holding(["list", "string"]));
    expect(isUnknown(entries.a)).toBe(true);
  });

  test.each([
    { type: "number", flat: { a: "secret" }, says: '"a" holds a bad number' },
    { type: "number", flat: { a: "1e999999999" }, says: '"a" holds a bad number' },
    { type: "bool", flat: { a: "secret" }, says: '"a" holds a bad bool' },
    { type: "dynamic", flat: { a: "secret" }, says: '"a" has no type' },
    { type: "string", flat: { a: 1 }, says: '"a" must hold a string' },
    { type: ["list", "bool"], flat: { "a.#": "secret" }, says: '"a.#" holds a bad count' },
    { type: ["list", "bool"], flat: { "a.#": "-1" }, says: '"a.#" holds a bad count' },
    { type: ["list", "string"], flat: { "a.#": "2", "a.0": "secret" }, says: '"a.#" counts 2' },
    { type: ["list", "string"], flat: { "a.#": "1", "a.1": "secret" }, says: 'place for "a.1"' },
    { type: ["list", "string"], flat: { "a.#": "1", "a.0.x": "secret" }, says: '"a.0" is counted' },
    { type: ["set", "string"], flat: { "a.#": "0", "a.9": "secret" }, says: '"a.#" counts 0' },
    { type: ["set", setting], flat: { "a.#": "2" }, says: '"a.#" counts 2' },
    { type: ["map", "string"], flat: { "a.%": "2", "a.k": "secret" }, says: '"a.%" counts 2' },
    { type: ["list", setting], flat: { "a.#": "4000000000" }, says: "would have no keys" },
    {
      type: ["map", object({ b: object({ c: "string" }), c: "string" })],
      flat: { "a.%": "1", "a.x.b.c": "secret" },
      says: '"a.x.b.c" has two readings, a["x"].b.c and a["x.b"].c',
    },
  ])("refuses $flat: $says", ({ type, flat, says }) => {
    const decode = () => decodeFlatmap(flat, holding(type));
    expect(decode).toThrow(says);
    expect(decode).not.toThrow("secret");
  });

  test("an error has the path of its value", () => {
    const flat = { "a.%": "1", "a.ya.da.on": "maybe" };
    expect(() => decodeFlatmap(flat, holding(["map", setting]))).toThrow(/^a\["ya\.da"\]\.on: /);
  });

  test("reads a key of 100,000 segments and a map of 20,000 objects", () => {
    const flat = { "a.%": "20001", [`a.${"x.".repeat(100_000)}on`]: "1" };
    for (let index = 0; index < 20_000; index++) flat[`a.k.${index}.on`] = "1";
    const { entries } = decodeFlatmap(flat, holding(["map", setting]));
    expect(Object.keys(entries.a.entries)).toHaveLength(20_001);
  });
});

describe("encodeFlatmap", () => {
  const encode = (type, json) =>
    encodeFlatmap(valueFromJson({ a: json }, holding(type)), holding(type));

  test.each([
    { type: "number", json: 1.5e-7, flat: { a: "1.5E-07" } },
    { type: "number", json: 12_000_000, flat: { a: "12000000" } },
    { type: ["set", "string"], json: ["alpha"], flat: { "a.#": "1", "a.3468586710": "alpha" } },
    { type: ["set", "number"], json: [443], flat: { "a.#": "1", "a.940536242": "443" } },
    { type: ["map", "bool"], json: { "x.y": true }, flat: { "a.%": "1", "a.x.y": "true" } },
  ])("writes $json as Go does", ({ type, json, flat }) => {
    expect(encode(type, json)).toEqual(flat);
  });

  test("keeps both of two elements with one hash", () => {
    const flat = encode(["set", "string"], ["plumless", "buckeroo"]);
    expect(Object.values(flat).sort()).toEqual(["2", "buckeroo", "plumless"]);
  });

  test("marks a set's element that holds an unknown", () => {
    const value = { kind: "object", entries: { a: { kind: "set", elements: [unknown()] } } };
    const flat = encodeFlatmap(value, holding(["set", "string"]));
    expect(Object.keys(flat)).toEqual(["a.#", expect.stringMatching(/^a\.~\d+$/)]);
  });

  test.each([
    { type: ["list", "string"], json: [null], says: "a null element" },
    { type: setting, json: null, says: "a null object" },
    { type: ["map", setting], json: { k: {} }, says: "a map element with only nulls" },
    { type: ["map", "string"], json: { "%": "v" }, says: "two values that share a key" },
    { type: "string", json: UNKNOWN_MARKER, says: "the text that marks an unknown" },
    { type: "dynamic", json: { type: "string", value: "v" }, says: "a dynamic value" },
  ])("refuses $says", ({ type, json, says }) => {
    expect(() => encode(type, json)).toThrow(`flatmap cannot hold ${says}`);
  });
});

test.each([[null], ["text"], [[]]])("%j is refused as no flatmap", (attributes) => {
  expect(() => decodeFlatmap(attributes as never, { kind: "object", attributes: {} })).toThrow(
    "an object of strings",
  );
});
