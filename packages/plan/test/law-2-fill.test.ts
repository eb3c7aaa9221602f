import {
  emptyIsNull,
  ignoreCase,
  ignoreOrder,
  jsonText,
  normalizeWith,
  s,
  sameWhen,
  toValue,
} from "@planwright/schema";
import { dynamicFromJson, unknown } from "@planwright/types";
import { describe, expect, test } from "vitest";
import { checkPlan, checkResult, planChange, requiresReplace } from "../src/index.ts";
import { computed, either, kept, optional, plan, UNKNOWN } from "./support.ts";
import { collections, inEveryNesting } from "./table.ts";

const caseless = s.string().equivalent(ignoreCase());
const defaults = { port: s.int().default(80), scheme: s.string().default("http") };
const limits = s.object({ ...defaults, id: computed });
const secret = optional.writeOnly();

inEveryNesting([
  {
    name: "defaults fill a configured object",
    shape: defaults,
    config: { port: 1 },
    action: "create",
    planned: { port: 1, scheme: "http" },
  },
  {
    name: "defaults that are in the state plan nothing",
    shape: defaults,
    prior: { port: 1, scheme: "http" },
    config: { port: 1 },
    action: "no-op",
  },
  {
    name: "a removed value goes back to its default",
    shape: defaults,
    prior: { port: 1, scheme: "http" },
    config: {},
    action: "update",
    planned: { port: 80, scheme: "http" },
  },
  {
    name: "an object's default gets its children's defaults",
    shape: { limits: limits.default({ port: 1 }) },
    config: {},
    action: "create",
    planned: { limits: { port: 1, scheme: "http", id: UNKNOWN } },
  },
  {
    name: "an object's default that is in the state plans nothing",
    shape: { limits: limits.default({}) },
    prior: { limits: { port: 80, scheme: "http", id: "i" } },
    config: {},
    action: "no-op",
  },
  {
    name: "defaults do not make an absent object",
    shape: { limits: limits.optional() },
    config: {},
    action: "create",
    planned: { limits: null },
  },
  {
    name: "defaults do not reach into an object that the API filled",
    shape: { limits: limits.optional().computed() },
    prior: { limits: { port: 9, scheme: "ftp", id: "i" } },
    config: {},
    action: "no-op",
  },
  {
    name: "computed values start unknown",
    shape: { computed, either, optional },
    config: {},
    action: "create",
    planned: { computed: UNKNOWN, either: UNKNOWN, optional: null },
  },
  {
    name: "a write-only value is null",
    shape: { secret },
    config: { secret: "hunter2" },
    needs: "no sets",
    action: "create",
    planned: { secret: null },
  },
  {
    name: "a write-only value alone plans nothing",
    shape: { secret },
    prior: { secret: null },
    config: { secret: "hunter2" },
    needs: "no sets",
    action: "no-op",
  },
  {
    name: "nor does an unknown one",
    shape: { secret },
    prior: { secret: null },
    config: { secret: UNKNOWN },
    needs: "no sets",
    action: "no-op",
  },
  {
    name: "an unknown element still has its write-only value null",
    shape: { all: s.list(s.object({ optional, secret })) },
    config: { all: [UNKNOWN] },
    needs: "no sets",
    action: "create",
    planned: { all: [{ optional: UNKNOWN, secret: null }] },
  },
  {
    name: "what ignore_changes sends for computed-only values is not configuration",
    shape: { computed, kept },
    prior: { computed: "c", kept: "k" },
    config: { computed: "c", kept: "k" },
    renamed: true,
    action: "update",
    planned: { computed: UNKNOWN, kept: "k" },
  },
  {
    name: "nor is what it sends inside one",
    shape: {
      status: s.object({ either: either.plan(({ config }) => config ?? undefined) }).computed(),
    },
    prior: { status: { either: "e" } },
    config: { status: { either: "e" } },
    renamed: true,
    action: "update",
    planned: { status: UNKNOWN },
  },
  {
    name: "an equivalent string, number or bool takes the prior spelling",
    shape: {
      caseless,
      json: s.string().equivalent(jsonText()),
      size: s.number().equivalent(normalizeWith(Math.ceil)),
      flag: s.bool().equivalent(normalizeWith(() => true)),
    },
    prior: { caseless: "a", json: '{"a":1,"b":2}', size: 2, flag: true },
    config: { caseless: "A", json: '{ "b": 2.0, "a": 1 }', size: 1.5, flag: false },
    action: "no-op",
  },
  {
    name: "so does one that a predicate accepts",
    shape: { text: s.string().equivalent(sameWhen((a, b) => a.trim() === b.trim())) },
    prior: { text: "a" },
    config: { text: "a " },
    needs: "edits",
    action: "no-op",
  },
  {
    name: "and so does a default",
    shape: { text: caseless.default("A") },
    prior: { text: "a" },
    config: {},
    action: "no-op",
  },
  {
    name: "a respelt value beside an unknown one keeps its spelling",
    shape: { caseless, optional },
    prior: { caseless: "a", optional: "x" },
    config: { caseless: "A", optional: UNKNOWN },
    needs: "edits",
    action: "update",
    planned: { caseless: "a", optional: UNKNOWN },
  },
  {
    name: "an unknown under an equivalence loses its refinements",
    shape: { caseless, optional },
    prior: { caseless: "ab", optional: "ab" },
    config: { caseless: unknown({ prefix: "A" }), optional: unknown({ prefix: "A" }) },
    action: "update",
    planned: { caseless: UNKNOWN, optional: unknown({ prefix: "A" }) },
  },
  {
    name: "a respelt collection is saved",
    shape: { names: s.list(caseless), zones: s.list(s.string()).equivalent(ignoreOrder()), kept },
    prior: { names: ["a"], zones: ["x", "y"], kept: "k" },
    config: { names: ["A"], zones: ["y", "x"] },
    action: "update",
    planned: { names: ["A"], zones: ["y", "x"], kept: "k" },
  },
  {
    name: "so is empty for null, which Terraform never lets stand for each other",
    shape: { text: optional.equivalent(emptyIsNull()), kept },
    prior: { text: null, kept: "k" },
    config: { text: "" },
    action: "update",
    planned: { text: "", kept: "k" },
  },
]);

