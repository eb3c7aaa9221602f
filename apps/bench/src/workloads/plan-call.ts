import { documentEdit, type Edit, firewallEdit, nestedEdit } from "../edits.ts";
import { launch } from "../launch.ts";
import { type Sample, type SubjectName, tabulate, type Workload } from "../measurement.ts";
import { type PlanRequest, preparePlan, readyToPlan } from "../plan-request.ts";
import { cpuTime, peakMemory } from "../proc.ts";
import { interleave } from "../stats.ts";
import { buildSubjects, type Subject } from "../subjects.ts";

interface Case {
  readonly id: string;
  readonly label: string;
  readonly edit: () => Edit;
}

/** In milliseconds. A call is stopped at `limit`. One over `slow` is not repeated. */
const full = { rounds: 5, budget: 10_000, limit: 10_000, slow: 3000, warmUp: 300, timing: 300 };
const brief = { rounds: 1, budget: 10_000, limit: 6000, slow: 3000, warmUp: 100, timing: 50 };
/** So that a collection of garbage weighs on a large case as it does on a small one. */
const FEWEST_TIMED_CALLS = 3;

export const set = planCalls(
  [1000, 10_000].map((blocks) => ({
    id: `set-${blocks}`,
    label: `Plan call, set of ${blocks.toLocaleString("en-US")} blocks`,
    edit: () => firewallEdit(blocks),
  })),
  // The framework's time for 1,000 blocks is worth waiting for once.
  { limit: 60_000 },
);

export const dynamic = planCalls(
  [1, 10].map((megabytes) => ({
    id: `dynamic-${megabytes}`,
    label: `Plan call, ${megabytes} MB dynamic value`,
    edit: () => documentEdit(megabytes * 1e6),
  })),
  { unable: "sdkv2" },
);

export const nested = planCalls([
  { id: "nested", label: "Plan call, 50 nested attributes", edit: nestedEdit },
]);

/** Each case is ten times the size of the one before. */
function planCalls(
  cases: readonly Case[],
  { unable, limit = full.limit }: { unable?: SubjectName; limit?: number } = {},
): Workload {
  return async ({ quick }) => {
    const effort = quick ? brief : { ...full, limit };
    const subjects = (await buildSubjects("bench")).filter(({ name }) => name !== unable);
    const contenders = cases.flatMap(({ id, edit }, size) => {
      const request = preparePlan(edit());
      return subjects.map((subject) => ({ id, size, subject, request }));
    });
    const slowFrom = new Map<Subject, number>();
    const samples = await interleave(contenders, effort, async ({ size, subject, request }) => {
      // Even at linear cost, ten times a slow call would take too long.
      if (size > (slowFrom.get(subject) ?? size)) return {};
      const sample = await sampleFreshProcess(subject, request, effort);
      if (sample.time > effort.slow) slowFrom.set(subject, size);
      return sample;
    });
    return cases.flatMap(({ id, label }) =>
      tabulate(
        id,
        label,
        [...samples]
          .filter(([contender]) => contender.id === id)
          .map(([{ subject }, own]) => [subject.name, own]),
      ),
    );
  };
}

async function sampleFreshProcess(subject: Subject, request: PlanRequest, effort: typeof full) {
  const plugin = await launch(subject);
  try {
    const { pid } = plugin;
    const send = await readyToPlan(plugin, request);
    const limit = AbortSignal.timeout(effort.limit);
    const first = await repeat(pid, {}, () =>
      send(limit).catch((error) => (limit.aborted ? null : Promise.reject(error))),
    );
    const memory = peakMemory(pid);
    if (first.reply === null) return { ...first.sample, memory, stopped: true } satisfies Sample;

    let last = first;
    if (first.sample.time < effort.slow) {
      if (first.sample.time < effort.warmUp) await repeat(pid, { duration: effort.warmUp }, send);
      last = await repeat(pid, { duration: effort.timing, fewest: FEWEST_TIMED_CALLS }, send);
    }
    if (!last.reply || !request.isRight(last.reply)) {
      throw new Error(`${subject.name} made a plan other than the expected one.`);
    }
    return { ...last.sample, memory } satisfies Sample;
  } finally {
    await plugin.close();
  }
}

/** Calls `send` one at a time for `duration`. The sample is the mean, which counts every pause. */
async function repeat<Reply>(
  pid: number,
  { duration = 0, fewest = 1 },
  send: () => Promise<Reply>,
) {
  const cpuBefore = cpuTime(pid);
  const start = performance.now();
  for (let calls = 1; ; calls++) {
    const reply = await send();
    const elapsed = performance.now() - start;
    if (elapsed < duration || calls < fewest) continue;
    return { reply, sample: { time: elapsed / calls, cpu: (cpuTime(pid) - cpuBefore) / calls } };
  }
}
