import { describe, expect, test } from "vitest";
import { decimal, fromSchema, s } from "../src/index.ts";
import { errorsOf, managed } from "./harness.ts";

const id = s.string().computed();

describe("upgrades", () => {
  test("state opens with attributes dropped and blocks added since", async () => {
    const thing = await managed({
      id,
      added: s.string().optional(),
      rule: s.list(s.block({ port: s.int() })),
    });
    expect(await thing.upgrade({ state: { id: "1", dropped: { a: 1 } } })).toEqual({
      id: "1",
      added: null,
      rule: [],
    });
  });

  test("a native resource opens flatmap state", async () => {
    const thing = await managed(
      { id, tags: s.map(s.string()), owner: s.object({ name: s.string() }).optional() },
      { timeouts: { create: "1m" } },
    );
    await thing.upgrade({ flatmap: { id: "1", "tags.%": "1", "tags.a.b": "c" } });
    expect((await thing.plan({ tags: { "a.b": "c" } })).action).toBe("no-op");
  });

  const versioned = () =>
    managed(
      { id, names: s.list(s.string()), big: s.bigint(), body: s.dynamic().optional() },
      {
        version: 3,
        timeouts: { create: "1m" },
        upgraders: {
          1: fromSchema(
            { id, title: s.string(), big: s.bigint(), body: s.dynamic().optional() },
            ({ state }) => ({ ...state, name: state.title }),
          ),
          2: fromSchema(
            { id, name: s.string(), big: s.bigint(), body: s.dynamic().optional() },
            ({ state }) => ({ ...state, names: [state.name] }),
          ),
        },
      },
    );
  const big = decimal("123456789012345678901234567890");

  test("upgraders run in turn, and keep digits, dynamic types and timeouts", async () => {
    const thing = await versioned();
    const body = { type: ["tuple", ["string"]], value: ["a"] };
    await thing.upgrade({
      version: 1,
      state: { id: "1", title: "t", big, body, timeouts: { create: "5m" } },
    });
    expect(thing.state).toEqual({ id: "1", names: ["t"], big: BigInt(big.text), body: ["a"] });
    expect(
      (
        await thing.plan({
          names: ["t"],
          big: BigInt(big.text),
          body: ["a"],
          timeouts: { create: "5m" },
        })
      ).action,
    ).toBe("no-op");
  });

  test("a typed upgrader opens flatmap state", async () => {
    const thing = await versioned();
    expect(await thing.upgrade({ version: 2, flatmap: { id: "1", name: "n", big: "7" } })).toEqual({
      id: "1",
      names: ["n"],
      big: 7n,
      body: null,
    });
  });

  test("a plain function works on the stored JSON", async () => {
    const thing = await managed(
      { id, size: s.bigint() },
      { version: 1, upgraders: { 0: ({ state }) => ({ id: state.id, size: state.bytes }) } },
    );
    expect(await thing.upgrade({ state: { id: "1", bytes: big } })).toEqual({
      id: "1",
      size: BigInt(big.text),
    });
  });

  test.each([
    { version: 0, state: {}, summary: "State is too old" },
    { version: 4, state: {}, summary: "State is from a newer provider" },
    {
      version: 3,
      state: { names: 5 },
      summary: "Opening the state of test_thing failed",
      path: "names",
    },
  ])("state that cannot open says why: $summary", async ({ version, state, summary, path }) => {
    expect(await errorsOf((await versioned()).upgrade({ version, state }))).toMatchObject([
      { summary, path },
    ]);
  });

  test("a gap in the upgraders fails at definition", async () => {
    await expect(
      managed(
        { id },
        { version: 3, upgraders: { 0: ({ state }) => state, 2: ({ state }) => state } },
      ),
    ).rejects.toThrow("without a gap");
  });
});

describe("an upgrader's key that the schema lacks", () => {
  const value = s.string().optional().sensitive().unreadable();
  const old = s.string().optional();
  const places = {
    top: { wrap: (schema) => schema, put: (it) => it, take: (it) => it },
    object: {
      wrap: (schema) => ({ at: s.object(schema) }),
      put: (it) => ({ at: it }),
      take: ({ at }) => at,
    },
    "blocks in a map": {
      wrap: (schema) => ({ at: s.map(s.block({ in: s.list(s.block(schema)) })) }),
      put: (it) => ({ at: { k: { in: [it] } } }),
      take: ({ at }) => at.k.in[0],
    },
  };
  const cases = Object.keys(places).flatMap((place) => [
    { place, typed: false },
    { place, typed: true },
  ]);

  describe.each(cases)("at $place, typed: $typed", ({ place, typed }) => {
    const { wrap, put, take } = places[place];
    const upgrade = async (edit) => {
      const convert = ({ state }) => put(edit(take(state)));
      const upgrader = typed ? fromSchema(wrap({ name: old, old }), convert) : convert;
      const thing = await managed(wrap({ name: old, value }), {
        version: 1,
        upgraders: { 0: upgrader },
      });
      return take(await thing.upgrade({ state: put({ name: "n", old: "hunter2" }) }));
    };

    test.each([
      ["renames", ({ name, old }) => ({ name, vaule: old })],
      ["copies", (it) => ({ ...it, vaule: it.old })],
      ["converts", ({ name, old }) => ({ name, vaule: btoa(old) })],
      ["edits in place", (it) => Object.assign(it, { vaule: it.old })],
    ])("is an error when it %s a value that is then lost", async (_, edit) => {
      const [error] = await errorsOf(upgrade(edit));
      expect(error.detail).toMatch(/"vaule".*left these null: value/);
      expect(error.detail).not.toContain("hunter2");
    });

    test.each([
      ["the input had it", (it) => it, null],
      ["nothing is lost", (it) => ({ ...it, value: it.old, extra: 1 }), "hunter2"],
      ["the value was converted", ({ name }) => ({ name, value: "h", extra: 1 }), "h"],
    ])("is dropped when %s", async (_, edit, expected) => {
      expect(await upgrade(edit)).toEqual({ name: "n", value: expected });
    });
  });
});

