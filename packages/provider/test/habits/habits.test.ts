import { testProvider } from "@planwright/testing";
import { describe, expect, test } from "vitest";
import {
  defineProvider,
  ignoreAdditions,
  normalizeWithSiblings,
  ProviderError,
  requiresReplace,
  resetTo,
  s,
  unknown,
  useStateForUnknown,
} from "../../src/index.ts";
import { descriptionOf } from "../../src/service/wire-schema.ts";
import { id, placed, places } from "../defaults/support.ts";
import { errorsOf, managed } from "../harness.ts";

/** Handlers for an API that stores what `store` makes of the plan, and answers with what `show` makes of that. */
function api(show = (it) => it, store = (planned) => planned) {
  const server = { object: null, priors: [] };
  const write = ({ planned, prior }) => {
    server.priors.push(prior);
    server.object = store(planned);
    return show(server.object);
  };
  return Object.assign(server, {
    handlers: { create: write, update: write, read: () => show(server.object) },
  });
}
const text = JSON.stringify;

describe.each(places)("$name", (place) => {
  const dynamic = place.name.includes("set")
    ? []
    : [
        {
          name: "a dynamic value",
          x: s.dynamic(),
          two: { a: [{ n: 1 }], b: 2 },
          one: { a: [{ n: 1 }] },
          add: (x) => ({ ...x, z: 0, a: x.a && [0, ...x.a.map((it) => ({ ...it, id: 1 }))] }),
        },
      ];
  describe.each([
    {
      name: "a map",
      x: s.map(s.string()),
      two: { a: "1", b: "2" },
      one: { a: "1" },
      add: (x) => ({ ...x, z: "0" }),
    },
    { name: "a set", x: s.set(s.string()), two: ["a", "b"], one: ["a"], add: (x) => ["z", ...x] },
    { name: "a list", x: s.list(s.string()), two: ["a", "b"], one: ["a"], add: (x) => ["z", ...x] },
    {
      name: "keyed objects",
      x: s.list(s.object({ n: s.string() }), { key: "n" }),
      two: [{ n: "a" }, { n: "b" }],
      one: [{ n: "a" }],
      add: (x) => [{ n: "z" }, ...x],
    },
    {
      name: "JSON text",
      x: s.string(),
      two: text({ a: { n: 1 }, b: 2 }),
      one: text({ a: { n: 1 } }),
      add: (x) => text({ z: 0, ...JSON.parse(x), a: { ...JSON.parse(x).a, id: 1 } }, null, 1),
    },
    ...dynamic,
  ])("additions to $name", ({ x, two, one, add }) => {
    const start = async (attribute) => {
      const server = api(({ x }) => ({ x: add(x ?? one) }));
      return [
        server,
        await placed(place, { x: attribute.equivalent(ignoreAdditions()) }, server.handlers),
      ];
    };

    test("are ignored, while a removal and drift in the user's part are seen", async () => {
      const [server, it] = await start(x.optional());
      await it.apply({ x: two });
      expect(it.state().x).toEqual(two);
      expect(await it.action({ x: one })).toBe("update");
      server.object = { x: one };
      await it.thing.refresh();
      expect(await it.action({ x: two })).toBe("update");
      await it.apply({});
    });

    test("neither replace after an import, nor look removed to update", async () => {
      const [server, it] = await start(x.plan(requiresReplace()));
      server.object = { x: two };
      await it.thing.import("1");
      expect(await it.action({ x: two })).toBe("update");
      await it.apply({ x: two });
      expect(server.priors.map((prior) => prior.x)).toEqual([two]);
      expect(await it.action({ x: one })).toBe("replace");
    });
  });

  test("a masked member keeps its value, and drift beside it is seen", async () => {
    const body = (password, port = 1) => ({ body: text({ port, users: [{ password }] }) });
    const server = api(({ body }) => ({
      body: body.replace(/"password":"\w*"/, '"password":"***"'),
    }));
    const it = await placed(
      place,
      { body: s.string().unreadable("users[*].password").plan(requiresReplace()) },
      server.handlers,
    );
    await it.apply(body("a"));
    server.object = body("a", 2);
    await it.thing.refresh();
    expect(it.state()).toMatchObject(body("a", 2));
    await it.thing.import("1");
    expect(it.state()).toMatchObject(body(undefined, 2));
    expect([await it.action(body("a", 2)), await it.action(body("a", 1))]).toEqual([
      "update",
      "replace",
    ]);
    await it.apply(body("a", 2));
    expect(await it.action(body("b", 2))).toBe("replace");
  });

  test("a removed argument goes back, and one that was never set stays the API's", async () => {
    const server = api(undefined, ({ ttl = 300 }) => ({ ttl }));
    const it = await placed(
      place,
      { ttl: s.int().optional().computed().plan(resetTo(60)) },
      server.handlers,
    );
    await it.apply({});
    server.object = { ttl: 301 };
    await it.thing.refresh();
    expect(await it.action({})).toBe("no-op");
    await it.apply({ ttl: 5 });
    await it.apply({});
    expect(server.object).toEqual({ ttl: 60 });
    server.object = { ttl: 5 };
    await it.thing.import("1");
    await it.apply({});
    expect(server.object).toEqual({ ttl: 60 });
  });

  test("a kept null is known in an update, and unknown in a create", async () => {
    const it = await placed(place, {
      name: s.string(),
      gone_at: s
        .string()
        .computed()
        .nullable()
        .plan(useStateForUnknown({ keepNull: true })),
    });
    expect((await it.plan({ name: "a" })).unknown).toHaveLength(2);
    await it.apply({ name: "a" });
    expect(await it.plan({ name: "b" })).toMatchObject({ action: "update", unknown: [] });
  });

  test("moving between an argument's old and new name plans nothing", async () => {
    const server = api();
    const it = await placed(
      place,
      { name: s.string().formerly("title").plan(requiresReplace()) },
      server.handlers,
    );
    await it.upgrade({ title: "a" });
    expect([await it.action({ title: "a" }), await it.action({ name: "a" })]).toEqual([
      "no-op",
      "no-op",
    ]);
    expect(it.thing.warnings).toMatchObject([{ summary: "Deprecated" }]);
    expect(await it.action({ title: "b" })).toBe("replace");
    await it.apply({ title: "b" });
    expect(server.object).not.toHaveProperty("title");
    expect(it.state()).toMatchObject({ name: "b", title: "b" });
    await expect(it.plan({ title: "b", name: "b" })).rejects.toThrow("both are set");
    await expect(it.plan({})).rejects.toThrow("is required");
  });
});

