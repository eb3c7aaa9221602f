import { getOwn } from "@planwright/types";
import { providerDefaults } from "../../probe/provider-defaults.ts";
import { variableBehind } from "../../probe/variables.ts";
import { HIDDEN, type Report } from "./report.ts";
import { portStatusOf } from "./scope.ts";
import type { Bench } from "./trials.ts";
import type { Providers } from "./upgrades.ts";

const SUBJECT = "provider";

async function defaultsOf({ old, current }: Providers) {
  return { old: await providerDefaults(old), port: await portStatusOf(current) };
}

/** While the mux is there, both sides get the old provider's defaults. Afterwards the port needs its own. */
export async function verifyProviderBlock(report: Report, bench: Bench): Promise<void> {
  const { members } = bench.plain.old.schema.provider;
  const [plain, marked] = [await defaultsOf(bench.plain), await defaultsOf(bench.marked)];
  const seen = new Set(plain.port ? Object.keys({ ...plain.old, ...marked.old }) : []);
  const isAlone = plain.port?.fronts === false;
  const tookVariables = Object.keys(marked.old).length > 0;
  report.compared(SUBJECT, "schema");
  for (const name of isAlone ? seen : []) {
    const [before, beforeMarked] = [getOwn(plain.old, name), getOwn(marked.old, name)];
    const [after = "", afterMarked = ""] = [plain, marked].map(({ port }) =>
      getOwn(port?.defaults ?? {}, name),
    );
    const differs = (text: string) => report.difference(SUBJECT, `default of ${name}: ${text}`);
    const shown = (text: string) =>
      getOwn(members, name)?.sensitive ? HIDDEN : JSON.stringify(text);
    // Go reads an empty default of a bool as false.
    if (before !== undefined && String(before) !== after && !(before === false && after === ""))
      differs(`old ${shown(String(before))}, new ${shown(after)}`);
    const variable = variableBehind(bench.variables, beforeMarked);
    if (variable && String(beforeMarked) !== afterMarked)
      differs(`only the old provider reads ${variable}`);
    // It had to be written, because the old provider refused what some variable held, as for a bool.
    if (tookVariables && beforeMarked === undefined && after === afterMarked)
      differs("only the old provider reads it from a variable");
  }
  if (isAlone && seen.size > 0) {
    const [reason, which] = tookVariables
      ? ["their names were not guessed", "other variables"]
      : ["the old provider refuses made-up values", "variables"];
    report.notCompared(SUBJECT, reason, `defaults from ${which}`);
  }
  const aspect = (names: readonly string[]) =>
    names.length > 0 ? [`defaults of ${names.join(" ")}`] : [];
  report.compared(SUBJECT, ...aspect([...seen]));
  const unseen = Object.keys(members).filter((name) => !seen.has(name));
  report.notCompared(SUBJECT, "the old provider reports none", ...aspect(unseen));
  report.notCompared(SUBJECT, "no call shows it", "what its configure function reads by itself");
}
