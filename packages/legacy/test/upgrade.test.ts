import { s } from "@planwright/provider";
import { testProvider } from "@planwright/testing";
import { describe, expect, test } from "vitest";
import { fromLegacy, impliedType } from "../src/index.ts";
import { blocks, int, managed, provider, string } from "./harness.ts";

describe("upgrades", () => {
  const append = (version) => ({
    version,
    type: impliedType({ schema: { trail: string, [`only${version}`]: int } }),
    upgrade: (_ctx, state) => ({
      ...state,
      trail: `${state.trail}${version}:${state[`only${version}`]} `,
    }),
  });
  const options = {
    schemaVersion: 3,
    migrateState: (version, { id, attributes }) => ({
      id: `${id}!`,
      attributes: { ...attributes, trail: `m${version} ` },
    }),
    stateUpgraders: [append(1), append(2)],
  };
  const flatmap = { id: "1", trail: "", only1: "7", only2: "8" };

  test.each([
    { saved: { version: 0, flatmap }, id: "1!", trail: "m0 1:7 2:undefined " },
    { saved: { version: 2, flatmap }, id: "1", trail: "2:8 " },
    { saved: { version: 3, flatmap }, id: "1", trail: "" },
    { saved: { version: 1, state: flatmap }, id: "1", trail: "1:7 2:8 " },
  ])("from version $saved.version give $trail", async ({ saved, id, trail }) => {
    const thing = await managed({ trail: string, rule: blocks("set", { x: int }) }, options);
    expect(await thing.upgrade(saved)).toEqual({ id, trail, rule: [] });
  });

  test.each([
    { at: "the top", edit: ({ a, ...rest }) => ({ ...rest, aa: a }), key: '"aa"' },
    {
      at: "a block",
      edit: (state) => ({ ...state, rule: state.rule.map(({ a }) => ({ aa: a })) }),
      key: '"aa" in rule[0]',
    },
  ])("a misspelt key at $at is an error", async ({ edit, key }) => {
    const thing = await managed(
      { a: string, rule: blocks("list", { a: string }) },
      { schemaVersion: 1, stateUpgraders: [{ ...append(0), upgrade: (_, old) => edit(old) }] },
    );
    const state = { id: "1", a: "x", rule: [{ a: "y" }] };
    await expect(thing.upgrade({ state })).rejects.toThrow(`returned the key ${key}`);
  });

  test("an upgrader that returns nothing loses no state", async () => {
    const thing = await managed(
      { a: string },
      { schemaVersion: 1, stateUpgraders: [{ ...append(0), upgrade() {} }] },
    );
    await expect(thing.upgrade({ state: { id: "1" } })).rejects.toThrow("must return the state");
  });
});

describe("fromLegacy", () => {
  const schema = {
    size: int,
    kept: { ...int, default: 5 },
    one: blocks(
      "list",
      { note: string, inner: blocks("set", { x: int }, { maxItems: 1 }) },
      { maxItems: 1 },
    ),
    still_listed: blocks("list", { note: string }, { maxItems: 1 }),
  };
  const optional = s.string().optional();

  async function take(options, saved) {
    const native = provider.resource("native", {
      schema: {
        id: s.string().computed(),
        size: s.number().optional(),
        kept: s.bigint().optional(),
        title: optional,
        one: s.object({ note: optional, inner: s.object({ x: s.int() }).optional() }).optional(),
        still_listed: s.list(s.block({ note: optional })),
      },
      moves: [{ type: "test_old", convert: fromLegacy({ schema, ...options }) }],
      create() {},
      read() {},
      delete() {},
    });
    return (await testProvider(provider, [native]))
      .resource(native)
      .move({ type: "test_old", ...saved });
  }

  const state = {
    id: "1",
    size: 0,
    kept: 0,
    one: [{ note: "", inner: [] }],
    still_listed: [{ note: "" }],
  };

  test("follows the new schema, and keeps zeros unless told", async () => {
    expect(await take({}, { state })).toMatchObject({
      size: 0,
      one: { note: "", inner: null },
      still_listed: [{ note: "" }],
    });
  });

  test("nulls the zeros that are named", async () => {
    expect(await take({ nullIfZero: ["one.note"] }, { state })).toMatchObject({
      size: 0,
      one: { note: null },
    });
  });

  test("nulls every plain optional zero, but no block list and no default", async () => {
    const taken = await take({ nullIfZero: true }, { state: { ...state, still_listed: [] } });
    expect(taken).toMatchObject({ size: null, kept: 0n, one: { note: null }, still_listed: [] });
  });

  test("opens flatmap, and lets the author edit the result", async () => {
    const flatmap = {
      id: "1",
      kept: "9007199254740993",
      "one.#": "1",
      "one.0.inner.#": "1",
      "one.0.inner.42.x": "3",
    };
    const convert = (it) => ({ ...it, title: `x is ${it.one.inner.x + 1}` });
    expect(await take({ convert }, { flatmap })).toMatchObject({
      kept: 9007199254740993n,
      title: "x is 4",
    });
  });

  test("refuses to drop a second block", async () => {
    await expect(take({}, { state: { id: "1", one: [{}, {}] } })).rejects.toThrow(/one.*2 blocks/);
  });
});
