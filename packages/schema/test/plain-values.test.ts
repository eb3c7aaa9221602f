import { decimal, formatPath, unknown } from "@planwright/types";
import { expect, test } from "vitest";
import { fromValue, s, toValue } from "../src/index.ts";
import { fieldsOf, fromPlain, toPlain } from "../src/internal.ts";

const big = decimal("9007199254740993");
const third = decimal("0.33333333333333333333333333");
const kinds = {
  number: s.number(),
  int: s.int(),
  bigint: s.bigint(),
  decimal: s.decimal(),
  dynamic: s.dynamic(),
};

test.each<[keyof typeof kinds, unknown, unknown]>([
  ["number", 0.1, 0.1],
  ["number", -0, 0],
  ["number", 1e21, 1e21],
  ["number", 5n, 5],
  ["number", third, 1 / 3],
  ["int", Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
  ["int", decimal("7"), 7],
  ["bigint", 7, 7n],
  ["bigint", big, 9007199254740993n],
  ["bigint", -(10n ** 40n), -(10n ** 40n)],
  ["decimal", 0.1, decimal("0.1")],
  ["decimal", third, third],
  ["dynamic", [big, third, 0.1], [big, third, 0.1]],
])("s.%s() takes %s, and gives %s", (kind, given, seen) => {
  expect(fromValue(kinds[kind], toValue(kinds[kind], given))).toEqual(seen);
});

test.each<[keyof typeof kinds, unknown, string]>([
  ["number", Number.NaN, "finite"],
  ["decimal", Infinity, "finite"],
  ["number", "1", "must be a number"],
  ["number", big, "more digits"],
  ["number", decimal("1e-400"), "more digits"],
  ["int", 0.5, "whole"],
  ["int", 2n ** 53n, "more digits"],
  ["bigint", third, "whole"],
  ["bigint", 2 ** 53, "may have lost digits"],
  ["decimal", 2 ** 60, "may have lost digits"],
])("s.%s() refuses %s", (kind, given, reason) => {
  expect(() => toValue(kinds[kind], given)).toThrow(reason);
});

test("a stored number that does not fit is an error at its path, not a rounded one", () => {
  const stored = toValue({ x: s.list(s.bigint()) }, { x: [1, big] });
  expect(() => fromValue({ x: s.list(s.int()) }, stored)).toThrow(/x\[1\].*more digits/);
});

const schema = s.object({
  name: s.string().optional(),
  id: s.string().computed(),
  secret: s.string().optional().writeOnly(),
  pair: s.tuple([s.bool(), s.bool()]).optional(),
  tags: s.map(s.string()).optional(),
  members: s.set(s.string()).optional(),
  constructor: s.string().optional(),
});

test("each view hides what its reader must not see", () => {
  const value = toValue(schema, { name: unknown(), id: "i", secret: "s" });
  const unset = { pair: null, tags: null, members: null, constructor: null };
  expect(toPlain(schema.node, value, "config")).toEqual({ secret: "s" });
  expect(toPlain(schema.node, value, "state")).toEqual({ id: "i", ...unset });
  expect(toPlain(schema.node, value, "open")).toEqual({
    name: unknown(),
    id: "i",
    secret: "s",
    ...unset,
  });
});

test("text is normalised, a set loses repeats, and any map key survives", () => {
  const tags = JSON.parse('{"__proto__":"p","e\\u0301":"e\\u0301"}');
  const plain = toPlain(
    schema.node,
    fromPlain(schema.node, { tags, members: ["a", "a"] }),
    "config",
  );
  expect(JSON.stringify(plain)).toBe(
    '{"tags":{"__proto__":"p","\u00e9":"\u00e9"},"members":["a"]}',
  );
});

test("every fault of a result is heard at its path, without the value", () => {
  const heard: string[] = [];
  fromPlain(
    schema.node,
    { name: 42, pair: [true], tags: new Map(), members: [unknown()], other: 1 },
    {
      onMismatch: ({ path, reason }) => heard.push(`${formatPath(path).split("[")[0]}: ${reason}`),
      ifAbsent: (node) =>
        void heard.push(`missing ${fieldsOf(schema.node).find((each) => each.node === node).name}`),
      onExtra: (path) => heard.push(`extra ${formatPath(path)}`),
    },
  );
  expect(heard).toEqual([
    "name: expected a string, but got a number",
    "missing id",
    "pair: expected an array of 2, but got an array of 1",
    "tags: expected an object, but got a Map",
    "members: the value must be known",
    "extra other",
  ]);
});
