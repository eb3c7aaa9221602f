import { fileURLToPath } from "node:url";
import { run } from "../build.ts";
import { type Sample, tabulate, type Workload } from "../measurement.ts";
import { interleave } from "../stats.ts";

const script = fileURLToPath(new URL("../per-element.ts", import.meta.url));

const cases = ["checkpoint", "changed", "modify", "redact"].flatMap((helper) =>
  [1000, 10_000].map((elements) => ({ helper, elements })),
);

/** A process for each sample, so that its peak memory is its own. */
export const helpers: Workload = async ({ quick }) => {
  const samples = await interleave(
    cases,
    { rounds: quick ? 1 : 3, budget: 6000 },
    async ({ helper, elements }): Promise<Sample> =>
      JSON.parse(await run(process.execPath, script, helper, String(elements))),
  );
  return [...samples].flatMap(([{ helper, elements }, own]) =>
    tabulate(`${helper}-${elements}`, `${helper}, ${elements} elements`, [["node", own]]),
  );
};
