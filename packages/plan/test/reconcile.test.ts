import {
  emptyIsNull,
  fromValue,
  ignoreCase,
  ignoreOrder,
  jsonText,
  s,
  toValue,
} from "@planwright/schema";
import { fromPlain, rootOf, toPlain } from "@planwright/schema/internal";
import { decimal, dynamicFromJson, equals } from "@planwright/types";
import { describe, expect, test } from "vitest";
import { reconcile, withIssuedValues } from "../src/internal.ts";
import { nestings } from "./nestings.ts";
import { computed, optional, UNKNOWN } from "./support.ts";
import { collections } from "./table.ts";

const caseless = s.string().equivalent(ignoreCase());
const strings = s.list(s.string()).optional();
const third = decimal("0.33333333333333333333333333");

/** What is saved when the API answers `reply`, and the plan or the state was `known`. */
function saved(schema, known, reply) {
  const root = rootOf(schema);
  return reconcile(root, fromPlain(root, reply), toValue(schema, known));
}

describe.each([
  { name: "another spelling", attribute: caseless, known: "a", reply: "A", keeps: true },
  {
    name: "other JSON text",
    attribute: s.string().equivalent(jsonText()),
    known: '{"a":1}',
    reply: '{ "a": 1.0 }',
    keeps: true,
  },
  {
    name: "a set reordered and respelt",
    attribute: s.set(caseless),
    known: ["a", "b"],
    reply: ["B", "A"],
    keeps: true,
  },
  {
    name: "two spellings as one element",
    attribute: s.set(caseless).optional().computed(),
    known: ["a", "A"],
    reply: ["a"],
    keeps: true,
  },
  {
    name: "an unordered list reordered",
    attribute: strings.equivalent(ignoreOrder()),
    known: ["a", "b"],
    reply: ["b", "a"],
    keeps: true,
  },
  {
    name: "empty for null, where declared",
    attribute: strings.equivalent(emptyIsNull()),
    known: null,
    reply: [],
    keeps: true,
  },
  {
    name: "null for empty, where declared",
    attribute: optional.equivalent(emptyIsNull()),
    known: "",
    reply: null,
    keeps: true,
  },
  {
    name: "the double nearest a long fraction",
    attribute: s.number(),
    known: third,
    reply: 1 / 3,
    keeps: true,
  },
  {
    name: "an integer above 2^53",
    attribute: s.bigint(),
    known: 2n ** 53n + 1n,
    reply: 2n ** 53n + 1n,
    keeps: true,
  },
  {
    name: "no word of an unreadable value",
    attribute: s.string().unreadable(),
    known: "hunter2",
    reply: undefined,
    keeps: true,
  },
  {
    name: "a mask for an unreadable value",
    attribute: s.string().unreadable(),
    known: "hunter2",
    reply: "***",
    keeps: true,
  },
  { name: "a value for an unknown", attribute: computed, known: UNKNOWN, reply: "a" },
  { name: "another computed value", attribute: computed, known: "a", reply: "b" },
  { name: "a real change", attribute: caseless, known: "a", reply: "b" },
  { name: "empty for null, undeclared", attribute: strings, known: null, reply: [] },
  {
    name: "a list reordered, undeclared",
    attribute: strings,
    known: ["a", "b"],
    reply: ["b", "a"],
  },
  {
    name: "a neighbouring integer above 2^53",
    attribute: s.bigint(),
    known: 2n ** 53n + 1n,
    reply: 2n ** 53n,
  },
])("the API gives $name", ({ attribute, known, reply, keeps }) => {
  test.each(nestings)("in a $name", (nesting) => {
    const schema = nesting.schema({ value: attribute, id: computed });
    const result = saved(
      schema,
      nesting.resource({ value: known, id: UNKNOWN }),
      nesting.resource({ value: reply, id: "i" }),
    );
    expect(result).toEqual(
      toValue(schema, nesting.resource({ value: keeps ? known : reply, id: "i" })),
    );
  });
});

describe.each(collections("list", "set"))("an unordered $kind of $syntax", ({ kind, syntax }) => {
  const element = s[syntax]({ name: caseless, secret: optional.unreadable(), seen: computed });
  const schemaWith = (options) => ({
    all:
      kind === "set" ? s.set(element, options) : s.list(element, options).equivalent(ignoreOrder()),
  });
  const [a, b] = [
    { name: "a", secret: "1" },
    { name: "b", secret: "2" },
  ];
  const reply = {
    all: [
      { name: "B", seen: "y" },
      { name: "A", seen: "x" },
    ],
  };

  describe.each([{ key: "name" }, {}])("with options %j", (options) => {
    const schema = schemaWith(options);
    test.each([
      ["apply", UNKNOWN],
      ["a refresh in which computed values moved", "old"],
    ])("keeps each element's spelling and secret on %s", (_, seen) => {
      const result = saved(
        schema,
        {
          all: [
            { ...a, seen },
            { ...b, seen },
          ],
        },
        reply,
      );
      expect(
        equals(
          result,
          toValue(schema, {
            all: [
              { ...a, seen: "x" },
              { ...b, seen: "y" },
            ],
          }),
        ),
      ).toBe(true);
    });

    test("gives an element that appeared remotely nobody's secret", () => {
      const result = saved(
        schema,
        { all: [{ ...a, seen: "x" }] },
        { all: [{ name: "c", seen: "x" }] },
      );
      expect(fromValue(schema, result).all).toEqual([{ name: "c", secret: null, seen: "x" }]);
    });
  });

  test("keeps elements that differ only in what is unreadable", () => {
    const schema = schemaWith({});
    const known = { all: [a, { ...a, secret: "2" }] };
    expect(
      equals(saved(schema, known, { all: [{ name: "a" }, { name: "a" }] }), toValue(schema, known)),
    ).toBe(true);
  });
});

test("a write-only value that the API echoes is not saved", () => {
  const schema = { secret: optional.writeOnly() };
  expect(saved(schema, {}, { secret: "hunter2" })).toEqual(toValue(schema, {}));
});

test.each(nestings)(
  "a secret that the API showed once survives an update, in a $name",
  (nesting) => {
    const schema = nesting.schema({ token: computed.unreadable() });
    const [result, prior] = [null, "hunter2"].map((token) =>
      toValue(schema, nesting.resource({ token })),
    );
    expect(
      withIssuedValues(rootOf(schema), result, { filled: undefined, given: [result], prior }),
    ).toEqual(prior);
  },
);

describe("a dynamic value", () => {
  const { node } = s.dynamic();
  const list = { kind: "list", element: { kind: "string" } };
  const known = {
    kind: "dynamic",
    type: { kind: "object", attributes: { names: list, size: { kind: "number" } } },
    value: { kind: "object", entries: { names: { kind: "list", elements: ["a"] }, size: third } },
  };

  test("that says the same keeps its types and digits", () => {
    expect(reconcile(node, dynamicFromJson(toPlain(node, known, "state")), known)).toEqual(known);
  });

  test("that drifted keeps the types of the parts that still fit", () => {
    const result = reconcile(node, dynamicFromJson({ names: ["a", "b"], size: "big" }), known);
    expect(result.type.attributes).toEqual({ names: list, size: { kind: "string" } });
    expect(toPlain(node, result, "state")).toEqual({ names: ["a", "b"], size: "big" });
  });
});
