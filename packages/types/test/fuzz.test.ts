import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  decodeJson,
  decodeMsgpack,
  encodeJson,
  encodeMsgpack,
  equals,
  isValueError,
  parseJson,
  parseType,
  stringifyJson,
  typesEqual,
  typeToJson,
} from "../src/index.ts";
import { parseExactly } from "../src/json/parse.ts";
import { anyJson, anyType, typedValues } from "./arbitraries.ts";

const STRUCTURE = [
  ...Buffer.from('[]{}",:\\-.e0 '),
  0xc0,
  0xc1,
  0xc7,
  0xc9,
  0xdb,
  0xdd,
  0xdf,
  0xff,
];
const anyByte = fc.oneof(fc.nat(255), fc.constantFrom(...STRUCTURE));
const anyEdit = fc.record({
  at: fc.nat(),
  drop: fc.nat(2),
  insert: fc.array(anyByte, { maxLength: 2 }),
});
const anyDamage = fc.array(anyEdit, { minLength: 1, maxLength: 2 });

function damaged(original, edits) {
  const bytes = [...Buffer.from(original)];
  for (const { at, drop, insert } of edits) bytes.splice(at % bytes.length, drop, ...insert);
  return Buffer.from(bytes);
}

/** The result, or undefined after a `ValueError`. Any other error fails the test. */
function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (isValueError(error)) return undefined;
    throw error;
  }
}

/** Damages valid encodings. `check` tells whether the reader took one, and both must happen. */
async function fuzz(samples, encode, check) {
  const outcomes = new Set();
  const damages = fc.array(anyDamage, { minLength: 20, maxLength: 20 });
  const property = fc.property(samples, damages, (sample, all) => {
    const original = encode(sample);
    for (const edits of all) outcomes.add(check(damaged(original, edits), sample));
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
  expect(outcomes).toEqual(new Set([true, false]));
}

test.each([
  { name: "MessagePack", encode: encodeMsgpack, decode: decodeMsgpack, jsonSafe: false },
  { name: "JSON", encode: encodeJson, decode: decodeJson, jsonSafe: true },
])("damaged $name is refused, or gives a sound value", ({ encode, decode, jsonSafe }) =>
  fuzz(
    typedValues({ jsonSafe }),
    ({ value, type }) => encode(value, type),
    (bytes, { type }) => {
      const value = attempt(() => decode(bytes, type));
      if (value === undefined) return false;
      expect(equals(decode(encode(value, type), type), value)).toBe(true);
      return true;
    },
  ),
);

test("a damaged type is refused, or is JSON and round-trips", () =>
  fuzz(
    anyType,
    (type) => JSON.stringify(typeToJson(type)),
    (bytes) => {
      const type = attempt(() => parseType(bytes));
      if (type === undefined) return false;
      expect(typesEqual(parseType(JSON.parse(bytes)), type)).toBe(true);
      return true;
    },
  ));

test("parseJson takes the same texts as JSON.parse, to the same data", () =>
  fuzz(anyJson, stringifyJson, (bytes) => {
    const text = String(bytes);
    const rounded = (source) => JSON.stringify(JSON.parse(source));
    let json: unknown;
    try {
      json = parseJson(text);
    } catch (error) {
      expect(isValueError(error)).toBe(true);
      if (!error.reason.includes("exponent")) expect(() => JSON.parse(text)).toThrow(SyntaxError);
      return false;
    }
    expect(json).toEqual(parseExactly(text));
    expect(rounded(stringifyJson(json))).toBe(rounded(text));
    return true;
  }));
