import { legacyResource } from "@planwright/legacy";
import { defineProvider, requiresReplace, s } from "@planwright/provider";
import { testProvider } from "@planwright/testing";
import { describe, expect, test } from "vitest";
import { compareBehavior } from "../src/commands/check/behavior/compare.ts";
import { formatChange } from "../src/schema/change.ts";
import { snapshotOf } from "./support.ts";

const provider = defineProvider({ name: "acme" });
const handlers = {
  create: ({ planned }) => planned,
  read: ({ state }) => state,
  update: ({ planned }) => planned,
  delete() {},
};
const thing = (schema, options = {}) =>
  provider.resource("thing", { schema, ...handlers, ...options });
const onShim = (schema, options = {}) =>
  legacyResource(provider, "thing", { schema, ...handlers, create() {}, ...options });

async function compare(before, after) {
  const [last, next] = await Promise.all([before, after].map((it) => snapshotOf(provider, [it])));
  return compareBehavior(last, next).map((change) =>
    `${change.impact}: ${formatChange(change)}`.replace("resource acme_thing: ", ""),
  );
}

const text = s.string().optional();
const forced = (attribute) => attribute.plan(requiresReplace());
const places = [
  { place: "a", wrap: (schema) => schema, put: (it) => it },
  { place: "in.a", wrap: (schema) => ({ in: s.object(schema) }), put: (it) => ({ in: it }) },
  {
    place: "in[*].a",
    wrap: (schema) => ({ in: s.list(s.block(schema)) }),
    put: (it) => ({ in: [it] }),
  },
];

describe.each(places)("at $place", ({ place, wrap, put }) => {
  const holding = (a, options) => thing(wrap({ name: text, ...(a && { a }) }), options);

  // `plans` is what the new release plans for an object that the last one made without `a`.
  test.each([
    {
      from: forced(s.string().default("x")),
      to: forced(s.string().default("y")),
      found: 'replace: changed its default from "x" to "y", which would replace existing objects',
      plans: "replace",
    },
    {
      from: s.string().default("x"),
      to: s.string().default("y"),
      found: 'breaking: changed its default from "x" to "y"',
      plans: "update",
    },
    {
      from: forced(s.int().default(1)),
      to: forced(s.int().optional()),
      found: "replace: no longer has the default 1, which would replace existing objects",
      plans: "replace",
    },
    {
      from: forced(s.string().default("x")),
      to: forced(s.string().default("x")),
      plans: "no-op",
    },
    {
      from: undefined,
      to: forced(s.string().default("bios")),
      plans: expect.not.stringMatching("replace"),
    },
    {
      from: text,
      to: forced(s.string().default("bios")),
      found: [
        'breaking: now has the default "bios"',
        "replace: now forces replacement when it changes",
      ],
      plans: expect.not.stringMatching("replace"),
    },
    {
      from: text,
      to: forced(text),
      found: "replace: now forces replacement when it changes",
      plans: "no-op",
    },
    {
      from: forced(text),
      to: text,
      found: "compatible: no longer forces replacement",
      plans: "no-op",
    },
    {
      from: forced(s.string().sensitive().default("hunter2")),
      to: forced(s.string().sensitive().default("hunter3")),
      found: "unchecked: has a secret default",
      plans: "replace",
    },
  ])("$found", async ({ from, to, found, plans }) => {
    const [before, after] = [holding(from), holding(to)];
    expect(await compare(before, after)).toEqual(
      [found ?? []].flat().map((line) => line.replace(": ", `: ${place} `)),
    );

    const state = await (await testProvider(provider, [before])).resource(before).apply(put({}));
    const upgraded = (await testProvider(provider, [after])).resource(after);
    await upgraded.upgrade({ state });
    expect((await upgraded.plan(put({}))).action).toEqual(plans);
  });

  test("a new unreadable argument that must be set replaces", async () => {
    expect(await compare(holding(), holding(forced(s.string().unreadable())))).toEqual([
      `replace: ${place} is new, required and unreadable, so setting it would replace existing objects`,
    ]);
  });

  test("an unreadable attribute cannot be dropped or renamed without an upgrader", async () => {
    const a = s.string().computed().unreadable();
    const lost = `state: ${place} cannot be read back, so removing or renaming it loses its value`;
    expect(await compare(holding(a), holding())).toEqual([lost]);
    expect(await compare(holding(a), thing(wrap({ name: text, b: a })))).toEqual([lost]);
    const upgraded = holding(undefined, { version: 1, upgraders: { 0: ({ state }) => state } });
    expect(await compare(holding(a), upgraded)).toEqual([
      `breaking: ${place} cannot be read back, so it is lost unless the upgrader moves it`,
    ]);
    expect(await compare(holding(text), holding())).toEqual([]);
  });

  test("choices are compared", async () => {
    expect(await compare(holding(s.enum(["x", "y"])), holding(s.enum(["y", "z"])))).toEqual([
      `breaking: ${place} no longer takes "x"`,
      `compatible: ${place} now also takes "z"`,
    ]);
  });
});

