import { emptyIsNull, ignoreCase, ignoreOrder, s } from "@planwright/schema";
import { unknown } from "@planwright/types";
import { describe, expect, test } from "vitest";
import { derive, requiresReplace } from "../src/index.ts";
import { computed, either, kept, optional, plan, UNKNOWN } from "./support.ts";
import { collections, inEveryNesting, type Row } from "./table.ts";

const replaces = requiresReplace();
const fixed = optional.plan(replaces);
const caseless = s.string().equivalent(ignoreCase());
const shrinks = requiresReplace({ when: async ({ prior, planned }) => planned < prior });
const ifConfigured = requiresReplace({ when: "configured" });
const disk = s.object({ zone: fixed, size: optional });

/** One attribute goes from `prior` to `config`, beside a change that needs only an update. */
function row(name: string, attribute, prior, config, action, rest = {}): Row {
  const cause = action === "replace" ? "value" : undefined;
  const values = { prior: { value: prior }, config: { value: config }, planned: { value: config } };
  return {
    name,
    shape: { value: attribute },
    ...values,
    renamed: true,
    needs: "edits",
    action,
    cause,
    ...rest,
  };
}
const open = { planned: { value: UNKNOWN } };

inEveryNesting([
  row("a change replaces", fixed, "a", "b", "replace"),
  row("so does setting it", fixed, null, "b", "replace"),
  row("so does removing it", fixed, "a", null, "replace"),
  row("so does an unknown from the configuration", fixed, "a", UNKNOWN, "replace"),
  row(
    "so does a modifier's fresh unknown",
    computed.plan(replaces, () => UNKNOWN),
    "a",
    null,
    "replace",
    open,
  ),
  row(
    "so does going back to a default",
    s.string().default("d").plan(replaces),
    "a",
    null,
    "replace",
    { planned: { value: "d" } },
  ),
  row("the same value does not", fixed, "a", "a", "update"),
  row(
    "nor does a respelt collection",
    s.list(caseless).equivalent(ignoreOrder()).plan(replaces),
    ["a", "b"],
    ["B", "A"],
    "update",
  ),
  row("nor does empty for null", fixed.equivalent(emptyIsNull()), null, "", "update"),
  row(
    "nor does an optional and computed value that is left out",
    either.plan(replaces),
    "a",
    null,
    "update",
    open,
  ),
  row("nor does a marked unknown", kept.plan(replaces), "a", null, "update", {
    ...open,
    modifyPlan: ({ markComputedUnknown }, at) => markComputedUnknown(at("value")),
  }),
  row(
    "nor do an object's provisional children",
    s.object({ computed }).plan(replaces),
    { computed: "c" },
    {},
    "update",
    { planned: { value: { computed: UNKNOWN } } },
  ),
  row(
    "nor does a change that a later modifier cancels",
    optional.plan(replaces, ({ prior }) => prior),
    "a",
    "b",
    "update",
    { planned: { value: "a" } },
  ),
  row("a value that modifyPlan sets is judged too", kept.plan(replaces), "a", null, "replace", {
    planned: { value: "b" },
    modifyPlan: ({ set }, at) => set(at("value"), "b"),
  }),
  row("a condition that holds replaces", s.int().plan(shrinks), 2, 1, "replace"),
  row("a condition that fails does not", s.int().plan(shrinks), 2, 3, "update"),
  row("a condition is not asked about an unknown", s.int().plan(shrinks), 2, UNKNOWN, "replace"),
  row("when configured: a new value replaces", optional.plan(ifConfigured), "a", "b", "replace"),
  row("when configured: a removal does not", optional.plan(ifConfigured), "a", null, "update"),
  row("an unknown parent replaces", disk, { zone: "a" }, UNKNOWN, "replace"),
  row(
    "unless it cannot change the child",
    s.object({ id: kept.plan(replaces) }),
    { id: "i" },
    UNKNOWN,
    "update",
  ),
  row(
    "which it can if it may be null",
    s.object({ id: kept.plan(replaces) }).optional(),
    { id: "i" },
    UNKNOWN,
    "replace",
  ),
  row(
    "but not once that is ruled out",
    s.object({ id: kept.plan(replaces) }).optional(),
    { id: "i" },
    unknown({ notNull: true }),
    "update",
  ),
  row("removing an object nulls its children", disk.optional(), { zone: "a" }, null, "replace", {
    cause: "value.zone",
  }),
  row(
    "adding one with that child null changes nothing",
    disk.optional(),
    null,
    { zone: null, size: "1" },
    "update",
  ),
  {
    name: "a value derived from an unknown replaces",
    shape: { text: s.string(), hash: computed.plan(replaces) },
    modifiers: [derive("hash", ["text"], ({ text }) => `#${text}`)],
    prior: { text: "a", hash: "#a" },
    config: { text: UNKNOWN },
    needs: "edits",
    action: "replace",
    cause: "hash",
    planned: { text: UNKNOWN, hash: UNKNOWN },
  },
  row("without update, a change replaces", optional, "a", "b", "replace", {
    updatable: false,
    renamed: false,
    needs: undefined,
    cause: undefined,
  }),
  {
    name: "without update, a respelling is saved and all else kept",
    shape: { names: s.list(caseless), computed },
    updatable: false,
    prior: { names: ["a"], computed: "c" },
    config: { names: ["A"] },
    action: "update",
    planned: { names: ["A"], computed: "c" },
  },
  {
    name: "without update, no change plans nothing",
    shape: { computed },
    updatable: false,
    prior: { computed: "c" },
    config: {},
    action: "no-op",
  },
]);

