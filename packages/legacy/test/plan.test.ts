import { unknown } from "@planwright/provider";
import { describe, expect, test } from "vitest";
import { customdiff, hashString } from "../src/index.ts";
import { blocks, computed, int, managed, string } from "./harness.ts";

const forced = { ...string, forceNew: true };
const caseless = (_key, old, next) => old.toLowerCase() === next.toLowerCase();
const strings = (type, options) => ({ type, optional: true, elem: { type: "string" }, ...options });

async function planFrom(schema, state, config, options) {
  const thing = await managed(schema, options);
  await thing.upgrade({ state: { id: "1", ...state } });
  return thing.plan(config);
}

describe("nothing is planned", () => {
  test.each([
    { name: "for a stored zero", a: { ...int, forceNew: true }, prior: 0, config: null },
    { name: "for a configured zero", a: { ...int, forceNew: true }, prior: null, config: 0 },
    { name: "for an empty list", a: strings("list"), prior: null, config: [] },
    {
      name: "for zeros in a block",
      a: blocks("set", { x: string, y: int }),
      prior: [{ x: "k", y: 0 }],
      config: [{ x: "k" }],
    },
    { name: "for a default", a: { ...string, default: "d" }, prior: "d", config: null },
    {
      name: "for an unset computed block",
      a: blocks("list", { x: string }, { computed: true }),
      prior: [{ x: "k" }],
      config: [],
    },
    {
      name: "for an empty computed string",
      a: { ...string, computed: true },
      prior: "k",
      config: "",
    },
    {
      name: "for a suppressed change",
      a: { ...forced, diffSuppressFunc: caseless },
      prior: "k",
      config: "K",
    },
    {
      name: "for the result of stateFunc",
      a: { ...string, stateFunc: (it) => `${it}!` },
      prior: "k!",
      config: "k",
    },
    {
      name: "for the same hashes",
      a: strings("set", { set: (it) => hashString(it.toLowerCase()) }),
      prior: ["k"],
      config: ["K"],
    },
    { name: "for a write-only value", a: { ...string, writeOnly: true }, prior: null, config: "k" },
  ])("$name", async ({ a, prior, config }) => {
    expect((await planFrom({ a }, { a: prior }, { a: config })).action).toBe("no-op");
  });

  test("for timeouts alone", async () => {
    const plan = await planFrom(
      { a: string },
      {},
      { timeouts: { create: "1m" } },
      { timeouts: { create: "1s" } },
    );
    expect(plan.action).toBe("no-op");
  });
});

describe("forceNew", () => {
  test.each([
    { name: "fires on an unknown", a: forced, prior: "k", config: unknown(), paths: ["a"] },
    {
      name: "covers a list's primitives",
      a: strings("list", { forceNew: true }),
      prior: ["k"],
      config: ["l"],
      paths: ["a"],
    },
    {
      name: "leaves a block's fields alone",
      a: blocks("list", { x: string }, { forceNew: true }),
      prior: [{ x: "k" }],
      config: [{ x: "l" }],
      paths: [],
    },
    {
      name: "names a listed block's field",
      a: blocks("list", { x: forced }),
      prior: [{ x: "k" }],
      config: [{ x: "l" }],
      paths: ["a[0].x"],
    },
    {
      name: "fires for the unchanged field of a changed element",
      a: blocks("set", { x: forced, y: int }),
      prior: [{ x: "k", y: 1 }],
      config: [{ x: "k", y: 2 }],
      paths: ["a"],
    },
    {
      name: "names a labelled block's field",
      a: blocks("map", { x: forced }),
      prior: { "y.z": { x: "k" } },
      config: { "y.z": { x: "l" } },
      paths: ['a["y.z"].x'],
    },
  ])("$name", async ({ a, prior, config, paths }) => {
    const plan = await planFrom({ a }, { a: prior }, { a: config });
    expect([plan.action, plan.replacePaths]).toEqual([paths.length ? "replace" : "update", paths]);
  });
});

test("a computed value is unknown on create, and kept on update", async () => {
  const schema = { a: string, b: computed };
  expect((await (await managed(schema)).plan({})).unknown).toEqual(["b", "id"]);
  expect((await planFrom(schema, { b: "k" }, { a: "x" })).planned).toEqual({
    id: "1",
    a: "x",
    b: "k",
  });
});

test("diffSuppressFunc gets each flat key below it, as text", async () => {
  const seen = [];
  const diffSuppressFunc = (key, old, next, d) =>
    void seen.push([key, old, next, d.get("b")].join());
  const a = blocks("list", { on: { type: "bool", optional: true } }, { diffSuppressFunc });
  await planFrom({ a, b: string }, {}, { a: [{ on: true }], b: "sibling" });
  expect(seen).toEqual(["a.#,0,1,sibling", "a.0.on,,true,sibling"]);
});