test("an unknown dynamic value has no type", async () => {
  const schema = { name: s.string(), body: s.dynamic().computed() };
  const prior = toValue(schema, { name: "a", body: [1] });
  expect(prior.entries.body).toEqual(dynamicFromJson([1]));
  const { planned } = await planChange({ schema, prior, config: toValue(schema, { name: "b" }) });
  expect(planned.entries.body).toEqual(UNKNOWN);
});

test("an absent optional block with a required child is planned as null", async () => {
  const outcome = await plan({ tls: s.block({ cert: s.string() }).optional() }, { config: {} });
  expect(outcome).toMatchObject({ planned: { tls: null }, diagnostics: [] });
});

describe.each(collections("list"))("in a keyed list of $syntax", ({ syntax }) => {
  test("the spelling comes from the prior at the same index", async () => {
    const schema = {
      all: s.list(s[syntax]({ name: s.string(), zone: caseless }), { key: "name" }),
    };
    const { planned, diagnostics } = await plan(schema, {
      prior: {
        all: [
          { name: "a", zone: "eu" },
          { name: "b", zone: "Eu" },
          { name: "c", zone: "us" },
        ],
      },
      config: {
        all: [
          { name: "b", zone: "EU" },
          { name: "c", zone: "US" },
        ],
      },
    });
    expect(planned.all).toEqual([
      { name: "b", zone: "eu" },
      { name: "c", zone: "US" },
    ]);
    expect(diagnostics).toEqual([]);
  });
});

describe.each(collections("set"))("in a set of $syntax", ({ syntax }) => {
  const object = s[syntax]({ name: s.string(), zone: caseless });
  const a = { name: "a", zone: "EU" };
  const pending = { name: UNKNOWN, zone: "EU" };
  test.each([
    { name: "unkeyed", options: {}, early: [pending], zones: [UNKNOWN] },
    { name: "with an unknown key", options: { key: "name" }, early: [pending], zones: [UNKNOWN] },
    {
      name: "with an unknown key that may repeat another",
      options: { key: "name" },
      early: [a, pending],
      zones: ["eu", UNKNOWN],
    },
  ])(
    "$name, a spelling waits for its partner, and the second plan fits",
    async ({ options, early, zones }) => {
      const schema = { all: s.set(object, options) };
      const prior = { all: [{ name: "a", zone: "eu" }] };
      const first = await plan(schema, { prior, config: { all: early } });
      const second = await plan(schema, { prior, config: { all: [a] } });
      expect(first.planned.all.map(({ zone }) => zone)).toEqual(zones);
      expect(second.planned).toEqual(prior);
      expect(
        checkResult({
          schema,
          plan: toValue(schema, first.planned),
          result: toValue(schema, second.planned),
        }),
      ).toEqual([]);
    },
  );

  test("there is nothing to wait for on create", async () => {
    const { planned } = await plan({ all: s.set(object) }, { config: { all: [pending] } });
    expect(planned.all).toEqual([pending]);
  });
});

describe("a dynamic attribute's null", () => {
  const schema = { body: s.dynamic().optional().plan(requiresReplace()) };
  const typed = (kind) => ({ kind: "dynamic", type: { kind }, value: null });
  const object = (body) => ({ kind: "object", entries: { body } }) as const;

  test.each([
    { name: "gains a type", from: null, to: typed("string") },
    { name: "loses its type", from: typed("string"), to: null },
    { name: "changes its type", from: typed("string"), to: typed("number") },
  ])("is planned as configured when it $name, and does not replace", async ({ from, to }) => {
    const [prior, config] = [object(from), object(to)];
    const { planned, requiresReplace, diagnostics } = await planChange({ schema, config, prior });
    expect([planned, requiresReplace, diagnostics]).toEqual([config, [], []]);
    expect(checkPlan({ schema, config, prior, plan: prior })).toMatchObject([
      { detail: expect.stringContaining("body is a null of another type") },
    ]);
  });
});
