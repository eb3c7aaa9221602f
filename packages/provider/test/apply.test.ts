import { afterEach, describe, expect, test, vi } from "vitest";
import {
  decimal,
  emptyIsNull,
  ignoreCase,
  ProviderError,
  s,
  unknown,
  useStateForUnknown,
} from "../src/index.ts";
import { errorsOf, managed } from "./harness.ts";

const id = s.string().computed().plan(useStateForUnknown());
const basic = { id, name: s.string() };
const boom = () => {
  throw new Error("boom");
};

afterEach(() => {
  vi.useRealTimers();
});

describe("what a handler sees", () => {
  test("planned has defaults and no unknowns, and config has just what was written", async () => {
    const seen = [];
    const thing = await managed(
      {
        id,
        note: s.string().optional(),
        secret: s.string().optional().writeOnly(),
        rules: s.list(
          s.object({
            port: s.int().default(443),
            host: s.string().optional(),
            uid: s.string().computed(),
          }),
        ),
      },
      {
        timeouts: { create: "1m" },
        create: ({ planned, config }) => {
          seen.push(planned, config);
          return {
            ...planned,
            id: "1",
            rules: planned.rules.map((rule) => ({ ...rule, uid: "u" })),
          };
        },
      },
    );
    await thing.apply({ secret: "hunter22", rules: [{ host: "a" }], timeouts: { create: "2m" } });
    expect(seen).toStrictEqual([
      { note: null, rules: [{ port: 443, host: "a" }] },
      { secret: "hunter22", rules: [{ host: "a" }] },
    ]);
  });

  test("changed() ignores respellings and computed unknowns", async () => {
    let changes = [];
    const thing = await managed(
      {
        id: s.string().computed(),
        name: s.string(),
        zones: s.list(s.string().equivalent(ignoreCase())),
      },
      {
        update: ({ planned, changed }) => {
          changes = ["id", "name", "zones", "zones[0]"].filter((path) => changed(path as never));
          return { ...planned, id: "1" };
        },
      },
    );
    await thing.apply({ name: "a", zones: ["x"] });
    await thing.apply({ name: "b", zones: ["X"] });
    expect(changes).toEqual(["name"]);
  });

  test("private data lasts from create to delete", async () => {
    const seen = [];
    const thing = await managed(basic, {
      create: ({ planned, privateData }) => {
        privateData.set("etag", { n: decimal("12345678901234567890") });
        return { ...planned, id: "1" };
      },
      update: ({ planned, prior, privateData }) => {
        seen.push(String(privateData.get("etag").n));
        privateData.set("etag", 2);
        return { ...prior, ...planned };
      },
      delete: ({ privateData }) => seen.push(privateData.get("etag")),
    });
    await thing.apply({ name: "a" });
    await thing.apply({ name: "b" });
    await thing.destroy();
    expect(seen).toEqual(["12345678901234567890", 2]);
  });
});

