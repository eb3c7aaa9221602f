import type { LaunchedPlugin } from "@planwright/protocol/client";
import { decodeMsgpack, encodeMsgpack, equals, type Value } from "@planwright/types";
import { documentEdit, type Edit, firewallEdit, nestedEdit } from "../edits.ts";
import { launch, succeeded } from "../launch.ts";
import { type Sample, type SubjectName, tabulate, type Workload } from "../measurement.ts";
import { cpuTime, peakMemory } from "../proc.ts";
import { interleave, median, timed } from "../stats.ts";
import { buildSubjects, type Subject } from "../subjects.ts";

interface Case {
  readonly id: string;
  readonly label: string;
  readonly edit: () => Edit;
}

export const set = planCalls([
  { id: "set-1000", label: "Plan call, set of 1,000 blocks", edit: () => firewallEdit(1000) },
  { id: "set-10000", label: "Plan call, set of 10,000 blocks", edit: () => firewallEdit(10_000) },
]);

export const dynamic = planCalls(
  [
    { id: "dynamic-1", label: "Plan call, 1 MB dynamic value", edit: () => documentEdit(1e6) },
    { id: "dynamic-10", label: "Plan call, 10 MB dynamic value", edit: () => documentEdit(1e7) },
  ],
  "sdkv2",
);

export const nested = planCalls([
  { id: "nested", label: "Plan call, 50 nested attributes", edit: nestedEdit },
]);

/** In milliseconds. A call is stopped at `limit`. One over `slow` is not repeated. */
const full = { rounds: 5, budget: 8000, limit: 45_000, slow: 3000, warmUp: 500, timing: 250 };
const brief = { rounds: 1, budget: 8000, limit: 6000, slow: 3000, warmUp: 100, timing: 50 };

/** Each case is ten times the size of the one before. */
function planCalls(cases: readonly Case[], unable?: SubjectName): Workload {
  return async ({ quick }) => {
    const effort = quick ? brief : full;
    const subjects = (await buildSubjects("bench")).filter(({ name }) => name !== unable);
    const contenders = cases.flatMap(({ id, edit }, size) => {
      const call = prepareCall(edit());
      return subjects.map((subject) => ({ id, size, subject, call }));
    });
    const hopeless = new Set<Subject>();
    const samples = await interleave(contenders, effort, async ({ size, subject, call }) => {
      // Even at linear cost, ten times a slow call would use up most of the limit.
      if (size > 0 && hopeless.has(subject)) return {};
      const sample = await sampleFreshProcess(subject, call, effort);
      if (sample.time > effort.slow) hopeless.add(subject);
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

type Call = ReturnType<typeof prepareCall>;

function prepareCall({ typeName, type, prior, config, planned }: Edit) {
  const encode = (value: Value) => ({ msgpack: encodeMsgpack(value, type) });
  const request = {
    typeName,
    priorState: encode(prior),
    config: encode(config),
    proposedNewState: encode(planned),
  };
  return {
    send: async ({ service }: LaunchedPlugin, signal?: AbortSignal) =>
      succeeded(await service.planResourceChange(request, { signal })),
    isRight: (reply: { plannedState?: { msgpack: Uint8Array }; requiresReplace: unknown[] }) =>
      reply.requiresReplace.length === 0 &&
      equals(decodeMsgpack(reply.plannedState?.msgpack ?? new Uint8Array(), type), planned),
  };
}

async function sampleFreshProcess(subject: Subject, call: Call, effort: typeof full) {
  const plugin = await launch(subject);
  try {
    succeeded(await plugin.service.getProviderSchema({}));
    const empty = encodeMsgpack(
      { kind: "object", entries: {} },
      { kind: "object", attributes: {} },
    );
    succeeded(await plugin.service.configureProvider({ config: { msgpack: empty } }));

    const limit = AbortSignal.timeout(effort.limit);
    const first = await repeat(plugin, 0, () =>
      call.send(plugin, limit).catch((error) => (limit.aborted ? null : Promise.reject(error))),
    );
    const memory = peakMemory(plugin.pid);
    if (first.reply === null) return { ...first.sample, memory, stopped: true } satisfies Sample;

    let last = first;
    if (first.sample.time < effort.slow) {
      if (first.sample.time < effort.warmUp) {
        await repeat(plugin, effort.warmUp, () => call.send(plugin));
      }
      last = await repeat(plugin, effort.timing, () => call.send(plugin));
    }
    if (!last.reply || !call.isRight(last.reply)) {
      throw new Error(`${subject.name} made a plan other than the expected one.`);
    }
    return { ...last.sample, memory } satisfies Sample;
  } finally {
    await plugin.close();
  }
}

/** Calls `send` one at a time for `duration`, and at least once. */
async function repeat<Reply>(
  { pid }: LaunchedPlugin,
  duration: number,
  send: () => Promise<Reply>,
) {
  const times: number[] = [];
  const cpuBefore = cpuTime(pid);
  const end = performance.now() + duration;
  for (;;) {
    const [time, reply] = await timed(send);
    times.push(time);
    if (performance.now() < end) continue;
    return {
      reply,
      sample: { time: median(times), cpu: (cpuTime(pid) - cpuBefore) / times.length },
    };
  }
}
