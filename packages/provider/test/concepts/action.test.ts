import { expect, test } from "vitest";
import { isUnknown, s, sleep, unknown } from "../../src/index.ts";
import { provider } from "../harness.ts";
import { collected, messages, serviceOf, wire } from "./support.ts";

const schema = { target: s.string(), mode: s.string().default("soft") };
const request = { actionType: "test_go", config: wire(schema, { target: "a" }) };
const serving = (handlers) =>
  serviceOf(provider, [provider.action("go", { schema, invoke: () => {}, ...handlers })]);
const told = ({ type: { case: kind, value } }) =>
  kind === "progress" ? value.message : messages(value.diagnostics);

test("every message arrives in order, before the failure", async () => {
  const service = await serving({
    invoke: async ({ config, progress, signal }) => {
      progress(config.target);
      await sleep(1, { signal });
      progress(config.mode);
      progress("last");
      throw new Error("Broke.");
    },
  });
  expect((await collected(service.invokeAction(request))).map(told)).toEqual([
    "a",
    "soft",
    "last",
    ["The action test_go failed: Broke."],
  ]);
});

test("a stop cancels it, and it still completes", async () => {
  const service = await serving({
    invoke: ({ progress, signal }) => progress("begun") ?? sleep("1h", { signal }),
  });
  const stream = service.invokeAction(request);
  expect(told((await stream.next()).value)).toBe("begun");
  await service.stopProvider();
  expect((await collected(stream)).map(told)).toEqual([[expect.stringMatching(/^Cancelled/)]]);
});

test("plan sees unknowns, and can fail at an attribute", async () => {
  const service = await serving({
    plan: ({ config, fail }) => isUnknown(config.target) && fail(config.mode, { path: "target" }),
  });
  expect((await service.planAction(request)).diagnostics).toEqual([]);
  const config = wire(schema, { target: unknown() });
  expect((await service.planAction({ ...request, config })).diagnostics).toMatchObject([
    { summary: "soft", attribute: { steps: [{ selector: { value: "target" } }] } },
  ]);
});

test("without a config block, a required argument is missed before any handler runs", async () => {
  const service = await serving({ invoke: ({ progress }) => progress("ran") });
  const events = await collected(service.invokeAction({ actionType: "test_go" }));
  expect(events.map(told)).toEqual([[expect.stringContaining("target is required")]]);
});
