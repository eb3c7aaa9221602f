import type { Measurement, SubjectName } from "./measurement.ts";

/** A figure of Planwright's, alone or divided by another, that should be at most `limit`. */
interface Target {
  readonly label: string;
  readonly row: string;
  /** The fastest of these subjects on the same row, or the same subject on another row. */
  readonly over?: readonly SubjectName[] | string;
  readonly limit: number;
}

const go = ["framework", "sdkv2"] as const;

const targets: readonly Target[] = [
  {
    label: "Set of 1,000: time over the framework's",
    row: "set-1000.time",
    over: ["framework"],
    limit: 1 / 20,
  },
  { label: "Set of 1,000: time over SDKv2's", row: "set-1000.time", over: ["sdkv2"], limit: 1 },
  {
    label: "Set of 10,000 over 1,000: time",
    row: "set-10000.time",
    over: "set-1000.time",
    limit: 12,
  },
  {
    label: "Set of 10,000 over 1,000: memory",
    row: "set-10000.memory",
    over: "set-1000.memory",
    limit: 12,
  },
  {
    label: "Dynamic value of 10 MB over 1 MB: time",
    row: "dynamic-10.time",
    over: "dynamic-1.time",
    limit: 12,
  },
  {
    label: "Dynamic value of 10 MB over 1 MB: memory",
    row: "dynamic-10.memory",
    over: "dynamic-1.memory",
    limit: 12,
  },
  {
    label: "50 nested attributes: time over the faster Go SDK's",
    row: "nested.time",
    over: go,
    limit: 1,
  },
  {
    label: "`terraform plan`: time over the faster Go SDK's",
    row: "terraform.time",
    over: go,
    limit: 1,
  },
  { label: "`terraform plan`: peak memory, MB", row: "terraform.memory", limit: 100 },
  {
    label: "Launch with 1 type: CPU time over the framework's",
    row: "startup-1.cpu",
    over: ["framework"],
    limit: 1.5,
  },
  {
    label: "Launch with 1,000 types: CPU time over the framework's",
    row: "startup-1000.cpu",
    over: ["framework"],
    limit: 1,
  },
  {
    label: "Launch with 1,000 types: time over the framework's",
    row: "startup-1000.time",
    over: ["framework"],
    limit: 1,
  },
  {
    label: "Engine alone, set of 10,000 over 1,000: time",
    row: "engine-10000.time",
    over: "engine-1000.time",
    limit: 15,
  },
  {
    label: "Engine alone, keyed set of 10,000 over 1,000: time",
    row: "engine-keyed-10000.time",
    over: "engine-keyed-1000.time",
    limit: 15,
  },
];

/** With a `bound`, one side was stopped at its time limit, and the true value lies beyond. */
export interface Figure {
  readonly value: number;
  readonly bound?: "at least" | "at most";
}

export interface Verdict {
  readonly label: string;
  readonly limit: number;
  readonly planwright: Figure | undefined;
  readonly node: Figure | undefined;
  /** That of the executable where there is one. Undecided when a time limit hides the answer. */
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
    .map((target) => {
      const { label, limit, row } = target;
      const [planwright, node] = [figure(target, "planwright"), figure(target, "node")];
      const judged = rows.get(row)?.planwright ? planwright : node;
      return { label, limit, planwright, node, outcome: outcome(judged, limit) };
    });
}

function outcome(figure: Figure | undefined, limit: number): Verdict["outcome"] {
  if (figure === undefined) return "undecided";
  if (figure.value <= limit) return figure.bound === "at least" ? "undecided" : "met";
  return figure.bound === "at most" ? "undecided" : "missed";
}
