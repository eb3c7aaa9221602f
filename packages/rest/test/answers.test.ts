import { describe, expect, test } from "vitest";
import { setUp } from "./support.ts";
import { required, string, strings, thing } from "./things.ts";

const map = { type: "map", element: string };
const dynamic = { type: "dynamic" };
const showing = (value) => ({ show: (object) => ({ ...object, v: value(object.v) }) });

describe("the API's answer", () => {
  test.each([
    { habit: "letter case and edge punctuation", sent: "#FF0000", shown: "ff0000" },
    {
      habit: "an instant in UTC",
      sent: "2030-01-02T03:00:00+02:00",
      shown: "2030-01-02T01:00:00Z",
    },
    { habit: "a duration in seconds", sent: "1h", shown: 3600 },
    { habit: "a duration in full", sent: "90m", shown: "1h30m0s" },
    { habit: "the same JSON", sent: '{ "b": 1, "a": 2 }', shown: '{"a":2,"b":1}' },
    { habit: "a number as text", type: { type: "int" }, sent: 7, shown: "7" },
    { habit: "another order", type: strings, sent: ["a", "b"], shown: ["b", "a"] },
    { habit: "added elements", type: strings, sent: ["a"], shown: ["a1", "a", "a2"] },
    {
      habit: "added members",
      type: dynamic,
      sent: { a: [{ b: 1 }] },
      shown: { a: [{ b: 1, id: 2 }], c: 3 },
    },
    {
      habit: "a member that never returns",
      type: map,
      sent: { a: "1", b: "2" },
      shown: { a: "1" },
    },
    {
      habit: "a password as a hash",
      type: dynamic,
      sent: { password: "p" },
      shown: { password: "$2b$x" },
    },
    { habit: "a mask", sent: "hush", shown: "***" },
    { habit: "absence", sent: "x", shown: undefined },
  ])(
    "may have $habit, and a change to it is still drift",
    async ({ type = string, sent, shown }) => {
      let answer = shown;
      const { it } = await setUp(
        thing({ v: type }),
        showing(() => answer),
      );
      expect((await it.apply({ name: "a", v: sent })).v).toEqual(sent);
      answer = {
        string: "other",
        int: 8,
        list: ["z"],
        map: { a: "9" },
        dynamic: { a: 9, password: 9 },
      }[type.type];
      await it.refresh();
      expect((await it.plan({ name: "a", v: sent })).action).toBe("update");
    },
  );

  test.each([
    { sent: "write", shown: "none" },
    { sent: "-5", shown: "5" },
    { sent: "1h", shown: 60 },
    { type: { type: "int" }, sent: 1, shown: 1000 },
    { type: strings, sent: ["a", "b"], shown: ["a"] },
  ])(
    "$shown for $sent is an error that names the remedy, and the object is saved",
    async ({ type = string, sent, shown }) => {
      const { it } = await setUp(
        thing({ v: type }),
        showing(() => shown),
      );
      await expect(it.apply({ name: "a", v: sent })).rejects.toThrow(
        /did not apply v.*respelled: true/s,
      );
      expect(it.state.id).toBe(1);
    },
  );

  test("a respelled attribute takes any answer, as long as it moves", async () => {
    let answer = (value) => `<${value.length}>`;
    const { it } = await setUp(
      thing({ v: { ...string, respelled: true } }),
      showing((value) => answer(value)),
    );
    await it.apply({ name: "a", v: "one" });
    await it.apply({ name: "a", v: "three" });
    answer = () => "<5>";
    await expect(it.apply({ name: "a", v: "eleven" })).rejects.toThrow("did not apply v");
  });

  test("an update that had no effect is an error, and is planned again", async () => {
    const store = (object, old) => ({ ...object, v: old?.v ?? object.v, l: old?.l ?? object.l });
    const { it } = await setUp(thing({ v: string, l: strings }), { store });
    const config = { name: "a", v: "x", l: ["a", "b"] };
    await it.apply(config);
    for (const change of [{ v: "y" }, { l: ["a"] }, { v: undefined, l: ["a", "b", "c"] }]) {
      await expect(it.apply({ ...config, ...change })).rejects.toThrow("did not apply");
      await it.refresh();
      expect((await it.plan({ ...config, ...change })).action).toBe("update");
    }
  });

  test.each([
    { drift: "letter case", type: string, sent: "a", now: "A" },
    { drift: "an added element", type: strings, sent: ["a"], now: ["a", "b"] },
    { drift: "a lost key", type: map, sent: { a: "1", b: "2" }, now: { a: "1" } },
    { drift: "a lost value", type: string, sent: "a", now: undefined },
  ])("drift that looks like a respelling is repaired: $drift", async ({ type, sent, now }) => {
    const { it, api } = await setUp(thing({ v: type }));
    await it.apply({ name: "a", v: sent });
    api.only().v = now;
    await it.refresh();
    await it.apply({ name: "a", v: sent });
    expect(api.only().v).toEqual(sent);
  });

  test("scalars in changing order, and keys that the user did not write, are no drift", async () => {
    const { it, api } = await setUp(thing({ l: strings, m: map }));
    const config = { name: "a", l: ["a", "b"], m: { a: "1" } };
    await it.apply(config);
    Object.assign(api.only(), { l: ["b", "a"], m: { a: "1", theirs: "2" } });
    expect(await it.refresh()).toMatchObject(config);
    expect((await it.plan(config)).action).toBe("no-op");
  });

  test("a write that shows late is waited for", async () => {
    let reads = 0;
    const GET = ({ old }) =>
      ++reads === 1 ? [404] : reads === 2 ? [200, { ...old, name: "stale" }] : undefined;
    const { it } = await setUp(thing({}, { settle: "30s", update: undefined }), { GET });
    expect((await it.apply({ name: "a" })).name).toBe("a");
  });
});