describe("an equivalence that sees its siblings", () => {
  const full = ({ name, zone }) => (name.endsWith(`.${zone}`) ? name : `${name}.${zone}`);
  const record = (name = s.string()) =>
    s
      .object({ name, zone: s.string(), uid: id })
      .equivalent(normalizeWithSiblings("name", ["zone"], full));
  const answer = (it) => ({ ...it, name: full(it), uid: full(it) });
  const [www, long] = ["www", "www.ex.test"].map((name) => ({ name, zone: "ex.test" }));

  test("holds after apply, on refresh and after an import, and never replaces", async () => {
    const thing = await managed(record(s.string().plan(requiresReplace())), {
      ...api(answer).handlers,
      import: "{uid}",
    });
    expect((await thing.apply(www)).name).toBe("www");
    expect((await thing.plan(long)).action).toBe("no-op");
    expect((await thing.import("1")).name).toBe("www.ex.test");
    expect((await thing.plan(www)).action).toBe("no-op");
    expect((await thing.plan({ ...www, zone: "other.test" })).action).toBe("replace");
  });

  test.each([undefined, { key: "name" }])("pairs the elements of a set (%o)", async (options) => {
    const show = ({ records }) => ({ id: "1", records: records.map(answer).reverse() });
    const thing = await managed({ id, records: s.set(record(), options) }, api(show).handlers);
    const mail = { name: "mail", zone: "ex.test" };
    await thing.apply({ records: [www, mail] });
    expect((await thing.plan({ records: [mail, long] })).action).toBe("no-op");
    if (options) await expect(thing.plan({ records: [www, long] })).rejects.toThrow("Two elements");
  });
});

