import { legacyResource } from "@planwright/legacy";
import {
  defineProvider,
  emptyIsNull,
  ignoreAdditions,
  ignoreCase,
  jsonText,
  normalizeWith,
  normalizeWithSiblings,
  requiresReplace,
  resetTo,
  s,
} from "@planwright/provider";
import { testProvider } from "@planwright/testing";
import { describe, expect, test } from "vitest";
import { compareBehavior } from "../src/commands/check/behavior/compare.ts";
import { formatChange } from "../src/schema/change.ts";
import { snapshotOf } from "./support.ts";

const settings = {
  project: s.string().default("p"),
  region: s.string().default("r"),
  zone: s.string().optional(),
  labels: s.map(s.string()).default({ team: "a" }),
};
const provider = defineProvider({ name: "acme", schema: settings });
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
    {
      from: forced(s.string().default("x")),
      to: forced(s.string().defaultFromProvider("project")),
      found: `replace: had the default "x", and now has the default from the provider's project (by default "p"), which may replace existing objects`,
      plans: "replace",
    },
    {
      from: s.string().defaultFromProvider("region"),
      to: s.string().defaultFromProvider("project"),
      found: `breaking: had the default from the provider's region (by default "r"), and now has the default from the provider's project (by default "p")`,
      plans: "update",
    },
    {
      from: forced(s.string().defaultFromProvider("project")),
      to: forced(text),
      found: `replace: no longer has the default from the provider's project (by default "p"), which would replace existing objects`,
      plans: "replace",
    },
    {
      from: undefined,
      to: forced(s.string().defaultFromProvider("project")),
      plans: expect.not.stringMatching("replace"),
    },
    {
      from: s.int().optional().computed().nullable(),
      to: s.int().optional().computed().nullable().plan(resetTo(5)),
      found: "breaking: now goes back to 5 in objects that leave it out",
      plans: "update",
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

  const lower = normalizeWith((it) => it.toLowerCase());
  const map = s.map(s.string()).optional();
  const keyed = (options) => s.list(s.object({ k: s.string(), z: forced(text) }), options);
  test.each([
    [
      forced(map.equivalent(ignoreAdditions())),
      forced(map),
      "replace: no longer has ignoreAdditions(), which may replace existing objects",
    ],
    [
      text.equivalent(ignoreCase(), emptyIsNull()),
      text.equivalent(jsonText(), emptyIsNull()),
      "breaking: no longer has ignoreCase()",
    ],
    [text.equivalent(lower), text, "breaking: no longer has an equivalence function"],
    [
      text.equivalent(lower),
      text.equivalent(ignoreCase()),
      "unchecked: has ignoreCase() in place of an equivalence function",
    ],
    [text, text.equivalent(ignoreCase()), "compatible: now has ignoreCase()"],
    [
      text.unreadable("x"),
      text,
      "unchecked: no longer has x unreadable, and only a refresh can show that read returns it",
    ],
    [
      text.unreadable("x"),
      undefined,
      "state: cannot be read back, so removing or renaming it loses its value",
    ],
    [
      undefined,
      s.string().defaultFromProvider("zone"),
      "breaking: is new, and required unless the provider block sets zone",
    ],
    [
      keyed({ key: "k" }),
      keyed(),
      "replace: no longer has a key, which may replace existing objects",
    ],
  ])("%#: $2", async (from, to, found) => {
    expect(await compare(holding(from), holding(to))).toEqual([found.replace(": ", `: ${place} `)]);
  });

  test("an equivalence that sees siblings counts as its target's", async () => {
    const pair = s.object({ host: forced(s.string()), zone: s.string() });
    const rule = normalizeWithSiblings("host", ["zone"], ({ host }) => host);
    expect(await compare(holding(pair.equivalent(rule)), holding(pair))).toEqual([
      `replace: ${place}.host no longer has an equivalence function, which may replace existing objects`,
      `unchecked: what its code plans (an equivalence of ${place}.host)`,
    ]);
  });

  test("a renamed argument is compared with what it was", async () => {
    const as = (b) => thing(wrap({ name: text, b: b.formerly("a") }));
    const fixed = (value) => forced(s.string().default(value));
    const secret = forced(s.string().unreadable());
    for (const same of [fixed("x"), secret, text])
      expect(await compare(holding(same), as(same))).toEqual([]);
    expect(await compare(holding(fixed("x")), as(fixed("y")))).toEqual([
      `replace: ${place} changed its default from "x" to "y", which would replace existing objects`,
    ]);
    expect(await compare(holding(text), as(s.string()))).toEqual([
      `breaking: ${place} is now required`,
    ]);
    expect(await compare(as(secret), thing(wrap({ name: text, b: secret })))).toEqual([]);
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

test("a merged map replaces where a change does, and its sources are compared", async () => {
  const tags = s.map(s.string()).optional();
  const all = (sibling) => s.map(s.string()).mergedFrom(sibling, { provider: "labels" });
  const [plain, merged] = [
    { tags, more: tags },
    { tags, more: tags, all: all("tags") },
  ];
  expect(await compare(thing(plain), thing(merged))).toEqual([]);
  const fixed = { update: undefined };
  expect(await compare(thing(plain, fixed), thing(merged, fixed))).toEqual([
    "replace: all is new and merged from the provider's map, which may replace existing objects",
  ]);
  expect(await compare(thing(merged), thing({ ...plain, all: all("more") }))).toEqual([
    `breaking: all is now merged from more and the provider's labels (by default {"team":"a"})`,
  ]);
});

test("the provider's own default and variables reach the resources that take them", async () => {
  const release = (region) => {
    const acme = defineProvider({ name: "acme", schema: { region } });
    const schema = { a: forced(s.string().defaultFromProvider("region")) };
    return snapshotOf(acme, [acme.resource("thing", { schema, ...handlers })]);
  };
  const last = await release(s.string().default("eu").fromEnv("REGION"));
  const changes = compareBehavior(last, await release(s.string().default("us")));
  expect(changes.map(({ impact, path, change }) => [impact, path, change])).toEqual([
    ["breaking", "region", "is no longer read from REGION"],
    ["replace", "a", expect.stringMatching(/"eu".*"us".*may replace/)],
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
  const reset = text.computed().sensitive().plan(resetTo("hunter2"));
  const snapshot = await snapshotOf(provider, [thing({ secret, outer, reset })]);
  expect(JSON.stringify(snapshot)).not.toContain("hunter2");
});
