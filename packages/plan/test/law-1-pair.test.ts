import { ignoreCase, ignoreOrder, s, sameWhen, toValue, validateConfig } from "@planwright/schema";
import { describe, expect, test } from "vitest";
import { requiresReplace, useStateForUnknown } from "../src/index.ts";
import { nestings } from "./nestings.ts";
import { either, kept, optional, plan, UNKNOWN } from "./support.ts";
import { collections } from "./table.ts";

const caseless = s.string().equivalent(ignoreCase());
const [a, b, c] = ["a", "b", "c"].map((name) => ({ name }));
const saved = (...elements) => elements.map((each, index) => ({ id: `id${index}`, ...each }));

const byKey = [
  { name: "reordered", prior: [a, b], config: [b, a], ids: ["id1", "id0"] },
  { name: "without its first element", prior: [a, b, c], config: [b, c], ids: ["id1", "id2"] },
  { name: "with a new first element", prior: [a], config: [b, a], ids: [UNKNOWN, "id0"] },
  { name: "with one element for another", prior: [a], config: [b], ids: [UNKNOWN] },
  { name: "edited", prior: [a, b], config: [{ ...b, note: "x" }, a], ids: ["id1", "id0"] },
  { name: "with a respelt key", prior: [a, b], config: [{ name: "B" }], ids: ["id1"] },
  {
    name: "with an unknown key",
    prior: [a, b],
    config: [{ name: UNKNOWN }, b],
    ids: [UNKNOWN, "id1"],
  },
  {
    name: "with an unknown beside the key",
    prior: [a, b],
    config: [{ ...b, note: UNKNOWN }],
    ids: ["id1"],
  },
  {
    name: "with a default in the key",
    key: ["name", "port"],
    prior: [
      { ...a, port: 443 },
      { ...a, port: 80 },
    ],
    config: [a, { ...a, port: 443 }],
    ids: ["id1", "id0"],
  },
].map((row) => ({ key: "name", ...row }));

const byIndex = [
  { name: "reordered", prior: [a, b], config: [b, a], ids: ["id0", "id1"] },
  { name: "with a new last element", prior: [a], config: [a, b], ids: ["id0", UNKNOWN] },
];

const byContent = [
  { name: "reordered", prior: [a, b], config: [b, a], ids: ["id1", "id0"] },
  { name: "with one more", prior: [a], config: [b, a], ids: [UNKNOWN, "id0"] },
  {
    name: "with one edited",
    prior: [a, b],
    config: [a, { ...b, note: "x" }],
    ids: ["id0", UNKNOWN],
  },
  { name: "with one respelt", prior: [a, b], config: [{ name: "B" }], ids: ["id1"] },
  {
    name: "without one of two that differ by a default",
    prior: [
      { ...a, port: 443 },
      { ...a, port: 80 },
    ],
    config: [a],
    ids: ["id1"],
  },
  {
    name: "with the more specific element last",
    prior: [{ ...a, zone: "x" }],
    config: [c, a, { ...a, zone: "x" }],
    ids: [UNKNOWN, UNKNOWN, "id0"],
  },
  {
    name: "where a first choice must give way",
    prior: [
      { ...a, zone: "x", rack: "1" },
      { ...a, zone: "x", rack: "2" },
    ],
    config: [
      { ...a, zone: "x" },
      { ...a, rack: "1" },
    ],
    ids: ["id1", "id0"],
  },
  {
    name: "with an unknown in one element",
    prior: [a, b],
    config: [a, { ...b, note: UNKNOWN }],
    ids: [UNKNOWN, UNKNOWN],
  },
];

const element = {
  name: caseless,
  port: s.int().default(80),
  note: optional,
  zone: either,
  rack: either,
  id: kept,
};
const hosts = nestings.filter(({ name }) => /^(group|keyed set of blocks, three)/.test(name));

/** Plans a collection inside other blocks, and gives each planned element. */
async function planElements(host, attribute, prior, config) {
  const outcome = await host.plan({
    shape: { all: attribute },
    prior: { all: prior },
    config: { all: config },
    renamed: true,
  });
  expect(outcome.diagnostics).toEqual([]);
  return outcome.object.all;
}

