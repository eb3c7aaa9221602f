import { create, fromBinary, ScalarType, toBinary } from "@bufbuild/protobuf";
import { nestedTypes } from "@bufbuild/protobuf/reflect";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { tfplugin6 } from "../src/index.ts";
import { decodeSchemaResponse, encodeSchemaResponse } from "../src/schema-response.ts";
import { decode } from "../src/wire/decode.ts";
import { encode, encodeInParts } from "../src/wire/encode.ts";

const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ minLength: 130, maxLength: 300 }));
const scalars = {
  [ScalarType.STRING]: text,
  [ScalarType.BYTES]: fc.uint8Array({ maxLength: 600, size: "max" }),
  [ScalarType.BOOL]: fc.boolean(),
  [ScalarType.INT32]: fc.integer(),
  [ScalarType.INT64]: fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }),
};

function anyInit(message, depth = 0) {
  if (depth > 4) return fc.constant({});
  const element = (field) =>
    field.message ? anyInit(field.message, depth + 1) : (scalars[field.scalar] ?? fc.nat(9));
  const member = (field) => {
    if (field.kind === "oneof") {
      const choice = (each) => element(each).map((value) => ({ case: each.localName, value }));
      return fc.oneof(...field.fields.map(choice));
    }
    if (field.fieldKind === "list") return fc.array(element(field), { maxLength: 2 });
    if (field.fieldKind !== "map") return element(field);
    const key = fc.constantFrom("", "a", "ü.#", "7");
    return fc.dictionary(key, element(field), { maxKeys: 2, noNullPrototype: true });
  };
  const members = message.members.map((field) => [field.localName, member(field)]);
  return fc.record(Object.fromEntries(members), { requiredKeys: [] });
}

const messages = [...nestedTypes(tfplugin6.file_tfplugin6)].filter(
  ({ kind }) => kind === "message",
);

test("every message has the same bytes and the same shape as in protobuf-es", () => {
  for (const schema of messages) {
    const agrees = (init) => {
      const bytes = toBinary(schema, create(schema, init));
      expect(encode(schema.typeName, init)).toEqual(bytes);
      expect(decode(schema.typeName, bytes)).toEqual(fromBinary(schema, bytes));
    };
    fc.assert(fc.property(anyInit(schema), agrees), { seed: 1, numRuns: 15 });
  }
});

test("large bytes are parts of their own, between fields that are copied", () => {
  const schema = tfplugin6.PlanResourceChange_RequestSchema;
  const [first, second] = [Buffer.alloc(70_000, "abc"), Buffer.alloc(90_000, "defg")];
  const init = {
    typeName: "t".repeat(1000),
    priorState: { msgpack: first, json: second },
    config: { msgpack: Uint8Array.of(1) },
    priorPrivate: first,
  };
  const parts = encodeInParts(schema.typeName, init);
  expect(parts.filter((part) => part === first || part === second)).toHaveLength(3);
  expect(Buffer.concat(parts).equals(toBinary(schema, create(schema, init)))).toBe(true);
});

test("unknown fields pass through, and a repeated message is merged", () => {
  const schema = tfplugin6.ReadResource_RequestSchema;
  const unknown = [0xf8, 1, 5, 0xfa, 1, 1, 9, 0xfd, 1, 1, 2, 3, 4];
  const bytes = Uint8Array.of(18, 3, 10, 1, 1, 18, 3, 18, 1, 2, ...unknown);
  const message = decode(schema.typeName, bytes);
  expect(message).toEqual(fromBinary(schema, bytes));
  expect([...encode(schema.typeName, message)]).toEqual([18, 6, 10, 1, 1, 18, 1, 2, ...unknown]);
});

test("a map key named __proto__ is only a key", () => {
  const flatmap = JSON.parse('{"__proto__":"x"}');
  const message = decode("tfplugin6.RawState", encode("tfplugin6.RawState", { flatmap }));
  expect(Object.entries(message.flatmap)).toEqual([["__proto__", "x"]]);
});

test("damaged bytes give a message or a clear error", () => {
  const schema = tfplugin6.UpgradeResourceState_RequestSchema;
  const survives = (init, at, byte) => {
    const bytes = encode(schema.typeName, { ...init, typeName: "x" });
    bytes[at % Math.min(bytes.length, 24)] = byte;
    let outcome = "";
    try {
      outcome = decode(schema.typeName, bytes).$typeName;
    } catch (error) {
      outcome = error.message;
    }
    expect(outcome).toMatch(/^tfplugin6|cut short|more than \d+ bits|wire type|not valid/);
  };
  fc.assert(fc.property(anyInit(schema), fc.nat(), fc.nat(255), survives), {
    seed: 1,
    numRuns: 500,
  });
});

test("a value of the wrong kind is refused, not written as something else", () => {
  expect(() => encode("tfplugin6.DynamicValue", { json: "{}" })).toThrow(
    "json must be a Uint8Array",
  );
  expect(() => encode("tfplugin6.Schema", { version: 2n ** 63n })).toThrow("does not fit");
  expect(() => encode("tfplugin6.Schema", { block: 1 })).toThrow("block must be an object");
});

test("messages nested beyond the limit are refused", () => {
  const nested = (levels: number) => {
    let block = {};
    for (let level = 0; level < levels; level++) block = { blockTypes: [{ block }] };
    return encodeSchemaResponse({ provider: { block } });
  };
  expect(decodeSchemaResponse(nested(40)).provider?.block?.blockTypes).toHaveLength(1);
  expect(() => decodeSchemaResponse(nested(50))).toThrow("nested more than 100 deep");
});
