import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  compareNumbers,
  decodeJson,
  decodeMsgpack,
  dynamicFromJson,
  dynamicToJson,
  encodeJson,
  encodeMsgpack,
  equals,
  formatType,
  hashValue,
  isWhollyKnown,
  numberText,
  numberValue,
  parseJson,
  parseType,
  setOf,
  stringifyJson,
  typesEqual,
  typeToJson,
} from "../src/index.ts";
import { anyJson, anyNumber, anyType, typedValues, valuesOf } from "./arbitraries.ts";
import { dynamic } from "./support.ts";

const holds = (arbitrary, check) =>
  fc.assert(fc.property(arbitrary, check), { seed: 1, numRuns: 500 });

/** Unlike `toEqual`, this is not misled by entries named `constructor` or `toJSON`. */
function spell(part) {
  if (typeof part !== "object" || part === null)
    return `${typeof part} ${JSON.stringify(String(part))}`;
  if (Array.isArray(part)) return `[${part.map(spell)}]`;
  const names = Object.keys(part).filter((name) => typeof part[name] !== "function");
  return `{${names.sort().map((name) => `${JSON.stringify(name)}: ${spell(part[name])}`)}}`;
}

function reordered(value) {
  if (value?.kind === "dynamic") return { ...value, value: reordered(value.value) };
  if (value?.kind === "set") return { ...value, elements: value.elements.map(reordered).reverse() };
  if (value?.elements) return { ...value, elements: value.elements.map(reordered) };
  if (!value?.entries) return value;
  const pairs = Object.entries(value.entries).map(([key, entry]) => [key, reordered(entry)]);
  return { ...value, entries: Object.fromEntries(pairs.reverse()) };
}

test("MessagePack round-trips, refinements included", () =>
  holds(typedValues(), ({ type, value }) => {
    expect(spell(decodeMsgpack(encodeMsgpack(value, type), type))).toBe(spell(value));
  }));

test("Terraform's JSON round-trips", () =>
  holds(typedValues({ jsonSafe: true }), ({ type, value }) => {
    expect(spell(decodeJson(encodeJson(value, type), type))).toBe(spell(value));
  }));

test("types round-trip, and have one spelling exactly when equal", () =>
  holds(fc.tuple(anyType, anyType), ([a, b]) => {
    expect(spell(parseType(typeToJson(a)))).toBe(spell(a));
    expect(formatType(a) === formatType(b)).toBe(typesEqual(a, b));
  }));

test("any JSON text passes through a dynamic value unchanged", () =>
  holds(anyJson, (json) => {
    const wire = encodeMsgpack(dynamicFromJson(parseJson(stringifyJson(json))), dynamic);
    expect(spell(dynamicToJson(decodeMsgpack(wire, dynamic)))).toBe(spell(json));
  }));

test("order changes neither equality nor the hash, nor what a set drops", () =>
  holds(typedValues(), ({ value }) => {
    const other = reordered(value);
    expect(equals(value, other)).toBe(true);
    expect(hashValue(other)).toBe(hashValue(value));
    expect(setOf([value, other]).elements).toHaveLength(isWhollyKnown(value) ? 1 : 2);
  }));

test("hashes are equal exactly when values are", () =>
  holds(
    anyType.chain((type) => fc.array(valuesOf(type), { minLength: 4, maxLength: 4 })),
    (values) => {
      const pairs = values.flatMap((a) => values.map((b) => [a, b]));
      expect(pairs.map(([a, b]) => hashValue(a) === hashValue(b))).toEqual(
        pairs.map(([a, b]) => equals(a, b)),
      );
    },
  ));

test("numbers keep their form through text, and sort as scaled integers do", () =>
  holds(fc.tuple(anyNumber, anyNumber), ([a, b]) => {
    const scaled = (number) => {
      const [whole, fraction = ""] = numberText(number).split(".");
      return BigInt(whole + fraction.padEnd(1100, "0"));
    };
    expect(numberValue(numberText(a))).toEqual(a);
    expect(compareNumbers(a, b)).toBe(Math.sign(Number(scaled(a) - scaled(b))));
  }));
