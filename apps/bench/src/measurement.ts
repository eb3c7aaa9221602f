import { type Summary, summarize } from "./stats.ts";

/** `machine` and `bytecode` are Planwright's two builds, as released. `node` is the source on Node.js. */
export type SubjectName = "machine" | "bytecode" | "node" | "framework" | "sdkv2";

/** One row of figures. A subject that cannot do the work is absent. */
export interface Measurement {
  readonly id: string;
  readonly label: string;
  readonly unit: "ms" | "MB";
  readonly results: Partial<Record<SubjectName, Summary>>;
}

/** `quick` takes one sample of everything, to show that the harness works. */
export type Workload = (options: { readonly quick: boolean }) => Promise<Measurement[]>;

/** A figure for each quantity that was measured, and `stopped` if a time limit cut the work short. */
export interface Sample {
  readonly time?: number;
  readonly cpu?: number;
  readonly memory?: number;
  readonly stopped?: true;
}

const quantities = [
  { key: "time", label: "time", unit: "ms" },
  { key: "cpu", label: "CPU time", unit: "ms" },
  { key: "memory", label: "peak memory", unit: "MB" },
] as const;

/** Makes a row for each quantity in the samples, with an id such as `set-1000.time`. */
export function tabulate(
  id: string,
  work: string,
  samples: Iterable<readonly [SubjectName, readonly Sample[]]>,
): Measurement[] {
  const subjects = [...samples];
  return quantities.flatMap(({ key, label, unit }) => {
    const results = subjects.flatMap(([name, own]) => {
      const figures = own.flatMap((sample) => sample[key] ?? []);
      if (figures.length === 0) return [];
      const stopped = own.some((sample) => sample.stopped);
      return [[name, { ...summarize(figures), ...(stopped && { atLeast: true }) }]];
    });
    if (results.length === 0) return [];
    const row = { id: `${id}.${key}`, label: `${work}: ${label}`, unit };
    return { ...row, results: Object.fromEntries(results) };
  });
}
