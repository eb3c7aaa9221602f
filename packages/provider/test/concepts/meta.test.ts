import { expect, test } from "vitest";
import { defineProvider, s } from "../../src/index.ts";
import { messages, serviceOf, wire } from "./support.ts";

const meta = { module: s.enum(["network", "storage"]) };
const schema = { name: s.string() };

test.each([
  { given: { module: "network" }, runs: 3, said: [] },
  { given: null, runs: 3, said: [] },
  { given: { module: "other" }, runs: 0, said: [expect.stringMatching(/^Invalid provider_meta/)] },
])("a resource's handlers get a valid provider_meta: $given", async ({ given, runs, said }) => {
  const seen: unknown[] = [];
  const note = (context) => {
    seen.push(context.meta);
    return { name: "a" };
  };
  const provider = defineProvider({ name: "test", meta });
  const handlers = { create: note, read: note, delete: note, modifyPlan: note };
  const service = await serviceOf(provider, [provider.resource("thing", { schema, ...handlers })]);
  const value = wire(schema, { name: "a" });
  const request = {
    typeName: "test_thing",
    config: value,
    plannedState: value,
    currentState: value,
    providerMeta: wire(meta, given),
  };
  for (const rpc of ["planResourceChange", "applyResourceChange", "readResource"])
    expect(messages((await service[rpc](request)).diagnostics)).toEqual(said);
  expect(seen).toEqual(Array(runs).fill(given));
});
