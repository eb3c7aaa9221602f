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
  ["machine", "Machine code"],
  ["bytecode", "Bytecode"],
  ["node", "On Node.js"],
  ["framework", "Framework"],
  ["sdkv2", "SDKv2"],
];

/** The rows that are worth a reader's time. `--json` has them all. */
const SHOWN =
  /^(size|startup-\d+\.cpu|(nested|set-\d+|dynamic-\d+)\.time|dynamic-10\.memory|terraform\.\w+)$/;

export function toMarkdown({ quick, environment, measurements, targets }: Report): string {
  const setting = Object.entries(environment).map(([name, value]) => `${name}: ${value}.`);
  const figures = measurements
    .filter(({ id }) => SHOWN.test(id))
    .map(({ label, unit, results }) => [
      `${label}, ${unit}`,
      ...columns.map(([name]) => formatSummary(results[name])),
    ]);
  return [
    quick && "A quick run shows that the harness works. Do not quote its figures.",
    setting.join(" "),
    targetTable(targets, ["machine", "bytecode"]),
    targetTable(targets, ["node"]),
    figures.length > 0 &&
      table(["Median (lowest–highest)", ...columns.map(([, title]) => title)], figures),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** `page` with `markdown` as all of its section "Figures". */
export function withFigures(page: string, markdown: string): string {
  return page.replace(/(?<=^## Figures\n).*?(?=^## )/ms, () => `\n${markdown}\n\n`);
}

function targetTable(verdicts: readonly Verdict[], subjects: readonly SubjectName[]): string {
  const own = verdicts.filter(({ subject }) => subjects.includes(subject));
  const rows = [...new Set(own.map(({ label }) => label))].map((label) => [
    label,
    ...own
      .filter((each) => each.label === label)
      .flatMap(({ figure, limit, outcome }) => [
        outcome === "met" ? formatFigure(figure) : `**${formatFigure(figure)}, ${outcome}**`,
        format(limit),
      ]),
  ]);
  const titles = columns.flatMap(([name, title]) =>
    subjects.includes(name) ? [title, "At most"] : [],
  );
  return rows.length > 0 ? table(["Target", ...titles], rows) : "";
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
  return samples.length > 1
    ? `${format(median)} (${format(min)}–${format(max)})`
    : `${format(median)} (one sample)`;
}
