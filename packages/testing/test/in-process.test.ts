import {
  defineProvider,
  requiresReplace,
  s,
  unknown,
  useStateForUnknown,
} from "@planwright/provider";
import { expect, test } from "vitest";
import { testProvider } from "../src/index.ts";

const provider = defineProvider({ name: "test" });

async function start(extra = {}) {
  const calls: string[] = [];
  const objects = new Map();
  const put = (id, planned) =>
    objects.set(id, { ...planned, id, stamp: String(calls.length) }).get(id);
  const definition = provider.resource("thing", {
    schema: {
      id: s.string().computed().plan(useStateForUnknown()),
      stamp: s.string().computed(),
      name: s.string(),
      zone: s.string().default("a").plan(requiresReplace()),
    },
    create: ({ planned }) => put(`id${calls.push("create")}`, planned),
    read: ({ state }) => objects.get(state.id) ?? null,
    update: ({ planned, prior }) => calls.push("update") && put(prior.id, planned),
    delete: ({ state }) => calls.push("delete") && objects.delete(state.id),
    import: "{id}",
    ...extra,
  });
  const running = await testProvider(provider, [definition]);
  return {
    calls,
    objects,
    thing: running.resource(definition),
    another: () => running.resource(definition),
  };
}

test("an object goes through its whole life", async () => {
  const { thing, another, calls, objects } = await start();
  expect(await thing.plan({ name: "a" })).toMatchObject({
    action: "create",
    unknown: ["id", "stamp"],
    planned: { name: "a", zone: "a" },
  });
  await thing.apply({ name: "a" });
  await thing.apply({ name: "a" });
  await thing.apply({ name: "b" }, { plannedWith: { name: unknown() } });
  const replaced = await thing.apply({ name: "b", zone: "b" });
  expect(await another().import(replaced.id)).toEqual(replaced);
  await thing.destroy();
  expect(calls).toEqual(["create", "update", "delete", "create", "delete"]);
  expect([thing.state, objects.size]).toEqual([null, 0]);
});

test("a plan explains itself", async () => {
  const { thing } = await start();
  await thing.apply({ name: "a" });
  expect((await thing.plan({ name: "b" })).explanation).toMatchObject([
    { path: "id", outcome: "kept" },
    { path: "stamp", outcome: "unknown" },
  ]);
  const plan = await thing.plan({ name: "a", zone: unknown() });
  expect(plan).toMatchObject({
    action: "replace",
    replacePaths: ["zone"],
    unknown: ["id", "stamp", "zone"],
  });
  expect(plan.explanation).toContainEqual(
    expect.objectContaining({ path: "zone", outcome: "replace" }),
  );
});

test("drift and remote deletion show on refresh", async () => {
  const { thing, objects, another } = await start();
  const { id } = await thing.apply({ name: "a" });
  objects.get(id).name = "drifted";
  expect((await thing.refresh())?.name).toBe("drifted");
  objects.clear();
  expect(await thing.refresh()).toBeNull();
  await expect(another().import(id)).rejects.toThrow("found no such object");
});

test("a plan that never empties fails the apply, with the reason", async () => {
  const { thing } = await start({
    modifyPlan: ({ markComputedUnknown }) => markComputedUnknown("stamp"),
  });
  await expect(thing.apply({ name: "a" })).rejects.toThrow(
    /next plan is not empty.*stamp: unknown, as markComputedUnknown/s,
  );
});

test("a second plan that breaks the first fails the apply", async () => {
  let plans = 0;
  const { thing, calls } = await start({ modifyPlan: ({ set }) => set("stamp", String(plans++)) });
  await expect(thing.apply({ name: "a" })).rejects.toThrow(
    "The second plan gave stamp a value other than the planned one",
  );
  expect(calls).toEqual([]);
});

test("an update that turns into a replacement fails the apply", async () => {
  const { thing } = await start({
    modifyPlan: ({ planned, requireReplacement }) =>
      planned?.name === "b" && requireReplacement("name"),
  });
  await thing.apply({ name: "a" });
  await expect(thing.apply({ name: "b" }, { plannedWith: { name: unknown() } })).rejects.toThrow(
    "Second plan changes the action",
  );
});

test("a misspelt or missing argument is refused", async () => {
  const { thing } = await start();
  await expect(thing.plan({ name: "a", zoen: "b" } as never)).rejects.toThrow(
    "sets zoen, which the schema lacks",
  );
  await expect(thing.plan({} as never)).rejects.toThrow("Missing required value (at name)");
});
