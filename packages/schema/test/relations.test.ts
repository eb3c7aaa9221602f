import { unknown } from "@planwright/types";
import { expect, test } from "vitest";
import { s, toValue, v } from "../src/index.ts";
import { validateValue } from "../src/internal.ts";
import { details, places } from "./support.ts";

const maybe = s.string().optional();
const later = unknown();
const three = s.object({ a: maybe, b: maybe, c: maybe });
const count = (values: unknown[]) => values.filter((value) => value !== null).length;

const rules = [
  {
    rule: v.conflictsWith("a", ["b", "c"]),
    holds: ([a, ...rest]) => a === null || count(rest) === 0,
  },
  {
    rule: v.requiredWith("a", ["b", "c"]),
    holds: ([a, ...rest]) => a === null || count(rest) === 2,
  },
  { rule: v.exactlyOneOf(["a", "b", "c"]), holds: (all) => count(all) === 1 },
  { rule: v.atLeastOneOf(["a", "b", "c"]), holds: (all) => count(all) >= 1 },
];

function product(choices: unknown[][]): unknown[][] {
  return choices.reduce<unknown[][]>(
    (rows, next) => rows.flatMap((row) => next.map((each) => [...row, each])),
    [[]],
  );
}

test.each(rules)(
  "$rule.rule fails just when no outcome of the unknowns could satisfy it",
  async ({ rule, holds }) => {
    const notNull = unknown({ notNull: true });
    const states = [null, "", later, notNull];
    for (const [a, b, c] of product([states, states, states])) {
      const outcomes = product([a, b, c].map((each) => (each === later ? [null, ""] : [each])));
      const problems = await details(three.validate(rule), { a, b, c });
      expect(problems).toHaveLength(outcomes.some(holds) ? 0 : 1);
    }
  },
);

test.each([
  [0, { a: "", c: "" }, "a", "a cannot be set together with c. Remove one or the other."],
  [1, { a: "", c: "" }, "a", "a needs b to be set too."],
  [2, { b: "", c: "" }, "c", "Set exactly one of a, b, c. These are set: b, c."],
  [3, {}, "a", "Set at least one of a, b, c. None is set."],
])(
  "the message of rule %i points at an attribute of the element",
  async (index, element, at, detail) => {
    const schema = { list: s.list(three.validate(rules[index].rule)) };
    expect(await details(schema, { list: [later, element] })).toEqual([detail]);
    expect(await places(schema, { list: [later, element] })).toEqual([`list[1].${at}`]);
  },
);

test.each([
  ["false", s.bool().optional(), false, true],
  ["an empty list attribute", s.list(s.string()).optional(), [], true],
  ["a default", s.string().default("d"), null, false],
  ["a null dynamic value", s.dynamic().optional(), null, false],
  ["a write-only value", maybe.writeOnly(), "w", true],
  ["no list blocks", s.list(s.block({})), [], false],
  ["no set blocks", s.set(s.block({})), [], false],
  ["no map blocks", s.map(s.block({})), {}, false],
  ["blocks that may turn out to be none", s.list(s.block({})), unknown({ notNull: true }), false],
  ["an empty block", s.list(s.block({})), [{}], true],
  ["a group that sets nothing", s.group({ a: maybe, more: s.list(s.block({})) }), {}, false],
  ["a group that sets something", s.group({ a: maybe }), { a: "" }, true],
])("whether %s counts as set", async (_, x, value, set) => {
  const schema = s.object({ a: maybe, x }).validate(v.conflictsWith("a", ["x"]));
  expect(await details(schema, { a: "", x: value })).toHaveLength(set ? 1 : 0);
});

test.each([
  { name: "null", auth: null, problems: ["tls needs auth[0].key to be set too."] },
  { name: "empty", auth: [], problems: ["tls needs auth[0].key to be set too."] },
  { name: "unknown", auth: later, problems: [] },
  { name: "complete", auth: [{ key: "" }], problems: [] },
])("a path through a parent that is $name", async ({ auth, problems }) => {
  const schema = s
    .object({ tls: maybe, auth: s.list(s.object({ key: maybe })).optional() })
    .validate(v.requiredWith("tls", ["auth[0].key"]));
  expect(await details(schema, { tls: "", auth })).toEqual(problems);
});

test("an argument that the environment may supply is judged once that is read", async () => {
  const schema = s.object({ a: maybe.fromEnv("A"), b: maybe }).validate(v.exactlyOneOf(["a", "b"]));
  expect(await details(schema, {})).toEqual([]);
  expect(
    await validateValue(schema.node, toValue(schema, {}), { environmentRead: true }),
  ).toMatchObject([{ detail: "Set exactly one of a (or A in the environment), b. None is set." }]);
});