describe("mapResult", () => {
  const handlers = api(({ name }) => ({ id: "1", data: { title: name } })).handlers;
  test("corrects every reply", async () => {
    const mapResult = ({ id, data }) => ({ id, name: data.title });
    const thing = await managed(
      { id, name: s.string() },
      { ...handlers, mapResult, import: "{id}" },
    );
    await thing.apply({ name: "a" });
    await thing.apply({ name: "b" });
    expect(await thing.import("1")).toEqual({ id: "1", name: "b" });
  });

  test("that throws does not lose the object", async () => {
    const thing = await managed(
      { id, name: s.string() },
      { ...handlers, mapResult: (reply) => reply.body.name },
    );
    expect(await errorsOf(thing.apply({ name: "a" }))).toMatchObject([
      { summary: "Creating test_thing failed" },
    ]);
    expect(thing.state).toEqual({ id: "1", name: "a" });
  });
});

describe("the provider block's defaults", () => {
  const map = s.map(s.string()).optional();
  const acme = defineProvider({
    name: "acme",
    schema: {
      token: s.string().optional().sensitive(),
      project: s.string().optional(),
      default_tags: map,
    },
    configure: () => ({}),
  });
  const project = s.string().defaultFromProvider("project");
  const schema = {
    id,
    project: project.plan(requiresReplace()),
    tags: map,
    tags_all: s.map(s.string()).mergedFrom("tags", { provider: "default_tags" }),
  };
  const server = api(undefined, ({ tags_all }) => ({ id: "1", tags: tags_all }));
  const definition = acme.resource("thing", {
    schema,
    ...server.handlers,
    delete() {},
    import: "{id}",
  });
  const lookup = acme.dataSource("lookup", {
    schema: { project, id: s.string().computed() },
    read: ({ config }) => ({ id: config.project }),
  });
  const settings = { project: "p", default_tags: { env: "test", team: "x" } };
  const config = { tags: { team: "y" } };
  const start = async (changes = {}) => {
    const running = await testProvider(acme, [definition, lookup], {
      config: { ...settings, ...changes },
    });
    return Object.assign(running.resource(definition), { running });
  };
  const state = { id: "1", project: "p", ...config, tags_all: { env: "test", team: "y" } };

  test("are planned, sent and imported", async () => {
    const thing = await start();
    expect((await thing.plan(config)).unknown).toEqual(["id"]);
    expect(await thing.apply(config)).toEqual(state);
    expect(await thing.import("1")).toEqual(state);
    expect((await thing.apply({ project: "q" })).tags_all).toEqual(settings.default_tags);
    expect(await thing.running.read(lookup, {})).toEqual({ project: "p", id: "p" });
  });

  test.each([
    { changes: { token: unknown() }, action: "no-op", unknown: [] },
    { changes: { default_tags: { env: unknown() } }, action: "update", unknown: ["tags_all"] },
    { changes: { default_tags: null }, action: "update", unknown: [] },
    { changes: { project: "q" }, action: "replace", unknown: ["id"] },
  ])("with $changes, the plan is $action", async ({ changes, ...expected }) => {
    const thing = await start(changes);
    await thing.upgrade({ state });
    expect(await thing.plan(config)).toMatchObject(expected);
  });

  const another = async (handlers, shape = schema) => {
    const thing = acme.resource("another", {
      schema: shape,
      create: ({ planned }) => ({ ...planned, id: "1" }),
      update: ({ planned }) => planned,
      delete() {},
      import: "{id}",
      ...handlers,
    });
    return (await testProvider(acme, [thing], { config: settings })).resource(thing);
  };

  test.each([
    { api: { env: "test", team: "y" }, action: "no-op" },
    { api: { env: "other", team: "y" }, action: "update" },
    { api: { team: "y" }, action: "update" },
    { api: undefined, action: "update" },
  ])("a read that spreads the state sees the tags $api", async ({ api, action }) => {
    const thing = await another({ read: ({ state }) => ({ ...state, tags: api }) });
    await thing.upgrade({ state });
    await thing.refresh();
    expect(thing.state.tags_all).toEqual(api ?? {});
    expect((await thing.plan(config)).action).toBe(action);
  });

  test("a merged map that a release adds replaces nothing, even without a refresh", async () => {
    const thing = await another({ read: ({ state }) => state, update: undefined });
    await thing.upgrade({ state: { ...state, tags_all: null } });
    expect((await thing.plan(config)).action).toBe("update");
  });

  test("a read that returns the state changes nothing", async () => {
    const thing = await another({ read: ({ state }) => ({ ...state }) });
    expect(await thing.apply(config)).toEqual(state);
  });

  test.each([
    { name: "an API that omits it", reply: {}, action: "update" },
    { name: "an unreadable one", reply: { project: "p" }, unreadable: true, action: "update" },
    { name: "an API that returns it", reply: { project: "p" }, action: "replace" },
    { name: "an id that gives it", reply: {}, form: "{project}/{id}", action: "replace" },
  ])(
    "after an import with $name, another project plans $action",
    async ({ reply, unreadable, form = "{id}", action }) => {
      const thing = await another(
        { read: () => ({ id: "1", ...reply }), import: form },
        { id, project: (unreadable ? project.unreadable() : project).plan(requiresReplace()) },
      );
      await thing.import(form === "{id}" ? "1" : "p/1");
      expect((await thing.plan({ project: "q" })).action).toBe(action);
      await thing.apply({ project: "q" }, { converges: false });
      expect((await thing.plan({ project: "r" })).action).toBe("replace");
    },
  );

  test("a value that neither gives, a misspelt name and a leak are refused", async () => {
    await expect((await start({ project: null })).plan({})).rejects.toThrow(
      "Set project here, or project in the provider block",
    );
    const define = (name) => () =>
      acme.resource("x", {
        schema: { x: s.string().defaultFromProvider(name) },
        ...server.handlers,
        delete() {},
      });
    expect(define("projcet")).toThrow("no argument of that name");
    expect(define("token")).toThrow("sensitive");
  });
});

