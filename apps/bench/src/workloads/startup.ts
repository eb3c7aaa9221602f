import { isDeepStrictEqual } from "node:util";
import { launch, succeeded } from "../launch.ts";
import { type Measurement, type Sample, tabulate, type Workload } from "../measurement.ts";
import { cpuTime } from "../proc.ts";
import { fields } from "../provider/fields.ts";
import { interleave, timed } from "../stats.ts";
import { buildSubjects, bySubject, type Subject } from "../subjects.ts";

const cases = [
  { variant: "one", types: 1, label: "Launch to schema, 1 type" },
  { variant: "many", types: 1000, label: "Launch to schema, 1,000 types" },
] as const;

export const startup: Workload = async ({ quick }) => {
  const rows: Measurement[] = [];
  for (const { variant, types, label } of cases) {
    const subjects = await buildSubjects(variant);
    // One launch is thrown away, so that no sample pays for reading from disk.
    for (const subject of subjects) await launchToSchema(subject, types);
    const schedule = { rounds: quick ? 1 : 15, budget: 8000 };
    const samples = await interleave(subjects, schedule, (each) => launchToSchema(each, types));
    rows.push(...tabulate(`startup-${types}`, label, bySubject(samples)));
  }
  return rows;
};

const attributeNames = ["id", ...Object.keys(fields(19, () => null))].sort();

async function launchToSchema(subject: Subject, types: number): Promise<Sample> {
  const [launching, plugin] = await timed(() => launch(subject));
  try {
    const [asking, reply] = await timed(() => plugin.service.getProviderSchema({}));
    const cpu = cpuTime(plugin.pid);
    const right = Object.values(succeeded(reply).resourceSchemas).filter(({ block }) =>
      isDeepStrictEqual(block?.attributes.map(({ name }) => name).sort(), attributeNames),
    );
    if (right.length !== types) {
      throw new Error(`${subject.name} served ${right.length} of the ${types} expected types.`);
    }
    return { time: launching + asking, cpu };
  } finally {
    await plugin.close();
  }
}