describe("results", () => {
  test("a fraction handed back untouched keeps every digit", async () => {
    const third = decimal(`0.${"3".repeat(150)}`);
    const thing = await managed({ id, ratio: s.number(), ratios: s.set(s.number()) });
    await thing.apply({ ratio: third, ratios: [third, 0.1] } as never);
    expect((await thing.plan({ ratio: third, ratios: [0.1, third] } as never)).action).toBe(
      "no-op",
    );
    expect((await thing.plan({ ratio: 1 / 3, ratios: [0.1, third] } as never)).action).toBe(
      "update",
    );
  });

  test("an unreadable value is kept, inside reordered elements too", async () => {
    const users = s.set(s.object({ name: s.string(), password: s.string().unreadable() }));
    const reply = { id: "1", users: [{ name: "b", password: "***" }, { name: "a" }] };
    const thing = await managed({ id, users }, { create: () => reply, read: () => reply });
    const config = {
      users: [
        { name: "a", password: "pa" },
        { name: "b", password: "pb" },
      ],
    };
    expect((await thing.apply(config)).users).toEqual(expect.arrayContaining(config.users));
  });

  test("a computed secret that only create returns survives an update", async () => {
    const thing = await managed(
      { ...basic, key: s.string().computed().unreadable() },
      {
        create: ({ planned }) => ({ ...planned, id: "1", key: "once" }),
        read: ({ state }) => ({ ...state, key: undefined }),
      },
    );
    await thing.apply({ name: "a" });
    expect((await thing.apply({ name: "b" })).key).toBe("once");
  });

  test("empty for null is refused with its remedy, and accepted once declared", async () => {
    const handlers = { create: () => ({ id: "1", tags: [] }), read: () => ({ id: "1", tags: [] }) };
    const strict = await managed({ id, tags: s.list(s.string()).optional() }, handlers);
    expect(await errorsOf(strict.apply({}))).toMatchObject([
      { path: "tags", detail: expect.stringContaining("emptyIsNull()") },
    ]);
    const lenient = await managed(
      { id, tags: s.list(s.string()).optional().equivalent(emptyIsNull()) },
      handlers,
    );
    expect((await lenient.apply({})).tags).toBeNull();
  });

  test.each([
    {
      name: "another value",
      reply: { id: "1", name: "other" },
      path: "name",
      saved: { id: "1", name: "other" },
    },
    {
      name: "a wrong type",
      reply: { id: "1", name: 7 },
      path: "name",
      saved: { id: "1", name: "a" },
    },
    {
      name: "a numeric id",
      reply: { id: 7, name: "a" },
      path: "id",
      saved: { id: "7", name: "a" },
    },
    { name: "no computed value", reply: { name: "a" }, path: "id", saved: { id: null, name: "a" } },
    {
      name: "an unknown",
      reply: { id: unknown(), name: "a" },
      path: "id",
      saved: { id: null, name: "a" },
    },
    { name: "nothing", reply: undefined, path: undefined, saved: { id: null, name: "a" } },
    { name: "an array", reply: [], path: undefined, saved: { id: null, name: "a" } },
  ])("a create that returns $name is reported and still saved", async ({ reply, path, saved }) => {
    const thing = await managed(basic, { create: () => reply as never });
    expect(await errorsOf(thing.apply({ name: "a" }))).toMatchObject([
      { path, detail: expect.stringContaining("provider bug") },
    ]);
    expect([thing.state, thing.tainted]).toEqual([saved, true]);
  });

  test("a faulty result does not erase a checkpoint", async () => {
    const thing = await managed(basic, {
      create: ({ checkpoint }) => {
        checkpoint({ id: "1" });
        return { name: "a" } as never;
      },
    });
    expect(await errorsOf(thing.apply({ name: "a" }))).toMatchObject([{ path: "id" }]);
    expect(thing.state).toEqual({ id: "1", name: "a" });
  });

  test.each([
    { name: "no id", reply: { name: "b" }, saved: "b" },
    { name: "an id of a wrong type", reply: { id: {}, name: "b" }, saved: "b" },
    { name: "a name of a wrong type", reply: { id: "1", name: [] }, saved: "a" },
    { name: "an unread response", reply: new Response(), saved: "a" },
  ])("an update that returns $name keeps what the prior state had", async ({ reply, saved }) => {
    const thing = await managed(
      { id: s.string().computed(), name: s.string() },
      { update: () => reply as never },
    );
    await thing.apply({ name: "a" });
    await errorsOf(thing.apply({ name: "b" }));
    expect(thing.state).toEqual({ id: "1", name: saved });
  });

  test("a read that returns undefined does not drop the object", async () => {
    const thing = await managed(basic, { read: () => undefined as never });
    await thing.apply({ name: "a" }, { converges: false });
    expect(await errorsOf(thing.refresh())).toMatchObject([
      { detail: expect.stringContaining("read() returned nothing") },
    ]);
    expect(thing.state).toEqual({ id: "1", name: "a" });
  });
});

