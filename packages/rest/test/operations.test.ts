import { describe, expect, test } from "vitest";
import { setUp } from "./support.ts";
import { required, string, thing } from "./things.ts";

describe("the new object's id", () => {
  test.each([
    { place: "a Location", reply: () => [201, "", { location: "/things/1" }] },
    {
      place: "a member of another name",
      reply: () => [200, { thingId: 1 }],
      id: { createdAs: "thingId" },
    },
    {
      place: "an envelope of the create's own",
      reply: () => [200, { thing: { id: 1 } }],
      envelope: "thing",
    },
  ])("may be in $place", async ({ reply, id, envelope }) => {
    const description = thing(
      { id: { type: "int", mode: "computed", ...id } },
      { create: { request: "POST /things", envelope } },
    );
    const { it } = await setUp(description, { POST: ({ usual }) => usual() && reply() });
    expect(await it.apply({ name: "a" })).toEqual({ id: 1, name: "a" });
  });

  test("is never guessed", async () => {
    const { it } = await setUp(thing(), { POST: () => [201, { thingId: 1 }] });
    await expect(it.apply({ name: "a" })).rejects.toThrow(/has no id.*createdAs/s);
  });

  test("that leads to another object is not saved", async () => {
    const description = thing(
      { number: { type: "int", mode: "computed" } },
      { read: "GET /things/{number}" },
    );
    const { it, api } = await setUp(description, { defaults: { number: 7 } });
    api.objects.set("7", { id: 70, name: "a" });
    await expect(it.apply({ name: "a" })).rejects.toThrow("another object");
    expect(it.state?.number ?? null).toBeNull();
  });
});

describe("an object that was already there is not saved", () => {
  test.each([
    { sign: "its status", existing: 200, headers: {} },
    { sign: "its age", headers: { date: "Tue, 01 Jan 2030 00:05:00 GMT" } },
  ])("by $sign", async ({ existing, headers }) => {
    const POST = () => [200, { id: 9, name: "a", created: "2030-01-01T00:00:00Z" }, headers];
    const { it } = await setUp(thing({}, { create: { request: "POST /things", existing } }), {
      POST,
    });
    await expect(it.apply({ name: "a" })).rejects.toThrow(/already exists.*"9"/s);
    expect(it.state).toBeNull();
  });

  test("or written over, where the user names it and one POST that answers 204 does both writes", async () => {
    const write = "POST /things/{id}";
    const habits = { named: true, POST: ({ usual }) => usual() && [204], missing: () => [403] };
    const { it, another, api } = await setUp(
      thing({ id: required }, { create: write, update: write }),
      habits,
    );
    await it.apply({ id: "a/b", name: "a" });
    await it.apply({ id: "a/b", name: "b" });
    await expect(another().apply({ id: "a/b", name: "c" })).rejects.toThrow("already exists");
    expect(api.only()).toEqual({ id: "a/b", name: "b" });
    expect((await it.plan({ id: "c", name: "b" })).action).toBe("replace");
  });
});

describe("a read", () => {
  test("unwraps a fixed envelope, whatever keys are beside it", async () => {
    const wrap = (data) => ({ name: "request", data });
    const POST = ({ body, objects }) =>
      objects.set("1", { id: 1, ...body.thing }) && [201, wrap({ id: 1 })];
    const { it } = await setUp(thing({}, { envelope: "data", wrap: "thing" }), { wrap, POST });
    expect(await it.apply({ name: "a" })).toEqual({ id: 1, name: "a" });
  });

  test.each([
    [200, {}],
    [200, ""],
    [200, []],
    [200, { message: "maintenance" }],
    [200, "<html>"],
    [403, ""],
    [400, ""],
  ])("that answers %s %j is an error, and the state stays", async (...reply) => {
    const habits = {};
    const { it } = await setUp(thing(), habits);
    const state = await it.apply({ name: "a" });
    habits.GET = () => reply;
    await expect(it.refresh()).rejects.toThrow("GET /things/1");
    expect(it.state).toEqual(state);
  });

  test.each([
    { reply: [404] },
    { reply: [410] },
    { reply: [403], gone: 403 },
    { reply: [400, "No such thing"], gone: { status: 400, includes: "No such" } },
    { reply: [200, []], gone: "empty" },
    { reply: [200, { id: 1, state: "deleted" }], gone: { at: "state", equals: "deleted" } },
    { reply: [500], gone: ({ status }) => status === 500 },
  ])("takes $reply for gone", async ({ reply, gone }) => {
    const { it, another, api } = await setUp(
      thing(),
      { missing: () => reply },
      { gone: gone && [gone] },
    );
    const second = another();
    await it.apply({ name: "a" });
    await second.apply({ name: "b" });
    api.objects.clear();
    expect(await it.refresh()).toBeNull();
    await second.destroy();
  });

  test("may search the pages of a list", async () => {
    const GET = ({ url, objects }) => [
      200,
      { rows: [...objects.values()].slice(url.searchParams.get("from") ?? 0).slice(0, 1) },
    ];
    const read = {
      request: "GET /things",
      find: ["id"],
      items: "rows",
      paging: { by: "offset", param: "from" },
    };
    const { it, another, api } = await setUp(thing({}, { read }), { GET });
    await another().apply({ name: "a" });
    await it.apply({ name: "b" });
    expect(await another().import("2")).toEqual({ id: 2, name: "b" });
    api.objects.delete("2");
    expect(await it.refresh()).toBeNull();
  });

  test("serves the list resource, and an import by identity", async () => {
    const { it, another, running, definitions } = await setUp(thing({}, { list: "GET /things" }));
    const state = await it.apply({ name: "a" });
    expect(await running.list(definitions[2], {}, { includeResource: true })).toEqual([
      { displayName: "a", identity: { id: "1" }, state },
    ]);
    expect(await another().import({ identity: { id: "1" } })).toEqual(state);
  });

  test("serves the data source", async () => {
    const { it, running, definitions } = await setUp(thing());
    await it.apply({ name: "a" });
    expect(await running.read(definitions[1], { id: 1 })).toEqual({ id: 1, name: "a" });
    await expect(running.read(definitions[1], { id: 2 })).rejects.toThrow("No such acme_thing");
  });
});

