import { decimal, sleep } from "@planwright/provider";
import { createService } from "@planwright/provider/internal";
import { decodeMsgpack, encodeMsgpack, valueFromJson } from "@planwright/types";
import { describe, expect, test, vi } from "vitest";
import { impliedType } from "../src/index.ts";
import { blocks, computed, define, int, managed, provider, string } from "./harness.ts";

/** What `look` finds in the update from one configuration to another. */
async function inUpdate(schema, first, second, look) {
  let found = null;
  const update = (d) => {
    found = look(d);
  };
  const thing = await managed(schema, { update });
  await thing.apply(first);
  await thing.apply(second);
  return found;
}

describe("ResourceData", () => {
  test("reads a removed block as zeros, and sees the change inside it", async () => {
    const look = (d) => [d.get("a"), d.get("a.#"), d.getChange("a.0.x"), d.hasChangesExcept("a")];
    const found = await inUpdate(
      { a: blocks("list", { x: int }), b: string },
      { a: [{ x: 5 }] },
      {},
      look,
    );
    expect(found).toEqual([[], 0, [5, 0], false]);
  });

  test("tells zero from unset only in getOkExists, and reads an empty block as null", async () => {
    const look = (d) => [
      d.getOk("a"),
      d.getOkExists("a"),
      d.getOkExists("b"),
      d.get("c"),
      d.get("typo"),
    ];
    const found = await inUpdate(
      { a: int, b: int, c: blocks("list", { x: int }) },
      {},
      { a: 0, c: [{}] },
      look,
    );
    expect(found).toEqual([[0, false], [0, true], [0, false], [null], undefined]);
  });

  test("get sees a set, and hasChange does not", async () => {
    const look = (d) => [d.set("b", "set"), d.get("b"), d.hasChange("b"), d.isNewResource()];
    const found = await inUpdate({ a: int, b: computed }, {}, { a: 1 }, look);
    expect(found).toEqual([undefined, "set", false, false]);
  });

  test("gives each element as it was before stateFunc, and saves the result", async () => {
    let seen = [];
    const elem = { type: "string", stateFunc: (it) => it.toLowerCase() };
    const create = (d) => {
      seen = [d.get("a"), d.get("b").list()];
      d.setId("1");
    };
    const thing = await managed(
      { a: { type: "list", optional: true, elem }, b: { type: "set", optional: true, elem } },
      { create },
    );
    expect(await thing.apply({ a: ["K", "k"], b: ["L"] })).toMatchObject({
      a: ["k", "k"],
      b: ["l"],
    });
    expect(seen).toEqual([["K", "k"], ["L"]]);
  });

  test("returns the error of a bad set, and throws it under TF_ACC", async ({ onTestFinished }) => {
    const schema = { a: int, b: blocks("list", { x: int }) };
    const look = (d) => [d.set("a", "1"), d.set("b.0.x", 1), d.set("b", [{ y: 1 }])].map(String);
    expect(await inUpdate(schema, {}, { a: 1 }, look)).toEqual([
      expect.stringContaining("a: expected a number"),
      expect.stringContaining("only a whole top-level field"),
      expect.stringContaining('b[0]: the block has no field "y"'),
    ]);
    vi.stubEnv("TF_ACC", "1");
    onTestFinished(() => vi.unstubAllEnvs());
    await expect(inUpdate(schema, {}, { a: 1 }, look)).rejects.toThrow("expected a number");
  });
});

describe("a failure", () => {
  const failing = (before) => (d) => {
    before(d);
    throw new Error("refused");
  };

  test.each([
    { name: "saves the prior state and what was set", before: () => {}, saved: { a: 1, b: "set" } },
    {
      name: "saves the prior state if partial",
      before: (d) => d.partial(true),
      saved: { a: 1, b: null },
    },
    {
      name: "saves what setPartial spares",
      before(d) {
        d.partial(true);
        d.setPartial("a");
      },
      saved: { a: 2, b: null },
    },
  ])("in update $name", async ({ before, saved }) => {
    const update = failing((d) => d.set("b", "set") ?? before(d));
    const thing = await managed({ a: int, b: computed }, { update });
    await thing.apply({ a: 1 });
    await expect(thing.apply({ a: 2 })).rejects.toThrow("refused");
    expect(thing.state).toEqual({ id: "1", ...saved });
  });

  test.each([
    { name: "throws", update: failing(() => {}) },
    { name: "goes partial", update: failing((d) => d.partial(true)) },
    { name: "returns an error", update: () => [{ severity: "error", summary: "refused" }] },
  ])("in an update that $name is tried again, at any depth", async ({ update }) => {
    const schema = {
      password: string,
      users: blocks("list", { password: string }),
      keys: blocks("set", { secret: string }),
      tags: { type: "map", optional: true },
    };
    const config = (it) => ({ password: it, users: [{ password: it }], keys: [{ secret: it }] });
    const thing = await managed(schema, { update });
    const before = await thing.apply(config("old"));
    const edited = { ...config("new"), tags: { a: "b" } };
    await expect(thing.apply(edited)).rejects.toThrow("refused");
    expect(thing.state).toEqual(before);
    expect((await thing.plan(edited)).action).toBe("update");
  });

  test.each([
    { id: "", state: null },
    { id: "1", state: { id: "1", a: 1 } },
  ])("in create with the id $id saves $state", async ({ id, state }) => {
    const thing = await managed({ a: int }, { create: failing((d) => d.setId(id)) });
    await expect(thing.apply({ a: 1 })).rejects.toThrow("refused");
    expect(thing.state).toEqual(state);
  });

  test("that delete returns as a diagnostic keeps the object", async () => {
    const thing = await managed(
      { a: int },
      { delete: () => [{ severity: "error", summary: "in use" }] },
    );
    await thing.apply({});
    await expect(thing.destroy()).rejects.toThrow("in use");
    expect(thing.state.id).toBe("1");
  });

  test("is reported when create sets no id", async () => {
    await expect((await managed({ a: int }, { create() {} })).apply({})).rejects.toThrow(
      "d.setId()",
    );
  });
});