describe("nested values", () => {
  const origin = {
    type: "object",
    attributes: { host: required, port: { type: "int" }, id: { ...string, mode: "computed" } },
  };

  test("each element gets its own computed members, whatever the API's order", async () => {
    const store = (object) => ({
      ...object,
      o: object.o.map((each) => ({ port: 443, ...each, id: `id-${each.host}` })).reverse(),
    });
    const { it } = await setUp(thing({ o: { type: "list", element: origin } }), { store });
    expect((await it.apply({ name: "a", o: [{ host: "a" }, { host: "b", port: 1 }] })).o).toEqual([
      { host: "a", port: null, id: "id-a" },
      { host: "b", port: 1, id: "id-b" },
    ]);
  });

  test.each([
    { shows: "all of it", o: { host: "h", port: 1, id: "x" } },
    { shows: "null", o: null },
    { shows: "no required member", o: { port: 1, id: "x" } },
  ])("an unset object, of which the API shows $shows, lasts through an update", async ({ o }) => {
    const rest = { update: { request: "PATCH /things/{id}", fields: ["name"] } };
    const { it } = await setUp(thing({ o: origin }, rest), { defaults: { o } });
    const expected = o && { host: null, ...o };
    expect((await it.apply({ name: "a" })).o).toEqual(expected);
    expect(await it.apply({ name: "b" })).toMatchObject({ name: "b", o: expected });
  });

  test("a union has an object for each variant, of which one is set", async () => {
    const variant = (kind, attributes) => ({ type: "object", variant: { kind }, attributes });
    const pet = {
      type: "object",
      attributes: { cat: variant("Cat", { lives: { type: "int" } }), dog: variant("Dog", {}) },
    };
    const { it, api, another } = await setUp(thing({ pet }));
    await it.apply({ name: "a", pet: { cat: { lives: 9 } } });
    expect(api.only().pet).toEqual({ kind: "Cat", lives: 9 });
    api.only().pet = { kind: "Dog" };
    expect((await it.refresh()).pet).toEqual({ cat: null, dog: {} });
    expect((await another().import("1")).pet).toEqual({ cat: null, dog: {} });
    await expect(it.plan({ name: "a", pet: { cat: {}, dog: {} } })).rejects.toThrow(/one of/i);
  });

  test("wire names, references that come back embedded, and codecs", async () => {
    const attributes = {
      display_name: string,
      labels: { type: "list", element: { type: "int", readAs: "id" } },
      size: {
        type: "int",
        wire: "spec.size",
        encode: (n) => `${n}G`,
        decode: (text) => Number.parseInt(text, 10),
      },
    };
    const show = (object) => ({ ...object, labels: object.labels.map((id) => ({ id })) });
    const { it, api, another } = await setUp(thing(attributes, { names: "camelCase" }), { show });
    const state = await it.apply({ name: "a", display_name: "A", labels: [4], size: 2 });
    expect(api.bodies("POST")).toEqual([
      { name: "a", displayName: "A", labels: [4], spec: { size: "2G" } },
    ]);
    expect(await another().import("1")).toEqual(state);
  });
});

describe("secrets", () => {
  const token = { ...string, mode: "computed" };

  test("one that only a write's reply has is kept, and one that an update issues again is planned unknown", async () => {
    let issued = 0;
    const show = (object, method) => ({
      ...object,
      token: method === "GET" ? "" : `token-${++issued}`,
    });
    for (const rules of [{}, { unreadable: true }]) {
      const { it } = await setUp(thing({ token: { ...token, ...rules } }), { show });
      expect((await it.apply({ name: "a" })).token).toBe(`token-${issued}`);
      expect((await it.plan({ name: "b" })).unknown).toEqual(["token"]);
      expect((await it.apply({ name: "b" })).token).toBe(`token-${issued}`);
    }
    expect(issued).toBe(4);
  });

  test("one survives a failed read after the create", async () => {
    const habits = { show: (object) => ({ ...object, token: "once-only" }), GET: () => [500] };
    const { it } = await setUp(thing({ token }), habits);
    await expect(it.apply({ name: "a" })).rejects.toThrow("status 500");
    expect(it.state).toMatchObject({ id: 1, token: "once-only" });
  });

  test("a secret-like name is sensitive, and private data holds no secret", async () => {
    let memory = {};
    const read = ({ privateData }, stock) =>
      stock().finally(() => (memory = privateData.get("planwright:rest")));
    const habits = {
      defaults: { api_key: "hush-filled" },
      PATCH: ({ body }) => [400, { message: `Bad ${body.password}` }],
    };
    const { it } = await setUp(thing({ password: string, api_key: string }), habits, {
      handlers: { read },
    });
    await it.apply({ name: "a", password: "hush-given" });
    expect(memory.attributes.password.answer).toHaveLength(22);
    expect(JSON.stringify(memory)).not.toContain("hush");
    await expect(it.apply({ name: "a", password: "hush-other" })).rejects.toThrow(
      "Bad (sensitive value)",
    );
  });
});
