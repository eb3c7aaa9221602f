import { formatType, parseType } from "@planwright/types";
import { expect, test } from "vitest";
import { fromValue, s, toValue, typeOf } from "../src/index.ts";
import { constraintType, rootOf, wireType } from "../src/internal.ts";

const inner = { a: s.string() };
const object = ["object", { a: "string" }];

test.each([
  ["string", s.string(), "string"],
  ["enum", s.enum(["a"]), "string"],
  ["bool", s.bool(), "bool"],
  ["number", s.number(), "number"],
  ["int", s.int(), "number"],
  ["bigint", s.bigint(), "number"],
  ["decimal", s.decimal(), "number"],
  ["dynamic", s.dynamic(), "dynamic"],
  ["list", s.list(s.bool()), ["list", "bool"]],
  ["set", s.set(s.block(inner)), ["set", object]],
  ["map", s.map(s.list(s.object(inner))), ["map", ["list", object]]],
  ["tuple", s.tuple([s.int(), s.bool()]), ["tuple", ["number", "bool"]]],
  ["object", s.object(inner), object],
  ["objectType", s.objectType(inner), object],
  ["block", s.block(inner), object],
  ["group", s.group(inner), object],
])("s.%s has its Terraform type", (_, attribute, type) => {
  expect(formatType(typeOf(attribute))).toBe(formatType(parseType(type)));
});

test("a list of blocks with a dynamic attribute travels as a dynamic value", () => {
  const blocks = s.list(s.block({ any: s.dynamic() }));
  expect([wireType(blocks.node).kind, typeOf(blocks).kind]).toEqual(["dynamic", "list"]);
});

test("an object type advertises its optional attributes", () => {
  const { node } = s.objectType({ a: s.string(), b: s.string().optional() });
  expect(constraintType(node)).toMatchObject({ optional: ["b"] });
});

test("a method leaves the attribute that it was called on alone", () => {
  const base = s.string().validate(() => "first");
  const more = base
    .optional()
    .sensitive()
    .describe("More.")
    .validate(() => "second");
  expect(base.node).toMatchObject({ optional: false, sensitive: false, validators: { length: 1 } });
  expect(more.node).toMatchObject({
    optional: true,
    description: "More.",
    validators: { length: 2 },
  });
});

test("an attribute may be named node", () => {
  expect(typeOf({ node: s.string() })).toEqual({
    kind: "object",
    attributes: { node: { kind: "string" } },
  });
});

test.each<[() => unknown, string]>([
  [() => s.list(s.string as never), "The element of a list is not an attribute"],
  [() => s.tuple([null as never]), "An element of a tuple is not an attribute"],
  [() => s.object({ name: "string" as never }), '"name" is not an attribute'],
  [() => rootOf(undefined as never), "The schema is missing"],
  [() => s.int().default(1.5), "A default does not fit its attribute"],
  [() => s.object(inner).default({ a: 1 } as never), "A default does not fit its attribute"],
])("a wrong call fails at once: %#", (call, message) => {
  expect(call).toThrow(message);
});

test("blocks that are left out are empty, and all else is null", () => {
  const schema = {
    list: s.list(s.block(inner)),
    map: s.map(s.block(inner)),
    group: s.group({ a: s.string().optional(), set: s.set(s.block(inner)) }),
    single: s.block(inner).optional(),
    objects: s.list(s.object(inner)).optional(),
  };
  expect(fromValue(schema, toValue(schema, {}))).toEqual({
    list: [],
    map: {},
    group: { a: null, set: [] },
    single: null,
    objects: null,
  });
});