function pairs(rows, build) {
  test.each(rows)("$name", async ({ key, prior, config, ids }) => {
    const before = saved(...prior.map((each) => ({ port: 80, ...each })));
    for (const host of hosts) {
      const planned = await planElements(host, build(key), before, config);
      expect(planned.map(({ id }) => id)).toEqual(ids);
    }
  });
}

describe.each(collections("list", "set"))("a keyed $kind of $syntax", ({ kind, syntax }) => {
  pairs(byKey, (key) => s[kind](s[syntax](element), { key }));

  test("refuses two elements with one key", async () => {
    const schema = { all: s[kind](s[syntax](element), { key: "name" }) };
    const config = toValue(schema, { all: [a, { name: "A", note: "x" }] });
    expect(await validateConfig({ schema, config })).toMatchObject([
      { summary: "Duplicate element" },
    ]);
  });
});

describe.each(["object", "block"])("with %s syntax", (syntax) => {
  const object = s[syntax](element);
  const [host] = hosts;
  describe("a list", () => pairs(byIndex, () => s.list(object)));
  describe("a set", () => pairs(byContent, () => s.set(object)));
  describe("a list whose order means nothing", () =>
    pairs(byContent, () => s.list(object).equivalent(ignoreOrder())));

  test("a map pairs by key", async () => {
    const [first, second] = saved(a, b);
    const planned = await planElements(
      host,
      s.map(object),
      { x: first, y: second },
      { y: c, z: a },
    );
    expect(planned).toMatchObject({ y: { id: "id1" }, z: { id: UNKNOWN } });
  });

  test("equal elements of an unordered list stay where they are", async () => {
    const prior = ["z", "y", "x"].map((id) => ({ ...a, port: 80, id }));
    const planned = await planElements(host, s.list(object).equivalent(ignoreOrder()), prior, [
      a,
      a,
      a,
    ]);
    expect(planned.map(({ id }) => id)).toEqual(["z", "y", "x"]);
  });

  test("set elements with one key, which must turn out equal, share a partner", async () => {
    const config = [
      { ...a, note: UNKNOWN },
      { ...a, note: "x" },
    ];
    const planned = await planElements(host, s.set(object, { key: "name" }), saved(a), config);
    expect(planned.map(({ id }) => id)).toEqual(["id0", "id0"]);
  });

  test("where the state repeats a key, content decides", async () => {
    const prior = saved({ ...a, port: 1 }, { ...a, port: 80 }, { ...a, port: 2 });
    const planned = await planElements(host, s.set(object, { key: "name" }), prior, [a]);
    expect(planned).toMatchObject([{ id: "id1" }]);
  });

  test("elements whose attributes are all optional and computed find their own", async () => {
    const loose = either.plan(useStateForUnknown());
    const prior = ["1", "2", "3"].map((n) => ({ x: `x${n}`, y: `y${n}` }));
    const planned = await planElements(host, s.set(s[syntax]({ x: loose, y: loose })), prior, [
      {},
      { y: "y1" },
      { x: "x2" },
    ]);
    expect(planned).toEqual([prior[2], prior[0], prior[1]]);
  });

  const note = s.string().equivalent(sameWhen((x: string, y: string) => x.trim() === y.trim()));
  const noted = s[syntax]({ name: s.string(), note });

  test.each([{ key: "name" }, {}])(
    "with options %j, a predicate compares what the rest has paired",
    async (options) => {
      const prior = [
        { ...a, note: "x" },
        { ...b, note: "y" },
      ];
      const planned = await planElements(host, s.set(noted, options), prior, [
        { ...b, note: " y" },
      ]);
      expect(planned).toEqual([prior[1]]);
    },
  );

  test("the order of a set does not decide what a predicate is asked", async () => {
    const schema = { all: s.set(noted).plan(requiresReplace()) };
    const notes = (...texts) => ({ all: texts.map((note) => ({ ...a, note })) });
    for (const prior of [notes("x", "y"), notes("y", "x")]) {
      expect((await plan(schema, { prior, config: notes("x ", "y ") })).action).toBe("replace");
      expect((await plan(schema, { prior, config: notes("x", "y ") })).action).toBe("no-op");
    }
  });
});