test("a form body", async () => {
  const create = { request: "POST /things", contentType: "application/x-www-form-urlencoded" };
  const { it, api } = await setUp(thing({ size: { type: "int" } }, { create }));
  expect((await it.apply({ name: "a b", size: 2 })).size).toBe(2);
  expect(api.requests[0].text).toBe("name=a+b&size=2");
});

describe("background work", () => {
  /** Each write answers 202, and is done when its job has been polled twice. */
  function jobs(ending, accepted = [202, { id: 99 }, { location: "/jobs/job" }]) {
    let [work, polls] = [undefined, 0];
    const later = ({ usual }) => {
      [work, polls] = [usual, 0];
      return accepted;
    };
    const GET = ({ id }) =>
      id !== "job" ? undefined : ++polls < 2 ? [200, { status: "Running" }] : ending(work);
    return { POST: later, PATCH: later, DELETE: later, GET };
  }

  test.each([
    { ends: "with the object", ending: (work) => [200, { status: "done", result: work()[1] }] },
    {
      ends: "with a redirect to it",
      ending: (work) => work() && [303, "", { location: "/things/1" }],
    },
  ])("is polled until it ends $ends", async ({ ending }) => {
    const { it, api } = await setUp(thing(), jobs(ending));
    expect(await it.apply({ name: "a" })).toEqual({ id: 1, name: "a" });
    await it.apply({ name: "b" });
    expect(api.only().name).toBe("b");
    await it.destroy();
    expect(api.objects.size).toBe(0);
  });

  test("that fails is an error with its message", async () => {
    const create = { request: "POST /things", poll: { request: "GET /jobs/{task}" } };
    const { it } = await setUp(
      thing({}, { create }),
      jobs(
        () => [200, { status: "failed", error: { message: "No room" } }],
        [202, { task: "job" }],
      ),
    );
    await expect(it.apply({ name: "a" })).rejects.toThrow(/ended as "failed".*No room/s);
  });

  test("an object that says when it is ready", async () => {
    const phases = ["new", "new", "up"];
    const ready = { status: "phase", done: ["up"] };
    const show = (object) => ({ ...object, phase: phases.shift() ?? "up" });
    const { it } = await setUp(thing({ phase: { ...string, mode: "computed" } }, { ready }), {
      show,
    });
    expect((await it.apply({ name: "a" }, { converges: false })).phase).toBe("up");
  });
});

test("facts beat the description, overrides beat facts, and a misspelt override is refused", async () => {
  const facts = {
    attributes: { v: { wire: "fact" }, w: { wire: "fact_w" }, stale: { wire: "x" } },
  };
  const description = thing({ v: { ...string, wire: "document" }, w: string }, { facts });
  const { it, api } = await setUp(description, {}, { attributes: { v: { wire: "override" } } });
  await it.apply({ name: "a", v: "1", w: "2" });
  expect(api.bodies("POST")).toEqual([{ name: "a", override: "1", fact_w: "2" }]);
  await expect(setUp(description, {}, { attributes: { vv: {} } })).rejects.toThrow(
    'no attribute "vv"',
  );
});
