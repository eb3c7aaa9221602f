import { fileURLToPath } from "node:url";
import { buildGo } from "../go.ts";
import { missingFrom } from "../manual.ts";
import type { Suite } from "../suite.ts";
import { observe } from "./observe.ts";
import { scenarios } from "./scenarios.ts";

/** The tables in docs/comparison.md are the expected results. */
export const run: Suite = async () => {
  const framework = await buildGo(new URL("go/", import.meta.url), "compare-framework");
  const entry = fileURLToPath(new URL("provider.ts", import.meta.url));
  const rows: string[] = [];
  const differences: string[] = [];
  for (const scenario of scenarios) {
    const [theirs, ours] = await Promise.all([
      observe(scenario, framework),
      observe(scenario, { entry, conditions: ["planwright-source"] }),
    ]);
    const row = `| ${scenario.name} | ${theirs.text} | ${ours.text} |`;
    rows.push(row);
    if (!ours.converged) differences.push(`Planwright does not converge: ${row}`);
  }
  differences.push(...(await missingFrom("comparison.md", rows)));
  const notes = ["| Scenario | Framework | Planwright |", "|---|---|---|", ...rows];
  return { cases: scenarios.length, differences, notes };
};
