import { equals, isValueError, numberValue, setOf, unknown } from "@planwright/types";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { decodeFlatmap, encodeFlatmap, UNKNOWN_MARKER } from "../src/index.ts";

const name = fc.constantFrom("a", "b", "c");
const { object: anyType } = fc.letrec((tie) => ({
  object: fc
    .dictionary(name, tie("type"), { minKeys: 1, noNullPrototype: true })
    .map((attributes) => ({ kind: "object", attributes })),
  type: fc.oneof(
    { maxDepth: 3 },
    fc.record({ kind: fc.constantFrom("string", "number", "bool") }),
    fc.record({ kind: fc.constantFrom("list", "set", "map", "map"), element: tie("type") }),
    fc.record({ kind: fc.constant("tuple"), elements: fc.array(tie("type"), { maxLength: 2 }) }),
    tie("object"),
  ),
}));

const segment = fc.constantFrom("a", "b", "c", "0", "1", "#", "%", "", "__proto__");
const trickyKey = fc.array(segment, { minLength: 1, maxLength: 3 }).map((it) => it.join("."));
const dottedKey = fc.constantFrom("x", "y.z", "z.example.com", "__proto__");

function knownValue(type, options) {
  const member = (it) => anyValue(it, options);
  switch (type.kind) {
    case "string":
      return fc.string();
    case "bool":
      return fc.boolean();
    case "number":
      return fc.oneof(fc.double({ noNaN: true }), fc.bigInt()).map(numberValue);
    case "list":
    case "set":
      return fc
        .array(member(type.element), { maxLength: 3 })
        .map((elements) => (type.kind === "set" ? setOf(elements) : { kind: "list", elements }));
    case "tuple":
      return fc
        .tuple(...type.elements.map(member))
        .map((elements) => ({ kind: "tuple", elements }));
    case "map":
      return fc
        .dictionary(options.key, member(type.element), { maxKeys: 3 })
        .map((entries) => ({ kind: "map", entries }));
    case "object": {
      const members = Object.entries(type.attributes).map(([key, it]) => [key, member(it)]);
      return fc.record(Object.fromEntries(members)).map((entries) => ({ kind: "object", entries }));
    }
  }
}

function anyValue(type, options) {
  const known = knownValue(type, options);
  if (!options.gaps) return known;
  return fc.oneof({ arbitrary: known, weight: 12 }, fc.constantFrom(null, unknown()));
}

const typed = (options) =>
  anyType.chain((type) => fc.tuple(fc.constant(type), knownValue(type, options)));

test("a value without nulls round-trips, dotted keys included", async () => {
  await fc.assert(
    fc.property(typed({ key: dottedKey }), ([type, value]) =>
      equals(decodeFlatmap(encodeFlatmap(value, type), type), value),
    ),
    { seed: 1, numRuns: 500 },
  );
});

test("any value round-trips, or is refused as one that flatmap cannot hold", async () => {
  const outcomes = new Set();
  const roundTrips = ([type, value]) => {
    let flat = null;
    try {
      flat = encodeFlatmap(value, type);
    } catch (error) {
      expect(error.reason).toMatch(/^flatmap cannot hold /);
    }
    outcomes.add(flat === null ? "refused" : "held");
    return flat === null || equals(decodeFlatmap(flat, type), value);
  };
  await fc.assert(fc.property(typed({ key: trickyKey, gaps: true }), roundTrips), {
    seed: 2,
    numRuns: 1500,
  });
  expect(outcomes).toEqual(new Set(["refused", "held"]));
});

test("damaged state gives a value, or an error that names a key", async () => {
  const text = fc.constantFrom("0", "1", "2", "-1", "9".repeat(14), "1e9999", "", UNKNOWN_MARKER);
  const damage = fc.array(fc.tuple(fc.nat(), fc.option(trickyKey), fc.option(text)));
  const outcomes = new Set();
  await fc.assert(
    fc.property(typed({ key: dottedKey }), damage, ([type, value], edits) => {
      const flat = new Map(Object.entries(encodeFlatmap(value, type)));
      const keys = [...flat.keys()];
      for (const [pick, suffix, replacement] of edits) {
        const key = keys[pick % keys.length];
        if (replacement === null) flat.delete(key);
        else flat.set(pick % 2 && suffix ? `${key}.${suffix}` : key, replacement);
      }
      try {
        return outcomes.add(decodeFlatmap(Object.fromEntries(flat), type).kind).has("object");
      } catch (error) {
        outcomes.add("refused");
        return isValueError(error) && error.reason.includes('the flatmap key "');
      }
    }),
    { seed: 3, numRuns: 1000 },
  );
  expect(outcomes).toEqual(new Set(["object", "refused"]));
});
