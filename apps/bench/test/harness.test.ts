import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { tabulate } from "../src/measurement.ts";
import { toMarkdown, withFigures } from "../src/report.ts";
import { interleave, median } from "../src/stats.ts";
import { judge } from "../src/targets.ts";

test("the median is numeric, and between the middle two of an even count", () => {
  expect([median([100, 9, 10]), median([4, 1, 2, 3])]).toEqual([10, 2.5]);
});

test("contenders take turns going first, and one over its budget sits out", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const order = [];
  await interleave(["a", "b", "slow"], { rounds: 3, budget: 100 }, async (name) => {
    order.push(name);
    vi.advanceTimersByTime(name === "slow" ? 60 : 1);
  });
  expect(order.join(" ")).toBe("a b slow b slow a a b");
});

const row = (id, samples) =>
  tabulate(
    id,
    id,
    Object.entries(samples).map(([name, sample]) => [name, [sample]]),
  );

test.each([
  { name: "the faster Go SDK sets the bar", ours: { time: 3 }, go: { time: 2 }, outcome: "missed" },
  { name: "the limit itself is met", ours: { time: 1.5 }, go: { time: 2 }, outcome: "met" },
  {
    name: "beating a stopped rival counts",
    ours: { time: 1 },
    go: { time: 2, stopped: true },
    outcome: "met",
  },
  {
    name: "trailing one proves nothing",
    ours: { time: 3 },
    go: { time: 2, stopped: true },
    outcome: "undecided",
  },
  {
    name: "a stopped run never wins",
    ours: { time: 1, stopped: true },
    go: { time: 2 },
    outcome: "undecided",
  },
])("$name", ({ ours, go, outcome }) => {
  const samples = { machine: ours, bytecode: { time: 0.1 }, framework: { time: 50 }, sdkv2: go };
  expect(judge(row("terraform", samples))).toMatchObject([{ outcome }, { outcome: "met" }]);
});

test("the report gives ratios, spread, and bounds for stopped work", () => {
  const measurements = tabulate("set-1000", "Set", [
    ["machine", [{ time: 10 }, { time: 30 }, { time: 20 }]],
    ["bytecode", [{ time: 400 }]],
    ["sdkv2", [{ time: 20_000, stopped: true }]],
  ]);
  const report = { quick: false, environment: {}, measurements, targets: judge(measurements) };
  const text = toMarkdown(report).replace(/ +/g, " ");
  expect(text).toContain("| at most 0.001 | 0.01 | **at most 0.02, undecided** | 0.01 |");
  expect(text).toContain("| Set: time, ms | 20 (10–30) | 400 (one sample) | – | – | over 20,000 |");
});

test("--write replaces the figures of the page, and nothing else", () => {
  const page = readFileSync(new URL("../../../docs/performance.md", import.meta.url), "utf8");
  const [head] = page.split("## Figures");
  const tail = page.slice(page.indexOf("## Where the time goes"));
  expect(withFigures(page, "| $& |")).toBe(`${head}## Figures\n\n| $& |\n\n${tail}`);
});