describe("failures", () => {
  test("a create that fails before any checkpoint saves nothing", async () => {
    const thing = await managed(basic, { create: boom });
    expect(await errorsOf(thing.apply({ name: "a" }))).toMatchObject([
      { summary: "Creating test_thing failed", detail: "boom" },
    ]);
    expect(thing.state).toBeNull();
  });

  test("checkpoints add up, and the object is saved tainted", async () => {
    const thing = await managed(
      { ...basic, url: s.string().computed(), later: s.string().computed() },
      {
        create: ({ checkpoint }) => {
          checkpoint({ id: "1" });
          checkpoint({ url: "u" });
          return boom();
        },
      },
    );
    await errorsOf(thing.apply({ name: "a" }));
    expect([thing.state, thing.tainted]).toEqual([
      { id: "1", name: "a", url: "u", later: null },
      true,
    ]);
    expect((await thing.plan({ name: "a" })).action).toBe("replace");
  });

  test("a failed update keeps the prior state and its checkpoints, never the plan", async () => {
    const thing = await managed(
      { ...basic, size: s.int() },
      {
        update: ({ planned, checkpoint }) => {
          checkpoint({ name: planned.name });
          return boom();
        },
      },
    );
    await thing.apply({ name: "a", size: 1 });
    await errorsOf(thing.apply({ name: "b", size: 2 }));
    expect([thing.state, thing.tainted]).toEqual([{ id: "1", name: "b", size: 1 }, false]);
  });

  test("a failed delete keeps the object", async () => {
    const thing = await managed(basic, { delete: boom });
    await thing.apply({ name: "a" });
    expect(await errorsOf(thing.destroy())).toMatchObject([
      { summary: "Deleting test_thing failed" },
    ]);
    expect(thing.state).toEqual({ id: "1", name: "a" });
  });

  test.each([
    { thrown: "text", detail: "text" },
    { thrown: null, detail: "null" },
    { thrown: { status: 500 }, detail: "HTTP 500" },
    {
      thrown: { token: "t" },
      detail: "a value that is not an Error was thrown, with the keys {token}",
    },
    {
      thrown: new Error("fetch failed", { cause: new Error("refused") }),
      detail: "fetch failed: refused",
    },
    {
      thrown: new ProviderError("Bad", { detail: "Why", path: "name" }),
      detail: "Why",
      path: "name",
    },
  ])("throwing $thrown becomes a diagnostic", async ({ thrown, detail, path }) => {
    const thing = await managed(basic, { create: () => Promise.reject(thrown) });
    expect(await errorsOf(thing.apply({ name: "a" }))).toMatchObject([{ detail, path }]);
  });

  test("a handler that ignores its timeout is given up on, and its checkpoint saved", async () => {
    const { promise: started, resolve } = Promise.withResolvers<void>();
    const thing = await managed(basic, {
      timeouts: { create: "1h" },
      create: ({ checkpoint }) => {
        checkpoint({ id: "1" });
        resolve();
        return new Promise(() => {});
      },
    });
    vi.useFakeTimers();
    const errors = errorsOf(thing.apply({ name: "a", timeouts: { create: "90s" } }));
    await started;
    await vi.advanceTimersByTimeAsync(95_000);
    expect(await errors).toMatchObject([
      { summary: "Timed out", detail: expect.stringContaining("did not finish in 90s") },
    ]);
    expect(thing.state?.id).toBe("1");
  });

  test("a handler that finishes in spite of Ctrl-C succeeds", async () => {
    const interrupt = new AbortController();
    const thing = await managed(basic, {
      create: ({ planned, signal, checkpoint }) => {
        checkpoint({});
        interrupt.abort();
        return { ...planned, id: String(signal.aborted) };
      },
    });
    expect(await thing.apply({ name: "a" }, { signal: interrupt.signal })).toEqual({
      id: "true",
      name: "a",
    });
  });
});

describe("changes with nothing to tell the API", () => {
  test("a new timeout is saved without update, and leaves computed values known", async () => {
    const thing = await managed(
      { id: s.string().computed() },
      { timeouts: { delete: "1m" }, update: boom },
    );
    await thing.apply({});
    expect(await thing.plan({ timeouts: { delete: "2m" } })).toMatchObject({
      action: "update",
      unknown: [],
    });
    await thing.apply({ timeouts: { delete: "2m" } });
    expect(await errorsOf(thing.plan({ timeouts: { delete: "soon" } }))).toMatchObject([
      { path: "timeouts.delete" },
    ]);
  });

  test("without update, a respelling is saved and any other change replaces", async () => {
    const zones = s.list(s.string().equivalent(ignoreCase()));
    const thing = await managed({ id: s.string().computed(), zones }, { update: undefined });
    await thing.apply({ zones: ["a"] });
    expect(await thing.plan({ zones: ["b"] })).toMatchObject({
      action: "replace",
      replacePaths: ["zones"],
    });
    expect(await thing.plan({ zones: ["A"] })).toMatchObject({ action: "update", unknown: [] });
    expect(await thing.apply({ zones: ["A"] })).toEqual({ id: "1", zones: ["A"] });
  });
});