test.each([
  [{ x: s.int().equivalent(ignoreAdditions()) }, "ignoreAdditions() is for"],
  [{ x: s.int().unreadable("a") }, "takes paths only"],
  [{ x: s.int().optional().plan(resetTo(1)) }, "optional and computed"],
  [{ x: s.int().optional().computed().plan(resetTo("1")) }, "does not fit"],
  [{ x: s.int().optional().computed().plan(resetTo(1), requiresReplace()) }, "replaces the object"],
  [{ x: s.int().formerly("y"), y: s.int() }, "adds that attribute itself"],
  [{ x: s.block({}).formerly("y") }, "cannot use formerly()"],
  [{ x: s.map(s.int()).mergedFrom("y", { provider: "z" }) }, "both must be maps"],
  [
    s.object({ a: s.string(), b: id }).equivalent(normalizeWithSiblings("a", ["b"], ({ a }) => a)),
    "both the configuration and the API",
  ],
])("a declaration that cannot work is refused (%#)", async (schema, message) => {
  await expect(managed(schema)).rejects.toThrow(message);
});

test.each([
  [s.string().defaultFromProvider("project"), "Defaults to the provider's `project`."],
  [
    s.map(s.string()).mergedFrom("tags", { provider: "all" }),
    "The provider's `all`, with `tags` over it.",
  ],
  [s.int().optional().computed().plan(resetTo(60)), "Goes back to `60` when it is removed."],
  [s.string().optional().computed().sensitive().plan(resetTo("secret")), ""],
  [s.enum(["a\n\n# b", ""]), 'One of `"a\\n\\n# b"`, `""`.'],
])("the description says where a value comes from (%#)", ({ node }, description) => {
  expect(descriptionOf(node)).toBe(description);
});

test("an import template can name a nested attribute", async () => {
  const thing = await managed(
    { metadata: s.object({ namespace: s.string(), name: s.string() }) },
    { import: "{metadata.namespace}/{metadata.name}" },
  );
  expect(await thing.import("a/b")).toEqual({ metadata: { namespace: "a", name: "b" } });
});

