import { readFile, writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { describeEnvironment } from "./environment.ts";
import type { Measurement, Workload } from "./measurement.ts";
import { type Report, toMarkdown, withFigures } from "./report.ts";
import { timed } from "./stats.ts";
import { judge } from "./targets.ts";
import { engine } from "./workloads/engine.ts";
import { helpers } from "./workloads/helpers.ts";
import { dynamic, nested, set } from "./workloads/plan-call.ts";
import { size } from "./workloads/size.ts";
import { startup } from "./workloads/startup.ts";
import { terraform } from "./workloads/terraform.ts";

const workloads: Record<string, Workload> = {
  size,
  engine,
  helpers,
  startup,
  nested,
  set,
  dynamic,
  terraform,
};

async function main(): Promise<void> {
  const { json, quick, only, write } = parseArgs({
    options: {
      write: { type: "boolean", default: false },
      json: { type: "boolean", default: false },
      quick: { type: "boolean", default: false },
      only: { type: "string", multiple: true },
    },
  }).values;
  const names = Object.keys(workloads);
  const stranger = only?.find((name) => !names.includes(name));
  if (stranger !== undefined) {
    throw new Error(`There is no workload "${stranger}". Choose from: ${names.join(", ")}.`);
  }
  if (write && (quick || only)) throw new Error("--write needs a full run: no --quick or --only.");
  if (process.platform !== "linux") {
    throw new Error("The benchmark reads CPU time and memory from /proc, so it needs Linux.");
  }

  const environment = await describeEnvironment();
  const measurements: Measurement[] = [];
  for (const [name, workload] of Object.entries(workloads)) {
    if (only && !only.includes(name)) continue;
    const [elapsed, rows] = await timed(() => workload({ quick }));
    measurements.push(...rows);
    console.error(`${name}: done in ${Math.round(elapsed / 1000)} s`);
  }
  const report: Report = { quick, environment, measurements, targets: judge(measurements) };
  console.log(json ? JSON.stringify(report, null, 2) : toMarkdown(report));
  if (write) await writeFigures(toMarkdown(report));
}

async function writeFigures(markdown: string): Promise<void> {
  const page = new URL("../../../docs/performance.md", import.meta.url);
  const text = await readFile(page, "utf8");
  await writeFile(page, withFigures(text, markdown));
}

await main().catch((error) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
