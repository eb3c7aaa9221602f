import { describe, expect, test } from "vitest";
import { requiresReplace, s, unknown } from "../../src/index.ts";
import { managed } from "../harness.ts";
import { id, placed, places } from "./support.ts";

const replacing = (attribute) => attribute.plan(requiresReplace());
const password = s.string().unreadable();
const read = () => ({});

describe.each(places)("$name", (place) => {
  describe.each([
    { name: "with update", rule: replacing, handlers: { read } },
    { name: "without update", rule: (it) => it, handlers: { read, update: undefined } },
  ])("$name", ({ rule, handlers }) => {
    test.each([
      { name: "a default", attribute: s.bool().default(false).unreadable(), first: {}, next: true },
      {
        name: "another value than the default",
        attribute: s.bool().default(false).unreadable(),
        first: { x: true },
        next: false,
      },
      { name: "a password", attribute: password, first: { x: "a" }, next: "b" },
      {
        name: "an unknown password",
        attribute: password,
        first: { x: "a" },
        early: { x: unknown() },
        next: "b",
      },
    ])("an import adopts $name once", async ({ attribute, first, early = first, next }) => {
      const it = await placed(place, { x: rule(attribute) }, handlers);
      await it.thing.import("1");
      expect(await it.action(early)).toBe("update");
      expect(it.thing.warnings).toMatchObject([
        { detail: expect.stringMatching(/recorded \S*x,.*-replace/) },
      ]);
      await it.apply(first, { plannedWith: early });
      expect(it.state().x).toBe(first.x ?? false);
      expect(await it.action({ x: next })).toBe("replace");
    });

    test("a required password that a release adds is adopted once", async () => {
      const it = await placed(place, { x: rule(password) }, handlers);
      await it.upgrade({});
      expect(await it.action({ x: "a" })).toBe("update");
      await it.apply({ x: "a" });
      expect(await it.action({ x: "b" })).toBe("replace");
    });

    test("an attribute that a release adds is taken to have had its default", async () => {
      const it = await placed(place, { firmware: rule(s.string().default("bios")) }, handlers);
      await it.upgrade({});
      await it.thing.refresh();
      expect([await it.action({}), await it.action({ firmware: "uefi" })]).toEqual([
        "update",
        "replace",
      ]);
      await it.apply({});
      expect(await it.action({ firmware: "uefi" })).toBe("replace");
      await it.apply({ firmware: "uefi" });
      expect(await it.action({})).toBe("replace");
    });

    test("a value that was left out at creation still replaces, after an import of its predecessor too", async () => {
      const it = await placed(
        place,
        { size: rule(s.int()), x: rule(password.optional()) },
        { ...handlers, read: ({ state }) => ({ size: state.size ?? 1 }) },
      );
      await it.thing.import("1");
      await it.apply({ size: 2 });
      expect(await it.action({ size: 2, x: "a" })).toBe("replace");
    });
  });

  test("a condition sees the default as the prior value", async () => {
    const size = s
      .int()
      .default(10)
      .plan(requiresReplace({ when: ({ prior, planned }) => planned < prior }));
    const it = await placed(place, { size });
    await it.upgrade({});
    expect([await it.action({ size: 20 }), await it.action({ size: 5 })]).toEqual([
      "update",
      "replace",
    ]);
  });

  test("a default that updates can change is still repaired when the API leaves it out", async () => {
    const it = await placed(place, { open: s.bool().default(true) }, { read });
    await it.apply({}, { converges: false });
    await it.thing.refresh();
    expect(await it.action({})).toBe("update");
  });
});

test.each([
  { kind: "an object", x: (shape) => s.object(shape).optional(), as: (key) => ({ key }) },
  { kind: "a block", x: (shape) => s.block(shape).optional(), as: (key) => ({ key }) },
  {
    kind: "a list of blocks",
    x: (shape) => replacing(s.list(s.block(shape))),
    as: (key) => [{ key }],
  },
])("an import adopts $kind that has nothing readable, once", async ({ x, as }) => {
  const start = () => managed({ id, x: x({ key: replacing(password) }) }, { import: "{id}" });
  const thing = await start();
  await thing.import("1");
  expect((await thing.plan({ x: as("a") })).action).toBe("update");
  await thing.apply({ x: as("a") });
  expect((await thing.plan({ x: as("b") })).action).toBe("replace");

  const made = await start();
  await made.apply({});
  expect((await made.plan({ x: as("a") })).action).toBe("replace");
});

test("a move adopts a password that its source lacked, and no other", async () => {
  const moves = [{ type: "old_thing", convert: ({ state }) => state }];
  const thing = await managed({ id, x: replacing(password.optional()) }, { moves });
  const actionAfter = async (state) => {
    await thing.move({ type: "old_thing", state });
    return (await thing.plan({ x: "new" })).action;
  };
  expect(await actionAfter({ id: "1" })).toBe("update");
  expect(await actionAfter({ id: "1", x: "old" })).toBe("replace");
});

test("adding an object where there was none is a real change", async () => {
  const encryption = s
    .object({ key: replacing(password), mode: replacing(s.string().default("a")) })
    .optional();
  const thing = await managed({ id, encryption }, { import: "{id}" });
  await thing.import("1");
  expect((await thing.plan({ encryption: { key: "k" } })).replacePaths).toEqual([
    "encryption.key",
    "encryption.mode",
  ]);
});

test("an unkeyed set that replaces as a whole adopts the values in its elements", async () => {
  const users = replacing(
    s.set(s.object({ name: s.string(), password, role: s.string().default("user") })),
  );
  const thing = await managed(
    { id, users },
    { import: "{id}", read: () => ({ id: "1", users: [{ name: "b" }, { name: "a" }] }) },
  );
  await thing.import("1");
  const config = (name) => ({
    users: [
      { name: "a", password: "1" },
      { name, password: "2" },
    ],
  });
  expect((await thing.plan(config("c"))).action).toBe("replace");
  expect((await thing.plan(config("b"))).action).toBe("update");
  await thing.apply(config("b"));
});

test("an unknown parent does not replace on account of an unrecorded child", async () => {
  const thing = await managed(
    { id, login: s.object({ password: replacing(password) }) },
    { import: "{id}", read: () => ({ id: "1", login: {} }) },
  );
  await thing.import("1");
  expect((await thing.plan({ login: unknown() })).action).toBe("update");
});

test("modifyPlan's request for replacement spares an unrecorded value, once", async () => {
  const modifyPlan = ({ changed, requireReplacement }) =>
    changed("password") && requireReplacement();
  const thing = await managed({ id, password }, { import: "{id}", modifyPlan });
  await thing.import("1");
  expect((await thing.plan({ password: "a" })).action).toBe("update");
  await thing.apply({ password: "a" });
  expect((await thing.plan({ password: "b" })).action).toBe("replace");
});
