import type { Measurement, SubjectName } from "./measurement.ts";
import type { Summary } from "./stats.ts";
import type { Figure, Verdict } from "./targets.ts";

export interface Report {
  readonly quick: boolean;
  /** The hardware and the versions, by name. */
  readonly environment: Readonly<Record<string, string>>;
  readonly measurements: readonly Measurement[];
  readonly targets: readonly Verdict[];
}

const columns: [SubjectName, string][] = [
  ["planwright", "Planwright"],
  ["node", "On Node.js"],
  ["framework", "Framework"],
  ["sdkv2", "SDKv2"],
];

export function toMarkdown({ quick, environment, measurements, targets }: Report): string {
  const setting = Object.entries(environment).map(([name, value]) => `${name}: ${value}.`);
  const verdicts = targets.map(({ label, limit, planwright, node, outcome }) => [
    label,
    format(limit),
    formatFigure(planwright),
    formatFigure(node),
    outcome === "met" ? outcome : `**${outcome}**`,
  ]);
  const figures = measurements.map(({ label, unit, results }) => [
    `${label}, ${unit}`,
    ...columns.map(([name]) => formatSummary(results[name])),
  ]);
  return [
    quick && "A quick run shows that the harness works. Do not quote its figures.",
    setting.join(" "),
    verdicts.length > 0 &&
      table(["Target", "At most", "Planwright", "On Node.js", "Outcome"], verdicts),
    table(["Median (lowest–highest)", ...columns.map(([, title]) => title)], figures),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** Padded, so that it reads as well in a terminal as in a page. */
function table(header: string[], rows: string[][]): string {
  const widths = header.map((_, at) =>
    Math.max(...[header, ...rows].map((row) => row[at]?.length ?? 0)),
  );
  const line = (cells: string[]) =>
    `| ${cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |`;
  return [header, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}

function format(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: value < 1 ? 2 : 3 });
}

function formatFigure(figure: Figure | undefined): string {
  if (figure === undefined) return "–";
  return [figure.bound, format(figure.value)].filter(Boolean).join(" ");
}

function formatSummary(summary: Summary | undefined): string {
  if (summary === undefined) return "–";
  const { median, min, max, samples, atLeast } = summary;
  if (atLeast) return `over ${format(min)}`;
  return samples.length > 1 ? `${format(median)} (${format(min)}–${format(max)})` : format(median);
}
