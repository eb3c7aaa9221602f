import { randomScenario } from "../../../plan/test/random/scenario.ts";

// For a longer search, set these two: the provider inherits them.
const first = Number(process.env.PLANWRIGHT_FIRST_SCENARIO ?? 0);
const count = Number(process.env.PLANWRIGHT_SCENARIOS ?? 200);

export const edits = 1;

/** The same resources in the test and in its provider. */
export const scenarios = Array.from({ length: count }, (_, index) => {
  const seed = first + index;
  const options = { depth: 1 + (seed % 3), edits, forCli: true };
  return { seed, name: `r${seed}`, ...randomScenario(seed, options) };
});