describe("messages", () => {
  const strings = s.list(s.string());
  test.each([
    [strings, ["a"], ["a", "z"], /1 element is added at \[1\].*ignoreAdditions/],
    [s.set(s.string()), ["push", "isues"], ["push"], /1 element is missing.*check the spelling/],
    [s.set(s.string()), ["a", "b"], ["A", "B"], /letter case.*ignoreCase/],
    [s.map(s.string()), {}, { k: "1", l: "2" }, /2 elements are added, the first at \["k"\]/],
    [s.map(s.string()).sensitive(), {}, { k: "1" }, /1 element is added\. /],
    [strings, ["a", "b"], ["b", "a"], /order.*ignoreOrder/],
    [strings, ["a", "b"], ["a", "B"], /x\[1\].*letter case.*ignoreCase/],
    [s.string(), "www", "www.ex.test", /Text is added.*normalizeWithSiblings/],
    [s.string(), '{"a":1}', '{ "a": 1 }', /same JSON.*jsonText/],
    [s.string(), '{"a":1}', '{"a":1,"b":2}', /Members are added.*ignoreAdditions/],
    [s.dynamic(), { a: "p" }, { a: "****" }, /masked.*unreadable/],
    [s.string(), "push", "pull", /another value(?!.*ignoreCase)/],
  ])("a result that differs says how (%#)", async (x, planned, returned, message) => {
    const thing = await managed({ x }, { create: () => ({ x: returned }) });
    const [{ detail }] = await errorsOf(thing.apply({ x: planned }));
    expect(detail).toMatch(message);
    expect(detail).not.toMatch(/isues|pu[sl]|www/);
  });

  test("state of another shape names version and upgraders", async () => {
    await expect((await managed({ x: strings })).upgrade({ state: { x: "a" } })).rejects.toThrow(
      /version.*upgraders/,
    );
  });

  const reply = (body, status = 422) => new Response(body, { status });
  test.each([
    [() => reply('{"message":"name is taken","token":"t"}'), "HTTP 422: name is taken"],
    [() => reply("Bad gateway", 502), "HTTP 502: Bad gateway"],
    [
      () =>
        Object.assign(new Error("Request failed"), {
          response: reply('{"errors":[{"detail":"no"}]}'),
        }),
      "HTTP 422: Request failed: no",
    ],
    [
      () =>
        Object.assign(new Error("Failed with 404"), {
          response: { status: 404, data: { error: "gone" } },
        }),
      "Failed with 404: gone",
    ],
    [() => ({ statusCode: 403, body: { error: { message: "denied" } } }), "HTTP 403: denied"],
  ])("a thrown reply gives its status and message (%#)", async (make, detail) => {
    const thing = await managed({ id }, { create: () => Promise.reject(make()) });
    expect(await errorsOf(thing.apply({}))).toMatchObject([{ detail }]);
  });

  test("mapError words the errors of handlers and modifiers", async () => {
    const acme = defineProvider({
      name: "acme",
      mapError: ({ field }) => field && new ProviderError("Rejected", { path: field }),
    });
    const fail = (field) => () => Promise.reject({ field, message: "raw" });
    const define = (options) =>
      acme.resource("x", {
        schema: { name: s.string() },
        create: fail("name"),
        read() {},
        delete() {},
        ...options,
      });
    for (const [options, expected] of [
      [{}, { summary: "Rejected", path: "name" }],
      [{ modifyPlan: fail("name") }, { summary: "Rejected", path: "name" }],
      [{ create: fail(undefined) }, { detail: "raw" }],
    ]) {
      const definition = define(options);
      expect(
        await errorsOf(
          (await testProvider(acme, [definition])).resource(definition).apply({ name: "a" }),
        ),
      ).toMatchObject([expected]);
    }
  });
});

test("the API's choice for resetTo is stored in a form that later releases can read", async () => {
  const stored = [];
  const thing = await managed(
    { id, zones: s.set(s.string()).optional().computed().plan(resetTo([])) },
    {
      create: () => ({ id: "1", zones: ["b", "a"] }),
      read: ({ state, privateData }) => {
        stored.push(...privateData.get("planwright:chosen"));
        return state;
      },
    },
  );
  await thing.apply({});
  expect(stored).toEqual(['zones=set("1:a"1:b)']);
});
