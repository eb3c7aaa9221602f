import type { Measurement, SubjectName } from "./measurement.ts";

/** A figure of Planwright's, alone or divided by another, and its limit for each build. */
interface Target {
  readonly label: string;
  readonly row: string;
  /** The fastest of these subjects on the same row, or the same subject on another row. */
  readonly over?: readonly SubjectName[] | string;
  readonly limits: Partial<Record<SubjectName, number>>;
}

const shipped = (machine: number, bytecode = machine) => ({ machine, bytecode });

/** How a figure grows from the row `small` to the row `large`, which is ten times the work. */
function growth(work: string, large: string, small: string, limits: Target["limits"]): Target[] {
  return ["time", "memory"].map((quantity) => ({
    label: `${work}: ${quantity}`,
    row: `${large}.${quantity}`,
    over: `${small}.${quantity}`,
    limits,
  }));
}

const inProcess = {
  engine: "Engine alone",
  "engine-keyed": "Engine alone, keyed set",
  checkpoint: "`checkpoint` per element",
  changed: "`changed` per element",
  modify: "`set` per element",
  redact: "Redaction per element",
};

const targets: readonly Target[] = [
  {
    label: "Launch with 1 type: CPU time ÷ the framework's",
    row: "startup-1.cpu",
    over: ["framework"],
    limits: shipped(1.25, 2),
  },
  {
    label: "Launch with 1,000 types: CPU time ÷ the framework's",
    row: "startup-1000.cpu",
    over: ["framework"],
    limits: shipped(0.5, 1),
  },
  {
    label: "`terraform plan`: time ÷ the faster Go SDK's",
    row: "terraform.time",
    over: ["framework", "sdkv2"],
    limits: shipped(0.75, 0.9),
  },
  { label: "`terraform plan`: peak memory, MB", row: "terraform.memory", limits: shipped(60, 100) },
  {
    label: "Plan call for a set of 1,000: time ÷ SDKv2's",
    row: "set-1000.time",
    over: ["sdkv2"],
    limits: shipped(0.01),
  },
  ...growth("Set of 10,000 ÷ set of 1,000", "set-10000", "set-1000", shipped(12)),
  ...growth("Value of 10 MB ÷ value of 1 MB", "dynamic-10", "dynamic-1", shipped(12)),
  ...Object.entries(inProcess).flatMap(([id, work]) =>
    growth(`${work}, 10,000 ÷ 1,000`, `${id}-10000`, `${id}-1000`, { node: 15 }),
  ),
];

/** With a `bound`, one side was stopped at its time limit, and the true value lies beyond. */
export interface Figure {
  readonly value: number;
  readonly bound?: "at least" | "at most";
}

/** One build held against one target. */
export interface Verdict {
  readonly label: string;
  readonly subject: SubjectName;
  readonly limit: number;
  readonly figure: Figure | undefined;
  /** Undecided when a time limit hides the answer. */
  readonly outcome: "met" | "missed" | "undecided";
}

/** Holds the medians against each target whose workload was run. */
export function judge(measurements: readonly Measurement[]): Verdict[] {
  const rows = new Map(measurements.map(({ id, results }) => [id, results]));

  function figure({ row, over }: Target, subject: SubjectName): Figure | undefined {
    const ours = rows.get(row)?.[subject];
    if (ours === undefined) return undefined;
    const bases =
      typeof over === "string"
        ? [rows.get(over)?.[subject]]
        : (over?.map((name) => rows.get(row)?.[name]) ?? [{ median: 1, atLeast: undefined }]);
    const [base] = bases.filter((each) => each !== undefined).sort((a, b) => a.median - b.median);
    if (base === undefined || (ours.atLeast && base.atLeast)) return undefined;
    const value = ours.median / base.median;
    if (ours.atLeast) return { value, bound: "at least" };
    return base.atLeast ? { value, bound: "at most" } : { value };
  }

  return targets
    .filter(({ row }) => rows.has(row))
    .flatMap((target) =>
      (Object.entries(target.limits) as [SubjectName, number][]).map(([subject, limit]) => {
        const own = figure(target, subject);
        return { label: target.label, subject, limit, figure: own, outcome: outcome(own, limit) };
      }),
    );
}

function outcome(figure: Figure | undefined, limit: number): Verdict["outcome"] {
  if (figure === undefined) return "undecided";
  if (figure.value <= limit) return figure.bound === "at least" ? "undecided" : "met";
  return figure.bound === "at most" ? "undecided" : "missed";
}
