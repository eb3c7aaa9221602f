import { emptyIsNull, ignoreCase, ProviderError, s } from "@planwright/schema";
import { decimal, formatPath, isUnknown } from "@planwright/types";
import { describe, expect, test } from "vitest";
import { derive, keepUnlessChanged, useStateForUnknown } from "../src/index.ts";
import { nestings } from "./nestings.ts";
import { computed, either, kept, optional, plan, UNKNOWN } from "./support.ts";
import { inEveryNesting } from "./table.ts";

const caseless = s.string().equivalent(ignoreCase());
const pause = () => new Promise((resolve) => setImmediate(resolve));
const echo = ({ planned }) => planned;
const upper = derive("upper", ["text"], async ({ text }) => text.toUpperCase());
const derived = { shape: { text: s.string(), upper: either }, modifiers: [upper] };
const etag = {
  shape: { text: caseless, etag: computed },
  modifiers: [keepUnlessChanged("etag", ["text"])],
  prior: { text: "a", etag: "e" },
};
const third = decimal("0.33333333333333333333333333");

inEveryNesting([
  {
    name: "a parent sees finished children",
    shape: { kept, copy: computed },
    modifiers: [({ planned }) => ({ ...planned, copy: planned.kept })],
    prior: { kept: "k", copy: "k" },
    config: {},
    renamed: true,
    action: "update",
  },
  {
    name: "a provisional unknown that is handed back stays provisional",
    shape: { id: computed.plan(echo), body: s.object({ computed }).optional().plan(echo) },
    modifiers: [echo],
    prior: { id: "i", body: { computed: "c" } },
    config: { body: {} },
    action: "no-op",
  },
  {
    name: "a fresh unknown is real",
    shape: { id: computed.plan(() => UNKNOWN) },
    prior: { id: "i" },
    config: {},
    action: "update",
    planned: { id: UNKNOWN },
  },
  {
    name: "a modifier may be async",
    shape: { id: computed.plan(() => pause().then(() => "late")) },
    config: {},
    action: "create",
    planned: { id: "late" },
  },
  {
    name: "each modifier gets the last one's result",
    shape: {
      id: computed.plan(
        async () => "a",
        ({ planned }) => `${planned}b`,
      ),
    },
    config: {},
    action: "create",
    planned: { id: "ab" },
  },
  {
    name: "a fraction that is handed back keeps its digits",
    shape: { size: s.number().plan(echo) },
    modifiers: [echo],
    prior: { size: third },
    config: { size: third },
    action: "no-op",
    planned: { size: 1 / 3 },
  },
  {
    name: "derive plans a value",
    ...derived,
    config: { text: "a" },
    action: "create",
    planned: { text: "a", upper: "A" },
  },
  {
    name: "derive converges",
    ...derived,
    prior: { text: "a", upper: "A" },
    config: { text: "a" },
    action: "no-op",
  },
  {
    name: "derive repairs drift",
    ...derived,
    prior: { text: "a", upper: "?" },
    config: { text: "a" },
    action: "update",
    planned: { text: "a", upper: "A" },
  },
  {
    name: "derive waits for an unknown",
    ...derived,
    config: { text: UNKNOWN },
    action: "create",
    planned: { text: UNKNOWN, upper: UNKNOWN },
  },
  {
    name: "derive leaves what is configured",
    ...derived,
    config: { text: "a", upper: "z" },
    action: "create",
    planned: { text: "a", upper: "z" },
  },
  {
    name: "derive leaves what an enclosing default gives",
    shape: { body: s.object(derived.shape).plan(upper).default({ text: "a", upper: "z" }) },
    config: {},
    action: "create",
    planned: { body: { text: "a", upper: "z" } },
  },
  {
    name: "derive from a provisional input plans nothing",
    shape: { text: computed, upper: computed },
    modifiers: [upper],
    prior: { text: "a", upper: "A" },
    config: {},
    action: "no-op",
  },
  {
    name: "keepUnlessChanged keeps",
    ...etag,
    config: { text: "A" },
    renamed: true,
    action: "update",
  },
  {
    name: "keepUnlessChanged lets go on a change",
    ...etag,
    config: { text: "b" },
    action: "update",
    planned: { text: "b", etag: UNKNOWN },
  },
  {
    name: "keepUnlessChanged lets go on an unknown",
    ...etag,
    config: { text: UNKNOWN },
    action: "update",
    planned: { text: UNKNOWN, etag: UNKNOWN },
  },
  {
    name: "set overrides a modifier",
    shape: { kept },
    modifyPlan: ({ set }, at) => set(at("kept"), "new"),
    prior: { kept: "k" },
    config: {},
    action: "update",
    planned: { kept: "new" },
  },
  {
    name: "set makes a computed object known",
    shape: { status: s.object({ a: computed, b: computed }).computed() },
    modifyPlan: async ({ set }, at) => set(at("status.a"), "x"),
    config: {},
    action: "create",
    planned: { status: { a: "x", b: UNKNOWN } },
  },
  {
    name: "set on an input releases what was derived from it",
    shape: { text: kept, upper: computed },
    modifiers: [upper],
    modifyPlan: ({ set }, at) => set(at("text"), "b"),
    prior: { text: "a", upper: "A" },
    config: {},
    action: "update",
    planned: { text: "b", upper: UNKNOWN },
  },
]);

