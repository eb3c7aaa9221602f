import { ignoreCase, s } from "@planwright/schema";
import { describe, expect, test } from "vitest";
import { derive, keepUnlessChanged, requiresReplace } from "../src/index.ts";
import { nestings } from "./nestings.ts";
import { computed, kept, optional, plan, UNKNOWN } from "./support.ts";

const derived = derive("value", ["input"], ({ input }) => `${input}!`);
const etag = keepUnlessChanged("value", ["input"]);
const mark = ({ markComputedUnknown }, at) => markComputedUnknown(at("value"));

describe.each([
  { attribute: computed, says: "unknown: it is computed, and the resource changes" },
  { attribute: computed, renamed: false, says: "kept: it is computed, and nothing changes" },
  { attribute: kept, says: "kept: useStateForUnknown keeps the prior value" },
  {
    attribute: kept,
    prior: null,
    says: "unknown: it is computed, and there is no prior value to keep",
  },
  { attribute: kept, modifyPlan: mark, says: "unknown: markComputedUnknown marked it" },
  { attribute: optional, config: UNKNOWN, says: "unknown: the configuration is unknown" },
  {
    attribute: optional.equivalent(ignoreCase()),
    config: "HUNTER2",
    says: "kept: it is equivalent to the prior value",
  },
  { attribute: computed.plan(() => "hunter3"), says: "set: it is planned by a modifier" },
  { attribute: computed.plan(() => UNKNOWN), says: "unknown: it is planned by a modifier" },
  {
    attribute: computed,
    modifyPlan: ({ set }, at) => set(at("value"), "hunter3"),
    says: "set: it is planned by modifyPlan",
  },
  { attribute: computed, modifiers: [derived], says: "set: it is derived from input" },
  {
    attribute: computed,
    modifiers: [derived],
    input: UNKNOWN,
    says: "unknown: it is derived from input, which is unknown",
  },
  { attribute: computed, modifiers: [etag], says: "kept: input did not change" },
  {
    attribute: computed,
    modifiers: [etag],
    input: "hunter3",
    says: "unknown: it is computed, and input changes",
  },
  {
    attribute: optional.plan(requiresReplace()),
    config: "hunter3",
    says: "replace: it requires replacement, and it changes",
  },
])(
  "$says",
  ({ attribute, prior = "hunter2", config, input = "hunter2", renamed = true, says, ...rest }) => {
    test.each(nestings.filter(({ followsEdits }) => followsEdits))(
      "in a $name",
      async (nesting) => {
        const { explanation } = await nesting.plan({
          shape: { input: s.string().sensitive(), value: attribute.sensitive() },
          prior: { input: "hunter2", value: prior },
          config: { input, value: config },
          renamed,
          ...rest,
        });
        const lines = explanation.filter(({ path }) => path === `${nesting.path}.value`);
        expect(lines.map(({ outcome, reason }) => `${outcome}: ${reason}`)).toEqual([says]);
        expect(JSON.stringify(explanation)).not.toContain("hunter");
      },
    );
  },
);

test("the keys of a sensitive map are left out", async () => {
  const schema = { users: s.map(s.object({ id: computed })).sensitive() };
  const { explanation } = await plan(schema, { config: { users: { hunter2: {} } } });
  expect(explanation).toMatchObject([{ path: "users", outcome: "unknown" }]);
});

test("what the elements of a set have in common is said once", async () => {
  const schema = { all: s.set(s.block({ name: s.string(), id: computed })) };
  const { explanation } = await plan(schema, { config: { all: [{ name: "a" }, { name: "b" }] } });
  expect(explanation).toMatchObject([{ path: "all[*].id", outcome: "unknown" }]);
});

test.each([
  { updatable: false, reason: "it changes, and the resource has no update" },
  {
    modifyPlan: ({ requireReplacement }) => requireReplacement(),
    reason: "modifyPlan asked for replacement",
  },
])("replace: $reason", async ({ reason, ...options }) => {
  const { explanation } = await plan(
    { name: s.string() },
    { prior: { name: "a" }, config: { name: "b" }, ...options },
  );
  expect(explanation).toEqual([{ path: "name", outcome: "replace", reason }]);
});
