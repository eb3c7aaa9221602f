import { isDeepStrictEqual } from "node:util";
import { CommandError, createWorkspace, type Workspace } from "@planwright/testing";
import { nestedArguments } from "../edits.ts";
import { NO_EXTRA_CERTIFICATES } from "../environment.ts";
import { type Sample, type SubjectName, tabulate, type Workload } from "../measurement.ts";
import { cpuTime, launchedChildren, peakMemory } from "../proc.ts";
import { interleave, timed } from "../stats.ts";
import { buildSubjects, bySubject } from "../subjects.ts";

const address = "example.com/planwright/bench";
const edited = nestedArguments(true);

const config = (count: number) => ({ resource: { bench_nested: { each: { count, ...edited } } } });

// Written directly, so that all start from the same bytes and no time goes on an apply.
const state = (count: number) => ({
  version: 4,
  serial: 1,
  lineage: "bench",
  resources: [
    {
      mode: "managed",
      type: "bench_nested",
      name: "each",
      provider: `provider["${address}"]`,
      instances: Array.from({ length: count }, (_, index) => ({
        index_key: index,
        schema_version: 0,
        attributes: { id: "id", ...nestedArguments(false) },
      })),
    },
  ],
});

interface Contender {
  readonly name: SubjectName;
  readonly workspace: Workspace;
}

export const terraform: Workload = async ({ quick }) => {
  const count = quick ? 20 : 500;
  const contenders: Contender[] = [];
  try {
    for (const { name, path } of await buildSubjects("bench")) {
      const workspace = await createWorkspace({
        cli: "terraform",
        providers: { [address]: path },
        env: NO_EXTRA_CERTIFICATES,
      });
      contenders.push({ name, workspace });
      await workspace.write({
        "main.tf.json": JSON.stringify(config(count)),
        "terraform.tfstate": JSON.stringify(state(count)),
      });
    }
    const schedule = { rounds: quick ? 1 : 5, budget: 16_000 };
    const samples = await interleave(contenders, schedule, ({ workspace }) => timePlan(workspace));
    for (const contender of contenders) await checkSavedPlan(contender, count);
    return tabulate("terraform", `\`terraform plan\`, ${count} resources`, bySubject(samples));
  } finally {
    for (const { workspace } of contenders) await workspace.dispose();
  }
};

async function timePlan(workspace: Workspace): Promise<Sample> {
  const { process: cli, result } = workspace.start(["plan", "-no-color", "-out=plan"]);
  // Terraform starts a provider several times. Memory is the largest, and CPU time the sum.
  let memory = 0;
  const cpuTimes = new Map<number, number>();
  const watch = setInterval(() => {
    for (const pid of launchedChildren(cli.pid ?? 0)) {
      memory = Math.max(memory, peakMemory(pid));
      cpuTimes.set(pid, Math.max(cpuTimes.get(pid) ?? 0, cpuTime(pid)));
    }
  }, 20);
  const [time, outcome] = await timed(() => result).finally(() => clearInterval(watch));
  if (outcome.exitCode !== 0) throw new CommandError(outcome);
  if (memory === 0) throw new Error("/proc shows no provider process, so memory is unknown.");
  return { time, cpu: [...cpuTimes.values()].reduce((sum, each) => sum + each), memory };
}

async function checkSavedPlan({ name, workspace }: Contender, count: number): Promise<void> {
  const shown = await workspace.run(["show", "-json", "plan"]);
  if (shown.exitCode !== 0) throw new CommandError(shown);
  const changes: { change: { actions: unknown; after: unknown } }[] = JSON.parse(
    shown.stdout,
  ).resource_changes;
  const right = changes.filter(({ change: { actions, after } }) =>
    isDeepStrictEqual({ actions, after }, { actions: ["update"], after: { id: "id", ...edited } }),
  );
  if (right.length !== count) {
    throw new Error(`${name} planned ${right.length} of the ${count} expected updates.`);
  }
}
