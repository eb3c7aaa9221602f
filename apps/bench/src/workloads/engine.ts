import { planChange } from "@planwright/plan";
import { equals } from "@planwright/types";
import { firewallEdit } from "../edits.ts";
import { type Sample, tabulate, type Workload } from "../measurement.ts";
import { firewallSchema } from "../provider/schemas.ts";
import { interleave, timed } from "../stats.ts";

const cases = [
  { id: "engine", set: "set", schema: firewallSchema() },
  { id: "engine-keyed", set: "keyed set", schema: firewallSchema("name") },
].flatMap((each) => [1000, 10_000].map((blocks) => ({ ...each, blocks })));

/** The plan engine as a pure function in this process: no codec, transport or server. */
export const engine: Workload = async ({ quick }) => {
  await interleave(cases, { rounds: 2, budget: 3000 }, plan);
  const samples = await interleave(cases, { rounds: quick ? 1 : 15, budget: 8000 }, plan);
  return [...samples].flatMap(([{ id, set, blocks }, own]) =>
    tabulate(
      `${id}-${blocks}`,
      `Engine alone, ${set} of ${blocks.toLocaleString("en-US")} blocks`,
      [["node", own]],
    ),
  );
};

/** Every sample covers as many blocks, or the median small call would be one with no garbage collection. */
const BLOCKS_PER_SAMPLE = 30_000;

async function plan({ schema, blocks }: (typeof cases)[number]): Promise<Sample> {
  const calls = BLOCKS_PER_SAMPLE / blocks;
  let total = 0;
  for (let call = 0; call < calls; call++) {
    // New values each time, so that nothing remembered of the last ones can help.
    const { config, prior, planned } = firewallEdit(blocks);
    const [time, result] = await timed(() => planChange({ schema, config, prior }));
    if (!equals(result.planned, planned)) {
      throw new Error("The engine made a plan other than the expected one.");
    }
    total += time;
  }
  return { time: total / calls };
}
