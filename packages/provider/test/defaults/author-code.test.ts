import { testProvider } from "@planwright/testing";
import { describe, expect, test } from "vitest";
import {
  defineProvider,
  normalizeWith,
  requiresReplace,
  retry,
  s,
  sameWhen,
  unknown,
  useStateForUnknown,
  v,
  waitFor,
} from "../../src/index.ts";
import { errorsOf, managed, provider } from "../harness.ts";
import { boom, id, placed, places } from "./support.ts";

const signal = new AbortController().signal;

describe.each(places)("$name", (place) => {
  test.each([undefined, null])(
    "a value whose normal form is %s stands for itself",
    async (none) => {
      const size = s
        .string()
        .equivalent(normalizeWith((x) => ({ s: "small", small: "small" })[x] ?? none));
      const it = await placed(place, { size });
      await it.apply({ size: "medium" });
      expect(await it.action({ size: "large" })).toBe("update");
    },
  );

  test.each([sameWhen(async () => false), normalizeWith(async (x) => x)])(
    "an async equivalence is an error",
    async (rule) => {
      const it = await placed(place, { effect: s.string().equivalent(rule) });
      await it.upgrade({ effect: "allow" });
      await expect(it.plan({ effect: "deny" })).rejects.toThrow("returned a promise");
    },
  );
});

test("an equivalence that fails on a result does not lose the object", async () => {
  const name = s.string().equivalent(sameWhen(async () => true));
  const thing = await managed({ id, name }, { create: () => ({ id: "1", name: "A" }) });
  expect(await errorsOf(thing.apply({ name: "a" }))).toMatchObject([
    { summary: "An equivalence returned a promise" },
  ]);
  expect(thing.state).toEqual({ id: "1", name: "A" });
});

test("until, retryIf and the checks inside validators are awaited", async () => {
  let polls = 0;
  expect(
    await waitFor(() => ++polls, { signal, delay: 1, until: async (count) => count === 3 }),
  ).toBe(3);
  let attempts = 0;
  await expect(
    retry(() => ++attempts && boom(), { signal, delay: 1, retryIf: async () => false }),
  ).rejects.toThrow("boom");
  expect(attempts).toBe(1);
  const only = (word) => async (text) => (text === word ? undefined : `must be ${word}`);
  const thing = await managed({
    id,
    x: s.string().validate(v.anyOf([only("a"), only("b")])),
    m: s.map(s.int()).validate(v.keys(only("k"))),
  });
  expect((await thing.plan({ x: "b", m: { k: 1 } })).action).toBe("create");
  expect(await errorsOf(thing.plan({ x: "c", m: { j: 1 } }))).toMatchObject([
    { detail: "x: must be a, or must be b" },
    { path: 'm["j"]' },
  ]);
});

test.each([
  () => requiresReplace(() => false),
  () => requiresReplace({ if: () => false }),
  () => useStateForUnknown({ Deep: true }),
  () => v.range({ min: 1, maximum: 2 }),
  () => v.oneOf(["a"], { ignorecase: true }),
])("%s is refused", (make) => {
  expect(make).toThrow(/has no option|takes an object of options/);
});

test("the order inside a dynamic key tells elements apart", async () => {
  const rules = s.list(s.block({ key: s.dynamic(), uid: id }), { key: "key" });
  const answer = ({ planned }) => ({
    id: "1",
    rules: planned.rules.map(({ key }) => ({ key, uid: key.join("") })),
  });
  const thing = await managed({ id, rules }, { create: answer, update: answer });
  const [ab, ba] = [{ key: ["a", "b"] }, { key: ["b", "a"] }];
  await thing.apply({ rules: [ab, ba] });
  expect((await thing.plan({ rules: [ba, ab] })).planned.rules.map(({ uid }) => uid)).toEqual([
    "ba",
    "ab",
  ]);
});