describe.each(collections("list", "set"))("a keyed $kind of $syntax", ({ kind, syntax }) => {
  const all = s[kind](s[syntax]({ name: s.string(), zone: fixed }), { key: "name" });
  const [a, b] = [
    { name: "a", zone: "x" },
    { name: "b", zone: "y" },
  ];
  const swapped = [
    { ...b, zone: "x" },
    { ...a, zone: "y" },
  ];

  test.each([
    { name: "is reordered", config: [b, a], replaced: false },
    { name: "is reordered so that no index sees the change", config: swapped, replaced: true },
    { name: "gains an element", config: [{ name: "c", zone: "z" }, a, b], replaced: false },
    { name: "loses an element", config: [b], replaced: false },
    {
      name: "gains an element, and says so itself",
      own: true,
      config: [a, b, { name: "c" }],
      replaced: true,
    },
    {
      name: "is reordered, and says so itself",
      own: true,
      config: [b, a],
      replaced: kind === "list",
    },
    { name: "is unknown", config: UNKNOWN, replaced: true },
    { name: "has an unknown element", config: [a, UNKNOWN], replaced: true },
    {
      name: "has an unknown key that could be an element in another zone",
      config: [{ name: UNKNOWN, zone: "x" }],
      replaced: true,
    },
    {
      name: "has an unknown key that could only be one in its zone",
      config: [{ name: UNKNOWN, zone: "x" }, b],
      replaced: false,
    },
    {
      name: "has an unknown key that can only be new",
      config: [a, b, { name: UNKNOWN, zone: "z" }],
      replaced: false,
    },
  ])("$name: replaced is $replaced", async ({ own, config, replaced }) => {
    const schema = { outer: s.block({ all: own ? all.plan(replaces) : all }) };
    const outcome = await plan(schema, {
      prior: { outer: { all: [a, b] } },
      config: { outer: { all: config } },
    });
    expect(outcome.replaces).toEqual(replaced ? ["outer.all"] : []);
    expect(outcome.action === "replace").toBe(replaced);
  });

  test("inside another, reports the outermost", async () => {
    const schema = { outer: s.set(s.block({ name: s.string(), all }), { key: "name" }) };
    const holding = (all) => ({ outer: [{ name: "o", all }] });
    expect(
      (await plan(schema, { prior: holding([a, b]), config: holding(swapped) })).replaces,
    ).toEqual(["outer"]);
  });

  test("tells a configured value from an equal default, under unknown keys", async () => {
    const zone = s.string().default("x").plan(ifConfigured);
    const schema = { all: s[kind](s[syntax]({ name: s.string(), zone }), { key: "name" }) };
    const config = { all: [{ name: UNKNOWN, zone: "x" }, { name: UNKNOWN }] };
    expect((await plan(schema, { prior: { all: [b] }, config })).action).toBe("replace");
  });
});

test.each([
  { name: "a write-only value", attribute: fixed.writeOnly() },
  { name: "an unkeyed set", attribute: s.set(disk) },
])("requiresReplace in $name is a schema error", async ({ attribute }) => {
  await expect(plan({ attribute }, { config: {} })).rejects.toThrow("could never fire");
});

test("nothing replaces on create", async () => {
  const modifyPlan = ({ requireReplacement }) => requireReplacement();
  expect((await plan({ fixed }, { config: { fixed: "a" }, modifyPlan })).replaces).toEqual([]);
});

test("requiresReplace on the whole resource names what changed", async () => {
  const schema = s.object({ a: optional, b: optional, computed }).plan(replaces);
  expect((await plan(schema, { prior: { computed: "c" }, config: { b: "b" } })).replaces).toEqual([
    "b",
  ]);
});

describe("requireReplacement", () => {
  const schema = { a: optional, b: optional, id: kept };
  const prior = { a: "a", b: "b", id: "i" };

  test.each([
    {
      name: "blames the path that it is given",
      path: "b",
      config: { a: "x", b: "y" },
      blamed: ["b"],
    },
    {
      name: "blames what changed, if that path did not",
      path: "b",
      config: { a: "x", b: "b" },
      blamed: ["a"],
    },
    {
      name: "blames a computed value, if nothing changed",
      config: { a: "a", b: "b" },
      blamed: ["id"],
    },
  ])("$name", async ({ path, config, blamed }) => {
    const outcome = await plan(schema, {
      prior,
      config,
      modifyPlan: ({ requireReplacement }) => requireReplacement(path),
    });
    expect(outcome).toMatchObject({ action: "replace", replaces: blamed, diagnostics: [] });
  });

  test("says so when Terraform could not be made to replace", async () => {
    const outcome = await plan(
      { a: optional },
      { prior: {}, config: {}, modifyPlan: ({ requireReplacement }) => requireReplacement() },
    );
    expect(outcome.diagnostics).toMatchObject([{ summary: "Replacement cannot be planned" }]);
  });
});