describe.each(nestings)("in a $name", (nesting) => {
  test("modifiers run once each: children first, siblings in order, modifyPlan last", async () => {
    const calls: string[] = [];
    const log = (label) => () => void calls.push(label);
    const slowly = (label) => () => pause().then(log(label));
    await nesting.plan({
      shape: {
        z: optional.plan(slowly("z1"), log("z2")),
        m: s
          .object({ inner: computed.plan(slowly("inner")) })
          .computed()
          .plan(log("m")),
        a: computed.plan(log("a")),
      },
      modifiers: [log("object")],
      modifyPlan: log("modifyPlan"),
      prior: { a: "a" },
      config: {},
    });
    expect(calls).toEqual(["z1", "z2", "inner", "m", "a", "object", "modifyPlan"]);
  });

  test("a modifier gets its own config, prior, plan and path", async () => {
    let seen: unknown;
    const spy = ({ config, prior, planned, path }) => {
      seen = { config, prior, planned, path: formatPath(path) };
    };
    await nesting.plan({
      shape: { text: caseless.default("A").plan(spy) },
      prior: { text: "a" },
      config: {},
    });
    expect(seen).toEqual({ config: null, prior: "a", planned: "a", path: `${nesting.path}.text` });
  });

  test("what a modifier throws or warns of points at its value", async () => {
    const text = optional.plan(
      ({ warn }) => warn("Careful"),
      () => Promise.reject(new Error("no quota")),
    );
    const { diagnostics } = await nesting.plan({ shape: { text }, config: {} });
    const path = `${nesting.path}.text`;
    expect(diagnostics.map((each) => ({ ...each, path: formatPath(each.path) }))).toMatchObject([
      { severity: "warning", summary: "Careful", path },
      { severity: "error", summary: "Planning failed", detail: `At ${path}: no quota`, path },
    ]);
  });

  test.each([
    { name: "the same value", attribute: optional, prior: "a", config: "a", changed: false },
    { name: "another value", attribute: optional, prior: "a", config: "b", changed: true },
    { name: "a removed value", attribute: optional, prior: "a", config: null, changed: true },
    { name: "an unknown input", attribute: optional, prior: "a", config: UNKNOWN, changed: true },
    {
      name: "a provisional unknown",
      attribute: computed,
      prior: "a",
      config: null,
      changed: false,
    },
    {
      name: "a fresh unknown",
      attribute: computed.plan(() => UNKNOWN),
      prior: "a",
      config: null,
      changed: true,
    },
    {
      name: "a respelt collection",
      attribute: s.set(caseless),
      prior: ["a", "b"],
      config: ["B", "A"],
      changed: false,
    },
    {
      name: "an empty object with a computed child",
      attribute: s.object({ computed }).equivalent(emptyIsNull()),
      prior: {},
      config: {},
      changed: false,
    },
  ])("changed is $changed for $name", async ({ attribute, prior, config, changed }) => {
    const answers: boolean[] = [];
    await nesting.plan({
      shape: { value: attribute },
      prior: { value: prior },
      config: { value: config },
      renamed: true,
      modifyPlan: (context, at) =>
        void answers.push(context.changed(at("value")), context.changed("it")),
    });
    expect(answers).toEqual([changed, changed]);
  });
});

