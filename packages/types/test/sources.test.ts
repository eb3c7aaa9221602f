import * as fc from "fast-check";
import { expect, test } from "vitest";
import { decodeMsgpack, dynamicFromJson, encodeMsgpack, equals } from "../src/index.ts";
import { decodeWithSources, encodeFromSources, noSources } from "../src/internal.ts";
import { typedValues } from "./arbitraries.ts";

const dynamic = { kind: "dynamic" };
const tuple = (...elements) => ({ kind: "tuple", elements });
const padding = "x".repeat(2000);

test("a large dynamic value goes back as it came, wherever it is put", () => {
  // Its last item is 7 in two bytes, which the encoder would write in one.
  const usual = encodeMsgpack(dynamicFromJson([padding, 7]), dynamic);
  const sent = [...usual.slice(0, -1), 0xcc, 7];
  const sources = noSources();
  const value = decodeWithSources(Uint8Array.from(sent), dynamic, sources);
  const type = tuple({ kind: "bool" }, dynamic, dynamic, { kind: "bool" });
  const bytes = encodeFromSources(tuple(true, value, { ...value }, false), type, sources);
  expect([...bytes]).toEqual([0x94, 0xc3, ...sent, ...usual, 0xc2]);
});

test("copied bytes read as the value does", () => {
  fc.assert(
    fc.property(typedValues(), ({ type, value }) => {
      const inner = tuple({ kind: "string" }, type);
      const large = { kind: "dynamic", type: inner, value: tuple(padding, value) };
      const sources = noSources();
      const read = decodeWithSources(encodeMsgpack(large, dynamic), dynamic, sources);
      expect(sources.values.has(read)).toBe(true);
      const again = decodeMsgpack(encodeFromSources(read, dynamic, sources), dynamic);
      expect(equals(again, read)).toBe(true);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("a type is shared only with a value that spells it alike", () => {
  const sources = noSources();
  const [first, same, other] = [{ a: 1 }, { a: 2 }, { b: 2 }].map((json) =>
    decodeWithSources(encodeMsgpack(dynamicFromJson(json), dynamic), dynamic, sources),
  );
  expect(same.type).toBe(first.type);
  expect(other).toEqual(dynamicFromJson({ b: 2 }));
});
