import { expect, test } from "vitest";
import { playScenario } from "./random/lifecycle.ts";

// For a longer search: PLANWRIGHT_SCENARIOS=20000 pnpm exec vitest run packages/plan/test/properties
const count = Number(process.env.PLANWRIGHT_SCENARIOS ?? 300);

test.each([1, 2, 3])(
  "random resources of depth %i plan validly, apply as planned and converge",
  async (depth) => {
    const actions = new Set<string>();
    for (let seed = 0; seed < count; seed++) {
      for (const action of await playScenario(seed * 3 + depth, depth)) actions.add(action);
    }
    expect([...actions].sort()).toEqual(["create", "no-op", "replace", "update"]);
  },
  Math.max(count, 3000) * 100,
);
