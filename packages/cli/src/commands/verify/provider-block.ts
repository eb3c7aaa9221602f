import { getOwn } from "@planwright/types";
import { providerDefaults } from "../../probe/provider-defaults.ts";
import { variableBehind } from "../../probe/variables.ts";
import { HIDDEN, type Report } from "./report.ts";
import { portStatusOf } from "./scope.ts";
import type { Bench } from "./trials.ts";

const SUBJECT = "provider";

/** While the mux is there, both sides get the old provider's defaults. Afterwards the port needs its own. */
export async function verifyProviderBlock(report: Report, bench: Bench): Promise<void> {
  const { members } = bench.plain.old.schema.provider;
  const seen = new Set<string>();
  report.compared(SUBJECT, "schema");
  for (const { old, current } of [bench.plain, bench.marked]) {
    const [port, settled] = [await portStatusOf(current), await providerDefaults(old)];
    for (const [name, value] of port ? Object.entries(settled) : []) {
      const isNew = seen.size < seen.add(name).size;
      const [before, after] = [String(value), getOwn(port?.defaults ?? {}, name) ?? ""];
      // Go reads an empty default of a bool as false.
      if (port?.fronts || before === after || (value === false && after === "")) continue;
      const variable = variableBehind(bench.variables, value);
      const shown = (text: string) =>
        getOwn(members, name)?.sensitive ? HIDDEN : JSON.stringify(text);
      if (variable)
        report.difference(SUBJECT, `default of ${name}: only the old provider reads ${variable}`);
      else if (isNew)
        report.difference(SUBJECT, `default of ${name}: old ${shown(before)}, new ${shown(after)}`);
    }
  }
  const aspect = (names: readonly string[]) =>
    names.length > 0 ? [`defaults of ${names.join(" ")}`] : [];
  report.compared(SUBJECT, ...aspect([...seen]));
  const unseen = Object.keys(members).filter((name) => !seen.has(name));
  report.notCompared(SUBJECT, "the old provider reports none", ...aspect(unseen));
  report.notCompared(SUBJECT, "no call shows it", "what its configure function reads by itself");
}
