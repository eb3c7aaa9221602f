import { describe, expect, test } from "vitest";
import { setUp } from "./support.ts";
import { required, string, strings, thing } from "./things.ts";

const patch = (rest) => ({ update: { request: "PATCH /things/{id}", ...rest } });

describe("the update's body", () => {
  test("has what is configured, what is required and what has left its default, and no create-only field", async () => {
    const attributes = {
      same: string,
      unset: string,
      fixed: string,
      usual: string,
      theirs: string,
      needed: string,
      raw: { ...string, sendBack: false },
    };
    const update = patch({
      fields: ["name", "same", "usual", "theirs", "needed", "raw"],
      required: ["needed", "id"],
    });
    const { it, api } = await setUp(thing(attributes, update), {
      defaults: { usual: "u", theirs: "t", needed: "n" },
    });
    await it.apply({ name: "a", same: "s", fixed: "f" });
    Object.assign(api.only(), { theirs: "edited", raw: "edited" });
    await it.refresh();
    expect((await it.plan({ name: "b", same: "s", fixed: "f" })).unknown).toEqual([]);
    await it.apply({ name: "b", same: "s", fixed: "f" });
    expect(api.bodies("PATCH")).toEqual([
      { name: "b", same: "s", theirs: "edited", needed: "n", id: 1 },
    ]);
    expect((await it.plan({ name: "b", same: "s", fixed: "g" })).replacePaths).toEqual(["fixed"]);
    expect((await it.plan({ name: "b", same: "s" })).action).toBe("no-op");
  });

  test.each([
    { send: "changed", bodies: [{ name: "b", v: "y" }] },
    { send: "each", bodies: [{ name: "b" }, { v: "y" }] },
  ])("with send: $send", async ({ send, bodies }) => {
    const { it, api } = await setUp(thing({ v: string, w: string }, patch({ send })));
    await it.apply({ name: "a", v: "x", w: "w" });
    await it.apply({ name: "b", v: "y", w: "w" });
    expect(api.bodies("PATCH")).toEqual(bodies);
  });

  test("follows a create, for what only the update takes and what the create ignored", async () => {
    const create = { request: "POST /things", fields: ["name", "ignored"] };
    const store = (object, old) => (old ? object : { ...object, ignored: "no" });
    const { it, api } = await setUp(thing({ later: string, ignored: string }, { create }), {
      store,
      defaults: { later: "usual" },
    });
    await it.apply({ name: "a", later: "x", ignored: "yes" });
    expect(api.bodies("POST")).toEqual([{ name: "a", ignored: "yes" }]);
    expect(api.only()).toMatchObject({ later: "x", ignored: "yes" });
    await it.apply({ name: "a", ignored: "yes" });
    expect(api.only().later).toBe("usual");
  });

  test("a refusal points at the attribute, and keeps the state", async () => {
    const PATCH = () => [422, { detail: [{ loc: ["body", "displayName"], msg: "Too long" }] }];
    const { it } = await setUp(thing({ label: { ...string, wire: "displayName" } }), { PATCH });
    const state = await it.apply({ name: "a", label: "x" });
    await expect(it.apply({ name: "a", label: "y" })).rejects.toMatchObject({
      diagnostics: [{ path: "label" }],
    });
    expect(it.state).toEqual(state);
  });

  test("a value that the update cleared is reported", async () => {
    const store = (object, old, body) => (old ? { id: old.id, ...body } : object);
    const { it, running } = await setUp(thing({ v: string }), { store, defaults: { v: "usual" } });
    await it.apply({ name: "a" });
    await it.apply({ name: "b" });
    expect(running.warnings).toMatchObject([{ summary: "The update cleared v" }]);
  });
});

