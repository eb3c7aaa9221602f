import { expect, test } from "vitest";
import { playLifecycle } from "./random/lifecycle.ts";

// For a longer search: PLANWRIGHT_SCENARIOS=5000 pnpm exec vitest run packages/provider/test/lifecycle
const count = Number(process.env.PLANWRIGHT_SCENARIOS ?? 100);

test.each([1, 2, 3])(
  "random resources of depth %i survive failures, interrupts, an import and an upgrade",
  async (depth) => {
    const events = new Set<string>();
    for (let seed = 0; seed < count; seed++) {
      for (const event of await playLifecycle(seed * 3 + depth, depth)) events.add(event);
    }
    expect([...events].sort().join(" ")).toBe(
      "after before create during edit import no-op replace update upgrade",
    );
  },
  Math.max(count, 1000) * 300,
);

test.each([
  { seed: 1522, name: "a kept value finds its element where the plan has neither key nor default" },
  { seed: 3586, name: "a checkpoint keeps the masked member of a new element" },
  { seed: 5035, name: "an empty value tells no element from another" },
  { seed: 5518, name: "silence means empty under emptyIsNull, whatever the default" },
])("$name", async ({ seed }) => {
  expect(await playLifecycle(seed, 1)).toContain("edit");
});
