import { existsSync, readdirSync } from "node:fs";
import { registerHooks } from "node:module";
import { parseArgs } from "node:util";
import type { Suite, SuiteOptions } from "./suite.ts";

const DIFFERENCES_SHOWN = 10;

const suiteFile = (name: string) => new URL(`${name}/suite.ts`, import.meta.url);
const available = readdirSync(new URL(".", import.meta.url)).filter((name) =>
  existsSync(suiteFile(name)),
);

function wholeNumber(option: string, text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new Error(`--${option} takes a whole number.`);
  return Number(text);
}

function readArguments(): { names: readonly string[]; options: SuiteOptions } {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { seed: { type: "string", default: "1" }, cases: { type: "string" } },
  });
  const stranger = positionals.find((name) => !available.includes(name));
  if (stranger !== undefined) {
    throw new Error(`There is no suite "${stranger}". Choose from: ${available.join(", ")}.`);
  }
  const seed = wholeNumber("seed", values.seed);
  const cases = values.cases === undefined ? undefined : wholeNumber("cases", values.cases);
  return { names: positionals.length > 0 ? positionals : available, options: { seed, cases } };
}

async function passes(name: string, options: SuiteOptions): Promise<boolean> {
  const { run }: { run: Suite } = await import(suiteFile(name).href);
  const { cases, differences, notes = [] } = await run(options);
  console.log(`${name}: ${cases} cases, ${differences.length} differences (seed ${options.seed})`);
  for (const line of [...notes, ...differences.slice(0, DIFFERENCES_SHOWN)]) {
    console.log(line.replace(/^/gm, "  "));
  }
  return differences.length === 0;
}

// The suites load each package's source, so that they never judge a stale build.
registerHooks({
  resolve: (specifier, context, next) =>
    next(specifier, { ...context, conditions: ["planwright-source", ...context.conditions] }),
});

try {
  const { names, options } = readArguments();
  for (const name of names) {
    if (!(await passes(name, options))) process.exitCode = 1;
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
