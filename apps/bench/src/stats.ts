export interface Summary {
  readonly median: number;
  readonly min: number;
  readonly max: number;
  readonly samples: readonly number[];
  /** The work was stopped at a time limit, so the true figure is higher. */
  readonly atLeast?: true;
}

export function median(samples: readonly number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  if (low === undefined || high === undefined) throw new Error("There are no samples.");
  return (low + high) / 2;
}

export function summarize(samples: readonly number[]): Summary {
  return { median: median(samples), min: Math.min(...samples), max: Math.max(...samples), samples };
}

/** Gives the milliseconds that `work` took, and its result. */
export async function timed<T>(work: () => T | Promise<T>): Promise<[number, T]> {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

export interface Schedule {
  readonly rounds: number;
  /** A contender that has used this many milliseconds sits out the remaining rounds. */
  readonly budget: number;
}

/**
 * Samples each contender once a round, starting with a different one each time, so that a change
 * in the machine's load falls on all alike.
 */
export async function interleave<Contender, Sample>(
  contenders: readonly Contender[],
  { rounds, budget }: Schedule,
  sample: (contender: Contender) => Promise<Sample>,
): Promise<Map<Contender, Sample[]>> {
  const tallies = contenders.map((contender) => ({ contender, spent: 0, samples: [] as Sample[] }));
  for (let round = 0; round < rounds; round++) {
    const first = round % tallies.length;
    for (const tally of [...tallies.slice(first), ...tallies.slice(0, first)]) {
      if (tally.spent >= budget) continue;
      const [elapsed, result] = await timed(() => sample(tally.contender));
      tally.spent += elapsed;
      tally.samples.push(result);
    }
  }
  return new Map(tallies.map(({ contender, samples }) => [contender, samples]));
}