test.each([
  { name: "an optional and computed field", field: { ...int, computed: true } },
  { name: "a suppressor", field: { ...int, diffSuppressFunc: (_key, _old, next) => next === "0" } },
])("an edited set of blocks with $name gains no element", async ({ field }) => {
  const plan = await planFrom(
    { a: blocks("set", { x: field }) },
    { a: [{ x: 1 }] },
    { a: [{ x: 2 }] },
  );
  expect(plan.planned.a).toEqual([{ x: 2 }]);
});

test("a labelled block with nothing set can be renamed", async () => {
  const plan = await planFrom({ a: blocks("map", { x: int }) }, { a: { k: {} } }, { a: { l: {} } });
  expect(Object.keys(plan.planned.a)).toEqual(["l"]);
});

test("the second plan fits the first when a set has one unknown element", async () => {
  const thing = await managed({ a: blocks("set", { x: string, note: computed }) });
  await thing.apply({ a: [{ x: "k" }] });
  const state = await thing.apply(
    { a: [{ x: "k" }, { x: "l" }] },
    { plannedWith: { a: [{ x: "k" }, { x: unknown() }] } },
  );
  expect(state.a.map(({ x }) => x).sort()).toEqual(["k", "l"]);
});

describe("customizeDiff", () => {
  const schema = { a: int, b: computed, c: { ...string, computed: true } };
  const plan = (customizeDiff, config = { a: 2 }) =>
    planFrom(schema, { a: 1, b: "k", c: "k" }, config, { customizeDiff });

  test("runs with no change, and gets meta", async () => {
    const { action, planned } = await plan((_ctx, d, meta) => d.setNew("b", meta.region), { a: 1 });
    expect([action, planned.b]).toEqual(["update", "north"]);
  });

  test("marks a value unknown, and the plan explains it", async () => {
    const { explanation } = await plan(customdiff.computedIf("b", (_ctx, d) => d.hasChange("a")));
    expect(explanation).toEqual([
      { path: "b", outcome: "unknown", reason: expect.stringContaining("customizeDiff") },
    ]);
  });

  test("clears a change", async () => {
    expect((await plan((_ctx, d) => d.clear("c"), { a: 1, c: "l" })).action).toBe("no-op");
  });

  test("reads what is unknown and what has changed", async () => {
    let seen = [];
    const look = (_ctx, d) => {
      seen = [d.newValueKnown("a"), d.get("a"), d.newValueKnown("c"), d.getChangedKeysPrefix("")];
    };
    await plan(look, { a: unknown() });
    expect(seen).toEqual([false, 0, true, ["a"]]);
  });

  test("replaces on a condition", async () => {
    const shrinks = customdiff.forceNewIfChange("a", (_ctx, old, next) => next < old);
    expect((await plan(shrinks, { a: 2 })).action).toBe("update");
    expect((await plan(shrinks, { a: -1 })).replacePaths).toEqual(["a"]);
  });

  test.each([
    { edit: (d) => d.setNew("a", 1), says: "works only on computed keys" },
    { edit: (d) => d.setNew("b", 1), says: "expected a string" },
    { edit: (d) => d.setNewComputed("z"), says: "z is not a key" },
    { edit: (d) => d.forceNew("b"), says: "b has no change" },
  ])("fails: $says", async ({ edit, says }) => {
    await expect(plan((_ctx, d) => edit(d))).rejects.toThrow(says);
  });

  test("all reports every error, and sequence the first", async () => {
    const fails = (word) =>
      customdiff.validateValue("a", (_ctx, a) => Promise.reject(new Error(word + a)));
    await expect(plan(customdiff.all(fails("x"), fails("y")))).rejects.toThrow("x2\ny2");
    await expect(plan(customdiff.sequence(fails("x"), fails("y")))).rejects.not.toThrow("y2");
  });
});

test("a large set is hashed a fixed number of times for each element", async () => {
  const hashesFor = async (size) => {
    let hashes = 0;
    const set = ({ x }) => {
      hashes++;
      return x;
    };
    const rules = Array.from({ length: size }, (_, x) => ({ x }));
    const schema = { a: blocks("set", { x: int, note: computed }, { set }) };
    const plan = await planFrom(schema, { a: rules }, { a: [...rules.slice(1), { x: size }] });
    expect(plan.planned.a).toHaveLength(size);
    return hashes;
  };
  expect(await hashesFor(2000)).toBe(100 * (await hashesFor(20)));
});

test.each(["list", "set"])(
  "a %s loses its elements although its count is suppressed",
  async (type) => {
    const diffSuppressFunc = (key) => key.endsWith(".#");
    const a = { type, optional: true, elem: { type: "bool" }, diffSuppressFunc };
    expect((await planFrom({ a }, { a: [true] }, {})).planned.a).toEqual([]);
  },
);
