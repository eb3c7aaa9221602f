import { describe, expect, test } from "vitest";
import { s, useStateForUnknown } from "../../src/index.ts";
import { errorsOf, managed } from "../harness.ts";
import { boom, id, placed, places } from "./support.ts";

const secret = s.string().computed().sensitive().unreadable();
const name = s.string();
const read = ({ state }) => ({ ...state, secret: "****" });
const failure = (work) =>
  work.then(
    () => undefined,
    (error) => error.message,
  );

/** Checkpoints each of `steps` but the last, which it returns or throws. */
const handler =
  (steps) =>
  ({ planned, checkpoint }) => {
    for (const step of steps.slice(0, -1)) checkpoint({ name: planned.name, ...step });
    return steps.at(-1) === boom ? boom() : { name: planned.name, ...steps.at(-1) };
  };

describe.each(places)("$name", (place) => {
  test.each([
    { steps: [{ secret: "new", url: "u" }, { url: "u" }], saved: "new" },
    {
      steps: [
        { secret: "new", url: "u" },
        { url: "u", secret: "sk-…abcd" },
      ],
      saved: "new",
    },
    { steps: [{}, { secret: "new" }, { secret: null }, boom], saved: "new", error: /boom/ },
    { steps: [{ secret: "old" }, { secret: "new", url: "u" }], saved: "new" },
    { steps: [{ secret: "new" }], saved: "new", error: /no value for \S*url/ },
    { steps: [{ url: "u" }], saved: null, error: /no value for \S*secret.*nullable/ },
    { steps: [{ url: "u", secret: "••••" }], saved: null, error: /masked/ },
  ])("a create that gives $steps saves $saved", async ({ steps, saved, error }) => {
    const it = await placed(
      place,
      { name, secret, url: s.string().computed() },
      { create: handler(steps), read },
    );
    expect(await failure(it.apply({ name: "a" }))).toEqual(error && expect.stringMatching(error));
    expect(it.state().secret).toBe(saved);
  });

  test.each([
    { steps: [{ secret: "new" }, boom], saved: "new", error: /boom/ },
    { steps: [{ secret: "new" }, {}], saved: "new" },
    { steps: [{ secret: "new" }, { secret: "old" }], saved: "new" },
    { steps: [{ secret: "new" }, { secret: "old" }, boom], saved: "new", error: /boom/ },
    { steps: [{ secret: "new" }], saved: "new" },
    { steps: [{ secret: "" }], saved: "old" },
    { steps: [{ secret: "****" }], saved: "old" },
    { steps: [{ secret: "****" }], imported: true, saved: null },
    { steps: [{ secret: "new" }], kept: true, saved: "new", error: /markComputedUnknown/ },
    { steps: [{ secret: "****" }], kept: true, saved: "old" },
  ])(
    "an update that gives $steps saves $saved (kept: $kept)",
    async ({ steps, saved, error, kept, imported }) => {
      const shape = { name, secret: kept ? secret.plan(useStateForUnknown()) : secret };
      const it = await placed(place, shape, {
        create: handler([{ secret: "old" }]),
        read: ({ state }) => ({ name: state.name ?? "a", secret: "****" }),
        update: handler(steps),
      });
      await (imported ? it.thing.import("1") : it.apply({ name: "a" }));
      expect(await failure(it.apply({ name: "b" }))).toEqual(error && expect.stringMatching(error));
      expect(it.state()).toMatchObject({ name: "b", secret: saved });
    },
  );

  test("a nullable secret may never come, and a checkpointed nullable value is kept", async () => {
    const shape = {
      name,
      secret: secret.nullable(),
      note: s.string().computed().nullable(),
      cleared: s.string().computed().nullable(),
    };
    const it = await placed(place, shape, {
      create: handler([{ note: "n", cleared: "c" }, { cleared: null }]),
    });
    await it.apply({ name: "a" });
    expect(it.state()).toMatchObject({ secret: null, note: "n", cleared: null });
  });

  test("a password that the user may write is the API's only while they do not", async () => {
    const it = await placed(
      place,
      { name, secret: secret.optional() },
      { create: handler([{ secret: "made" }]), update: handler([{ secret: "hash" }]), read },
    );
    await it.apply({ name: "a" });
    expect(it.state().secret).toBe("made");
    await it.apply({ name: "a", secret: "mine" });
    expect(it.state().secret).toBe("mine");
  });

  test("each part of an issued object keeps its newest real value", async () => {
    const keys = s.object({ id: s.string(), secret: s.string() }).computed().unreadable();
    const it = await placed(
      place,
      { name, keys },
      {
        create: handler([{ keys: { id: "1", secret: "once" } }]),
        update: handler([{ keys: { id: "2", secret: "***" } }]),
      },
    );
    await it.apply({ name: "a" });
    await it.apply({ name: "b" });
    expect(it.state().keys).toEqual({ id: "2", secret: "once" });
  });

  test.each([
    { given: "b", saved: "b" },
    { given: "***", saved: "a" },
  ])(
    "a failed update that checkpoints a password as $given saves $saved",
    async ({ given, saved }) => {
      const it = await placed(
        place,
        { name, password: s.string().unreadable() },
        { update: handler([{ password: given }, boom]) },
      );
      await it.apply({ name: "a", password: "a" });
      await errorsOf(it.apply({ name: "a", password: "b" }));
      expect(it.state().password).toBe(saved);
    },
  );

  const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);
  test.each([
    { name: "infinity", part: { body: { x: Number.POSITIVE_INFINITY } }, error: /body.*infinite/ },
    { name: "too deep a value", part: { body: nested(511) }, error: /body.*deeper/ },
    {
      name: "a getter that throws",
      part: { body: Object.defineProperty({}, "x", { get: boom, enumerable: true }) },
      error: /body.*boom/,
    },
    {
      name: "keys that are equal under NFC",
      part: { tags: { é: "1", "e\u0301": "2" } },
      error: /tags.*NFC/,
    },
    {
      name: "a hole in a list",
      part: { ports: Object.assign([1], { 2: 3 }) },
      error: /ports\[1\]/,
    },
    { name: "a null computed value", part: { url: null }, error: /no value for \S*url/ },
  ])("a create that returns $name is saved with an error", async ({ part, error }) => {
    const shape = {
      name,
      secret,
      body: s.dynamic().computed(),
      tags: s.map(s.string()).computed(),
      ports: s.list(s.int()).computed(),
      url: s.string().computed(),
    };
    if (place.name === "in a keyed set") {
      if ("body" in part)
        return expect(placed(place, shape)).rejects.toThrow("nothing dynamic in a set");
      shape.body = s.int().computed();
    }
    const it = await placed(place, shape, {
      create: handler([{ secret: "new", body: 1, tags: {}, ports: [], url: "u", ...part }]),
    });
    expect(await failure(it.apply({ name: "a" }))).toMatch(error);
    expect(it.state()).toMatchObject({ name: "a", secret: "new" });
  });

  test.each([{ name: undefined }, { url: null }, { ports: [1, null] }])(
    "a read that loses a value, as with %o, is an error",
    async (part) => {
      const whole = { name: "a", url: "u", ports: [1] };
      const it = await placed(
        place,
        { name, url: s.string().computed(), ports: s.list(s.int()) },
        { create: () => whole, read: () => ({ ...whole, ...part }) },
      );
      await it.apply({ name: "a", ports: [1] }, { converges: false });
      expect(await failure(it.thing.refresh())).toMatch(`no value for`);
      expect(it.state()).toMatchObject(whole);
    },
  );

  test("a read may leave null what the state never had", async () => {
    const it = await placed(
      place,
      { name, url: s.string().computed(), added: s.string() },
      { read: () => ({ name: "b", url: null }) },
    );
    await it.upgrade({ name: "a" });
    await it.thing.refresh();
    expect(it.state()).toMatchObject({ name: "b", url: null, added: null });
  });
});