describe("a plain upgrader after a typed one", () => {
  const body = s.dynamic().optional();
  const stored = {
    "a look-alike": [
      ["object", { type: "string", value: "string" }],
      { type: "string", value: "hello" },
    ],
    "an object": [["object", { a: "number" }], { a: 1 }],
    "a list": [["list", "string"], ["a"]],
    "a string": ["string", "hello"],
  };

  test.each(Object.entries(stored))("gets and keeps %s as stored", async (_, [type, value]) => {
    const json = { type, value };
    const items = s.list(s.object({ at: s.string(), ratio: s.number() }));
    const ratio = decimal("0.12345678901234567890123");
    let seen: unknown;
    const thing = await managed(
      { body, renamed: body, inner: s.object({ body }), items },
      {
        version: 2,
        upgraders: {
          0: fromSchema(
            { body, old: body, inner: s.object({ body }), items },
            ({ state: { old, ...rest } }) => ({ ...rest, renamed: old }),
          ),
          1: ({ state }) => (seen = state),
        },
      },
    );
    const rest = { body: json, inner: { body: json }, items: [{ at: "a", ratio }] };
    expect(await thing.upgrade({ state: { ...rest, old: json } })).toMatchObject({
      body: value,
      renamed: value,
      inner: { body: value },
    });
    expect(seen).toEqual({ ...rest, renamed: json });
  });

  test("passes on values that the typed one made dynamic, or static", async () => {
    const pair = s.object({ type: s.string(), value: s.string() });
    const thing = await managed(
      { text: s.string(), word: body, pair: body },
      {
        version: 2,
        upgraders: {
          0: fromSchema({ text: body, word: s.string(), pair }, ({ state }) => state),
          1: ({ state }) => state,
        },
      },
    );
    const rest = { word: "w", pair: { type: "string", value: "hello" } };
    expect(
      await thing.upgrade({ state: { ...rest, text: { type: "string", value: "t" } } }),
    ).toEqual({ ...rest, text: "t" });
  });
});

describe("moves", () => {
  const target = () =>
    managed(
      { id, name: s.string() },
      {
        moves: [
          {
            type: "old_thing",
            provider: "acme/old",
            convert: fromSchema({ id, title: s.string() }, ({ state }) => ({
              id: state.id,
              name: state.title,
            })),
          },
        ],
      },
    );
  const source = {
    type: "old_thing",
    provider: "example.com/acme/old",
    state: { id: "1", title: "t" },
  };

  test("a declared source is converted", async () => {
    expect(await (await target()).move(source)).toEqual({ id: "1", name: "t" });
  });

  test.each([{ type: "other" }, { provider: "example.com/notacme/old" }, { version: 1 }])(
    "another source, %o, is refused with what is taken",
    async (change) => {
      expect(await errorsOf((await target()).move({ ...source, ...change }))).toMatchObject([
        { detail: expect.stringContaining("which takes: old_thing of acme/old at version 0") },
      ]);
    },
  );
});

describe("import", () => {
  const schema = {
    project: s.string(),
    number: s.int(),
    name: s.string(),
    note: s.string().optional(),
  };

  test("a template fills typed attributes, and read gets null for the rest", async () => {
    const thing = await managed(schema, { import: "{project}/{number}:{name}" });
    expect(await thing.import("p/42:a/b:c")).toEqual({
      project: "p",
      number: 42,
      name: "a/b:c",
      note: null,
    });
  });

  test("an id of another form is told the right one", async () => {
    const thing = await managed(schema, { import: "{project}/{number}" });
    expect(await errorsOf(thing.import("p/x"))).toMatchObject([
      { detail: "The id of a test_thing has the form {project}/{number}." },
    ]);
  });

  test.each([
    ["{project}/{number}", "x/y/7", ""],
    ["{project}/{name}/info", "a/b", ""],
    ["{project}/{name}", "/a/b", ""],
    ["{number}", "1.5", " For {number}, the value must be a whole number."],
    ["{project}/{number}", "p/9007199254740993", " For {number}, the value has more digits"],
  ])("%s refuses the id %s", async (template, given, reason) => {
    const thing = await managed(schema, { import: template });
    expect(await errorsOf(thing.import(given))).toMatchObject([
      { summary: "Invalid import id", detail: expect.stringContaining(`${template}.${reason}`) },
    ]);
  });

  test.each([
    ["{number}-{name}", "-1-a-b", { number: -1, name: "a-b" }],
    ["{number}.{name}", "1.5.x", { number: 1, name: "5.x" }],
    ["p/{project}::{name}/info", "p/a:b::c/info/info", { project: "a:b", name: "c/info" }],
  ])("%s reads %s", async (template, given, expected) => {
    const optional = { project: schema.note, number: s.int().optional(), name: schema.note };
    const thing = await managed(optional, { import: template });
    expect(await thing.import(given)).toMatchObject(expected);
  });

  test("a resource without import says so", async () => {
    expect(await errorsOf((await managed(schema)).import("1"))).toMatchObject([
      { summary: "Import is not supported" },
    ]);
  });

  test.each(["{nmae}", "plain", "{project}{name}"])(
    "the template %s fails at definition",
    async (template) => {
      await expect(managed(schema, { import: template })).rejects.toThrow("import template");
    },
  );
});