describe("read", () => {
  test.each([
    { name: "an empty id", options: { read: (d) => d.setId("") } },
    { name: "exists", options: { exists: () => false } },
  ])("drops the object by $name", async ({ options }) => {
    const thing = await managed({ a: int }, options);
    await thing.upgrade({ state: { id: "1" } });
    expect(await thing.refresh()).toBeNull();
  });

  test("keeps a spelling only under diffSuppressOnRefresh", async () => {
    const lax = { ...string, diffSuppressFunc: () => true };
    const read = (d) => d.set("a", "K") ?? d.set("b", "K");
    const thing = await managed({ a: lax, b: { ...lax, diffSuppressOnRefresh: true } }, { read });
    await thing.upgrade({ state: { id: "1", a: "k", b: "k" } });
    expect(await thing.refresh()).toEqual({ id: "1", a: "K", b: "k" });
  });

  test("follows an importer, which applies no defaults", async () => {
    const state = (d) => d.set("a", d.id().split("/")[0]) ?? d.setId(d.id().split("/")[1]);
    const thing = await managed({ a: string, b: { ...int, default: 1 } }, { importer: { state } });
    expect(await thing.import("zone/7")).toEqual({ id: "7", a: "zone", b: null });
  });
});

describe("timeouts", () => {
  test("only a …Context handler has a deadline", async () => {
    const slow = (milliseconds) => async (ctx, d) => {
      d.setId("1");
      await sleep(milliseconds, ctx);
    };
    const config = { timeouts: { create: "1ms" } };
    const options = { create: undefined, timeouts: { create: "1h" } };
    const free = await managed({ a: int }, { ...options, createWithoutTimeout: slow(20) });
    expect((await free.apply(config)).id).toBe("1");
    const bound = await managed({ a: int }, { ...options, createContext: slow(600_000) });
    await expect(bound.apply(config)).rejects.toThrow("Timed out");
    expect(bound.tainted).toBe(true);
  });

  test("a bad duration is refused at its path", async () => {
    const thing = await managed({ a: int }, { timeouts: { create: "1h" } });
    await expect(thing.plan({ timeouts: { create: "soon" } })).rejects.toThrow(
      "at timeouts.create",
    );
  });
});

describe("on the wire", () => {
  const context = { signal: new AbortController().signal };

  function wired(schema, options) {
    const { service } = createService(provider, [define(schema, options)]);
    const type = impliedType({ schema, timeouts: options.timeouts });
    const encode = (json) => ({ msgpack: encodeMsgpack(valueFromJson(json, type), type) });
    const call = async (name, request) => {
      await service.configureProvider({}, context);
      return service[name]({ typeName: "test_thing", ...request }, context);
    };
    return { encode, call, decode: ({ msgpack }) => decodeMsgpack(msgpack, type).entries };
  }

  test("private data is what Go writes, and read uses what is stored", async () => {
    let allowed = 0;
    const read = (d) => {
      allowed = d.timeout("read");
    };
    const { encode, call } = wired(
      { a: int },
      { read, schemaVersion: 2, timeouts: { create: "30s", default: "10m" } },
    );
    const config = encode({ timeouts: { default: "1m" } });
    const plan = await call("planResourceChange", { config, priorPrivate: Buffer.from("null") });
    const applied = await call("applyResourceChange", { config, ...plan });
    expect([plan.legacyTypeSystem, applied.legacyTypeSystem]).toEqual([true, true]);
    expect(JSON.parse(Buffer.from(applied.private))).toEqual({
      "e2bfb730-ecaa-11e6-8f88-34363bc7c4c0": {
        create: 3e10,
        read: 6e10,
        update: 6e10,
        delete: 6e10,
        default: 6e10,
      },
      schema_version: "2",
    });
    await call("readResource", { currentState: applied.newState, private: applied.private });
    expect(allowed).toBe(60_000);
  });

  test("no number is rounded", async () => {
    const big = decimal("9007199254740993");
    const third = decimal("0.33333333333333333333333333");
    const schema = {
      passed: int,
      held: { ...int, bigint: true },
      ratio: { type: "float", optional: true },
    };
    const read = (d) => d.set("held", d.get("held") + 0n) ?? d.set("ratio", d.get("ratio"));
    const { encode, decode, call } = wired(schema, { read, create: (d) => d.get("passed") });
    const state = { id: "1", passed: big, held: big, ratio: third };
    const { newState } = await call("readResource", { currentState: encode(state) });
    expect(decode(newState)).toEqual(state);

    const config = encode({ passed: big });
    expect((await call("validateResourceConfig", { config })).diagnostics).toEqual([]);
    const { diagnostics } = await call("applyResourceChange", { config, plannedState: config });
    expect(diagnostics[0].summary).toMatch(/At passed: .*bigint: true/);
  });
});