test("an object's default replaces only through the child that differs", async () => {
  const disk = (given) =>
    thing({ disk: s.object({ kind: forced(s.string()), size: s.int() }).default(given) });
  const before = disk({ kind: "ssd", size: 1 });
  expect(await compare(before, disk({ kind: "ssd", size: 2 }))).toEqual([
    expect.stringMatching(/^breaking: disk changed its default/),
  ]);
  expect(await compare(before, disk({ kind: "hdd", size: 1 }))).toEqual([
    expect.stringMatching(/^replace: disk changed its default.*would replace/),
  ]);
});

const step = ({ state }) => state;

test.each([
  [{}, { update: undefined }, "replace: a now forces replacement when it changes"],
  [{ import: "{a}" }, {}, "breaking: can no longer be imported"],
  [{}, { import: "{a}" }, "compatible: can now be imported"],
  [{ import: "{a}" }, { import: "x/{a}" }, "breaking: changed its import id from {a} to x/{a}"],
  [
    { import: "{a}" },
    { import: { sets: [], from: () => ({}) } },
    "unchecked: the form of its import id, which a function reads",
  ],
  [{}, { modifyPlan() {} }, "unchecked: what its code plans (modifyPlan)"],
  [
    { version: 2, upgraders: { 0: step, 1: step } },
    { version: 2, upgraders: { 1: step } },
    "breaking: no longer upgrades state from version 0",
  ],
])("from %o to %o", async (before, after, found) => {
  expect(await compare(thing({ a: text }, before), thing({ a: text }, after))).toEqual([found]);
});

test("the shim's defaults and forceNew are compared, with a native resource's too", async () => {
  const a = { type: "string", optional: true, forceNew: true };
  expect(
    await compare(onShim({ a: { ...a, default: "x" } }), onShim({ a: { ...a, default: "y" } })),
  ).toEqual([
    'replace: a changed its default from "x" to "y", which would replace existing objects',
  ]);
  expect(await compare(onShim({}), onShim({ a: { ...a, default: "x" } }))).toEqual([
    'replace: a now has the default "x", which may replace existing objects',
  ]);
  const native = thing({ id: s.string().computed(), a: forced(s.string().default("x")) });
  expect(await compare(onShim({ a: { ...a, default: "x" } }), native)).toEqual([]);
  expect(await compare(onShim({ a: { ...a, sensitive: true } }), onShim({}))).toEqual([
    "state: a is sensitive and may not be readable, so removing or renaming it loses its value",
  ]);
});

test("a snapshot holds no secret default", async () => {
  const secret = s.string().sensitive().default("hunter2");
  const outer = s.object({ inner: s.string().default("hunter2") }).sensitive();
  const snapshot = await snapshotOf(provider, [thing({ secret, outer })]);
  expect(JSON.stringify(snapshot)).not.toContain("hunter2");
});