describe("an attribute that leaves the configuration", () => {
  test.each([
    { gets: "what the API filled in", rules: { default: "documented" }, first: {}, sent: "filled" },
    {
      gets: "the documented default",
      rules: { default: "documented", nullable: true },
      sent: "documented",
    },
    { gets: "null if allowed", rules: { nullable: true }, sent: null },
    { gets: "the zero value", sent: "" },
    { gets: "an override's value", rules: { default: "d", reset: { to: "own" } }, sent: "own" },
    { gets: "left out", rules: { reset: "omit" }, sent: undefined },
    { gets: "the zero value, if it is unreadable", rules: { unreadable: true }, sent: "" },
  ])("gets $gets", async ({ rules, first = { v: "x" }, sent }) => {
    const { it, api } = await setUp(thing({ v: { ...string, ...rules } }), {
      defaults: { v: "filled" },
    });
    await it.apply({ name: "a", ...first });
    await it.apply({ name: "a", v: "y" });
    expect((await it.plan({ name: "a" })).action).toBe("update");
    await it.apply({ name: "a" });
    expect(api.bodies("PATCH").at(-1)).toEqual({ name: "a", v: sent });
  });

  test("that the API keeps is an error if its default is known, and otherwise a warning", async () => {
    const store = (object, old) => ({ ...object, v: old?.v ?? object.v });
    const known = await setUp(thing({ v: { ...string, default: "d" } }), { store });
    await known.it.apply({ name: "a", v: "x" });
    await expect(known.it.apply({ name: "a" })).rejects.toThrow('reset: "never"');
    expect((await known.it.plan({ name: "a" })).action).toBe("update");

    const unknown = await setUp(thing({ v: string }), { store });
    await unknown.it.apply({ name: "a", v: "x" });
    await unknown.it.apply({ name: "a" });
    expect(unknown.running.warnings).toMatchObject([{ summary: "The API kept the value of v" }]);

    const never = await setUp(thing({ v: { ...string, reset: "never" } }), { store });
    await never.it.apply({ name: "a", v: "x" });
    expect((await never.it.plan({ name: "a" })).action).toBe("no-op");
  });

  test.each([
    { api: "a PUT", method: "PUT", bodies: [undefined] },
    {
      api: "a PUT that merges",
      method: "PUT",
      store: (object, old) => ({ ...old, ...object }),
      bodies: [undefined, ""],
    },
    {
      api: "a PATCH that refuses an empty value",
      method: "PATCH",
      PATCH: ({ body }) => (body.v === "" ? [422] : undefined),
      bodies: ["", null],
    },
  ])("with no known default is unset on $api", async ({ method, bodies, ...habits }) => {
    const { it, api } = await setUp(
      thing({ v: string }, { update: `${method} /things/{id}` }),
      habits,
    );
    await it.apply({ name: "a", v: "x" });
    await it.apply({ name: "a" });
    expect(api.bodies(method).map(({ v }) => v)).toEqual(bodies);
    expect(api.only().v).toBe(bodies.at(-1));
  });

  test("a key leaves a map that the API merges, and other people's keys stay", async () => {
    const merge = (old, next) =>
      Object.fromEntries(Object.entries({ ...old, ...next }).filter(([, value]) => value !== null));
    const store = (object, old) => ({ ...object, m: merge(old?.m ?? { theirs: "t" }, object.m) });
    const { it, api } = await setUp(thing({ m: { type: "map", element: string } }), { store });
    await it.apply({ name: "a", m: { a: "1", b: "2" } });
    await it.apply({ name: "a", m: { a: "1" } });
    expect(api.only().m).toEqual({ theirs: "t", a: "1" });
    await it.apply({ name: "a" });
    expect(api.only().m).toEqual({ theirs: "t" });
  });
});

describe("an API that replaces a whole map", () => {
  const store = (object) => ({ ...object, m: { ...object.m, stamp: "api" } });

  test.each([{ type: "map", element: string }, { type: "dynamic" }])(
    "keeps other people's keys in a $type, and is not sent its own",
    async (m) => {
      const { it, api } = await setUp(thing({ m }), { store });
      await it.apply({ name: "a", m: { a: "1", b: "2" } });
      api.only().m.theirs = "t";
      await it.apply({ name: "b", m: { a: "1", b: "2" } });
      await it.apply({ name: "b", m: { a: "3" } });
      await it.apply({ name: "b" });
      expect(api.bodies("PATCH").map((body) => body.m)).toEqual([
        { a: "1", b: "2", theirs: "t" },
        { a: "3", theirs: "t" },
        { theirs: "t" },
      ]);
    },
  );

  test("gets no member of another variant when drift in a dynamic value is repaired", async () => {
    const { it, api } = await setUp(thing({ m: { type: "dynamic" } }));
    const config = { name: "a", m: { kind: "cat", lives: 9 } };
    await it.apply(config);
    api.only().m = { kind: "dog", tricks: 2 };
    await it.refresh();
    await it.apply(config);
    expect(api.only().m).toEqual(config.m);
  });
});

describe("after an import", () => {
  const fixed = { type: "object", attributes: { a: required, b: string } };
  const attributes = { color: string, fixed, ips: strings, seed: { ...string, unreadable: true } };
  const store = (object) => ({
    ...object,
    color: object.color.toLowerCase(),
    fixed: { b: "filled", ...object.fixed },
    seed: undefined,
  });
  const config = { name: "a", color: "RED", fixed: { a: "x" }, ips: ["1"], seed: "s" };

  test("the API's spelling and an unreadable value replace nothing, and a real change does", async () => {
    const { it, another } = await setUp(thing(attributes, patch({ fields: ["name"] })), { store });
    await it.apply(config);
    const imported = another();
    await imported.import("1");
    expect((await imported.plan(config)).action).toBe("update");
    await imported.apply({ ...config, name: "b" });
    for (const change of [{ color: "blue" }, { fixed: { a: "y" } }, { ips: [] }, { seed: "t" }]) {
      expect((await imported.plan({ ...config, ...change })).replacePaths).toEqual(
        Object.keys(change),
      );
    }
  });
});

test("a rename that changes the id", async () => {
  const store = (object) => ({ ...object, id: `slug-${object.name}` });
  const { it } = await setUp(
    thing({ id: { ...string, mode: "computed", changesWith: ["name"] }, v: string }),
    { store },
  );
  await it.apply({ name: "a" });
  expect((await it.plan({ name: "a", v: "x" })).planned.id).toBe("slug-a");
  expect((await it.apply({ name: "b" })).id).toBe("slug-b");

  const unprepared = await setUp(thing({ id: { ...string, mode: "computed" } }), { store });
  await unprepared.it.apply({ name: "a" });
  await expect(unprepared.it.apply({ name: "b" })).rejects.toThrow("differs from the plan");
  expect(unprepared.it.state.id).toBe("slug-b");
});