describe.each([{}, { message: "maintenance" }, { data: { id: "1", name: "a" } }])(
  "a read that returns %o",
  (reply) => {
    test.each([name, name.optional()])("is an error, and the state stays", async (attribute) => {
      const thing = await managed({ id, name: attribute }, { read: () => reply });
      await thing.apply({ name: "a" }, { converges: false });
      expect(await failure(thing.refresh())).toMatch("none of the schema's attributes");
      expect(thing.state).toEqual({ id: "1", name: "a" });
    });

    test("fails an import", async () => {
      const thing = await managed({ id, name }, { import: "{id}", read: () => reply });
      expect(await failure(thing.import("1"))).toMatch("none of the schema's attributes");
    });
  },
);

test("an error's body is no object, though the schema has a status too", async () => {
  const replies = [{ status: "error", message: "maintenance" }, { status: "down" }];
  const thing = await managed(
    { id, name: name.optional(), status: s.string().computed() },
    { create: () => ({ id: "1", name: "a", status: "up" }), read: () => replies.shift() },
  );
  await thing.apply({ name: "a" }, { converges: false });
  expect(await failure(thing.refresh())).toMatch("none of the schema's attributes");
  expect(await thing.refresh()).toEqual({ id: "1", name: null, status: "down" });
});

test("an attribute whose getter throws costs only itself", async () => {
  const reply = Object.defineProperty({ id: "1", name: "a" }, "url", { get: boom });
  const thing = await managed({ id, name, url: s.string().computed() }, { create: () => reply });
  expect(await errorsOf(thing.apply({ name: "a" }))).toMatchObject([{ path: "url" }]);
  expect(thing.state).toEqual({ id: "1", name: "a", url: null });
});

test("a create whose reply cannot be mapped says that the state may not lead to the object", async () => {
  const thing = await managed(
    { id, name },
    { import: "{id}", mapResult: boom, create: () => ({ data: { uuid: "1" } }) },
  );
  expect(await failure(thing.apply({ name: "a" }))).toMatch(
    /boom[\s\S]*state has no id.*state rm test_thing.NAME and import it/,
  );
});

test.each([
  { status: 204, deleted: true },
  { status: 404, deleted: true },
  { status: 403, deleted: false },
  { status: 500, deleted: false },
])("a delete that returns a Response of $status", async ({ status, deleted }) => {
  const thing = await managed({ id }, { delete: async () => new Response(null, { status }) });
  await thing.apply({});
  expect(await failure(thing.destroy())).toEqual(
    deleted ? undefined : expect.stringContaining(`HTTP ${status}`),
  );
  expect(thing.state).toEqual(deleted ? null : { id: "1" });
});