describe.each(["list", "set"])("changed with a wildcard in a keyed %s", (kind) => {
  const schema = { all: s[kind](s.block({ name: s.string(), size: optional }), { key: "name" }) };
  const [a, b, bare] = [{ name: "a", size: "1" }, { name: "b", size: "2" }, { name: "c" }];
  test.each([
    { name: "a reorder", config: [b, a], changed: false },
    { name: "an edit", config: [b, { ...a, size: "3" }], changed: true },
    { name: "a removal", config: [b], changed: true },
    { name: "an addition without that attribute", config: [bare, a, b], changed: false },
    { name: "an unknown collection", config: UNKNOWN, changed: true },
  ])("is $changed for $name", async ({ config, changed }) => {
    let answer: unknown;
    const modifyPlan = (context) => {
      answer = context.changed("all[*].size");
    };
    await plan(schema, { prior: { all: [a, b] }, config: { all: config }, modifyPlan });
    expect(answer).toBe(changed);
  });
});

describe("modifyPlan", () => {
  const schema = { name: s.string(), all: s.list(s.object({ id: computed })).optional() };

  test.each([
    { action: "create", config: { name: "a" }, prior: null },
    { action: "update", config: { name: "b" }, prior: { name: "a" } },
    { action: "destroy", config: null, prior: { name: "a" } },
  ])("sees a $action", async ({ action, config, prior }) => {
    const modifyPlan = (context) =>
      context.warn(`${context.action} ${context.planned?.name} ${context.prior?.name}`);
    const { diagnostics } = await plan(schema, { config, prior, modifyPlan });
    expect(diagnostics).toMatchObject([{ summary: `${action} ${config?.name} ${prior?.name}` }]);
  });

  test("sets every element through a wildcard, and waits for an unknown collection", async () => {
    const modifyPlan = ({ set }) => set("all[*].id", "x");
    const known = await plan(schema, { config: { name: "a", all: [{}, {}] }, modifyPlan });
    const pending = await plan(schema, { config: { name: "a", all: UNKNOWN }, modifyPlan });
    expect(known.planned.all).toEqual([{ id: "x" }, { id: "x" }]);
    expect([isUnknown(pending.planned.all), pending.diagnostics]).toEqual([true, []]);
  });

  test.each([
    {
      name: "a misspelt path",
      act: ({ changed }) => changed("nmae"),
      detail: "there are: name, all",
    },
    {
      name: "a missing element",
      act: ({ set }) => set("all[3].id", "x"),
      detail: "no such element",
    },
    {
      name: "a value of the wrong type",
      act: ({ set }) => set("all[0].id", 1),
      detail: "At all[0].id: expected a string",
    },
    {
      name: "fail",
      act: ({ fail }) => fail("No", { path: "name", detail: "taken" }),
      detail: "taken",
    },
  ])("reports $name", async ({ act, detail }) => {
    const { diagnostics } = await plan(schema, {
      config: { name: "a", all: [{}] },
      modifyPlan: act,
    });
    expect(diagnostics).toMatchObject([
      { severity: "error", detail: expect.stringContaining(detail) },
    ]);
  });
});

test("modifiers and derivations get the client and the signal", async () => {
  const { signal } = new AbortController();
  const ask = (context) => (context.signal === signal ? context.client.zone : "no signal");
  const schema = s
    .object({ name: s.string(), a: computed.plan(useStateForUnknown(), ask), b: computed })
    .plan(derive("b", ["name"], (_, context) => ask(context)));
  const { planned } = await plan(schema, { config: { name: "n" }, client: { zone: "eu" }, signal });
  expect(planned).toEqual({ name: "n", a: "eu", b: "eu" });
});

test("a derivation's error can point at its input", async () => {
  const refuse = () => Promise.reject(new ProviderError("No", { path: "text" }));
  const it = s.object({ text: s.string(), hash: computed }).plan(derive("hash", ["text"], refuse));
  const { diagnostics } = await plan({ it }, { config: { it: { text: "a" } } });
  expect(diagnostics.map(({ path }) => formatPath(path))).toEqual(["it.text"]);
});

test("a stock modifier without its parentheses is a mistake in the schema", async () => {
  await expect(plan({ id: computed.plan(useStateForUnknown) }, { config: {} })).rejects.toThrow(
    "id: useStateForUnknown must be called. Write useStateForUnknown().",
  );
});
