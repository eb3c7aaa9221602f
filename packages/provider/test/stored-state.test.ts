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