describe("contexts", () => {
  const acme = defineProvider({
    name: "acme",
    schema: { url: s.string() },
    configure: () => ({ get: () => ({ id: "1" }) }),
  });
  const start = async (options, url = "u") => {
    const definition = acme.resource(
      "thing",
      Object.assign(options, { schema: { id: s.string().computed() } }),
    );
    const running = await testProvider(acme, [definition], { config: { url } });
    return { thing: running.resource(definition), warnings: running.warnings };
  };
  const handlers = {
    create: ({ planned, ...rest }) => rest.client.get(),
    read: (context) => ({ ...context }).client.get(),
    delete() {},
  };

  test("client survives a spread, in modifiers too", async () => {
    const seen = [];
    const { thing } = await start({
      ...handlers,
      modifyPlan: (context) => void seen.push({ ...context }.client.get()),
    });
    expect(await thing.apply({})).toEqual({ id: "1" });
    expect(seen[0]).toEqual({ id: "1" });
  });

  test("handlers keep their this", async () => {
    class Handlers {
      #calls = [];
      note = (name) => this.#calls.push(name) && { id: "1" };
      calls = () => new Set(this.#calls);
      create() {
        return this.note("create");
      }
      read() {
        return this.note("read");
      }
      update() {
        return this.note("update");
      }
      delete() {
        this.note("delete");
      }
      modifyPlan({ action, markComputedUnknown }) {
        if (this.note("plan") && action === "update") markComputedUnknown();
      }
    }
    const options = new Handlers();
    const { thing } = await start(options);
    for (const _ of [1, 2]) await thing.apply({}, { converges: false });
    await thing.refresh();
    await thing.destroy();
    expect([...options.calls()]).toEqual(["plan", "create", "update", "read", "delete"]);
  });

  test.each([
    {
      name: "wraps the error",
      rescue: (cause) => {
        throw new Error("Could not read", { cause });
      },
    },
    { name: "takes it for gone", rescue: () => null },
  ])("a read that lacks its client and $name keeps the state", async ({ rescue }) => {
    const read = async ({ client }) => (async () => client.get())().catch(rescue);
    const { thing, warnings } = await start({ ...handlers, read }, unknown());
    await thing.upgrade({ state: { id: "7" } });
    expect(await thing.refresh()).toEqual({ id: "7" });
    expect(warnings).toMatchObject([{ summary: "Not refreshed" }]);
  });

  test("configured and client can be destructured together", async () => {
    const read = ({ configured, client, state }) => (configured ? client.get() : state);
    const { thing, warnings } = await start({ ...handlers, read }, unknown());
    await thing.upgrade({ state: { id: "7" } });
    expect([await thing.refresh(), warnings]).toEqual([{ id: "7" }, []]);
  });
});

test("paths go on inside a dynamic value", async () => {
  let changes = [];
  const paths = [
    "body.size",
    "body.name",
    "body.tags[0]",
    "body.tags[*]",
    "body.absent",
    "body.size.deeper",
  ];
  const thing = await managed(
    { id, body: s.dynamic(), extra: s.dynamic().default({ a: 1 }) },
    {
      modifyPlan: ({ action, set }) => action !== "destroy" && set("extra.b", 2),
      update: ({ planned, changed }) => {
        changes = paths.filter(changed);
        return planned;
      },
    },
  );
  await thing.apply({ body: { size: 1, name: "a", tags: ["x"] } });
  const { extra } = await thing.apply({ body: { size: 2, name: "a", tags: ["x", "y"] } });
  expect([changes, extra]).toEqual([["body.size", "body.tags[*]"], { a: 1, b: 2 }]);
});

test("set and changed, called for each element in turn, leave the prior state and each other alone", async () => {
  const seen = [];
  const l = s.list(s.object({ x: s.int(), c: s.int().computed() }), { key: "x" });
  const modifyPlan = (context) => {
    for (const [i, { x }] of (context.config?.l ?? []).entries()) {
      context.set(`l[${i}].c`, x * 10);
      seen.push(context.changed(`l[${i}].c`));
    }
  };
  const thing = await managed({ id, l }, { modifyPlan });
  await thing.apply({ l: [{ x: 1 }, { x: 2 }] });
  seen.length = 0;
  expect(
    (await thing.plan({ l: [{ x: 3 }, { x: 2 }, { x: 1 }] })).planned.l.map(({ c }) => c),
  ).toEqual([30, 20, 10]);
  expect(seen).toEqual([true, false, false]);
});

test("a data source may not give null for what its type promises", async () => {
  const lookup = provider.dataSource("lookup", {
    schema: { id: s.string().computed() },
    read: () => ({ id: null }),
  });
  expect(await errorsOf((await testProvider(provider, [lookup])).read(lookup, {}))).toMatchObject([
    { path: "id" },
  ]);
});
