import { availableParallelism } from "node:os";
import { withUnconfigured } from "../../probe/unconfigured.ts";
import type { Variables } from "../../probe/variables.ts";
import { progress } from "../../progress.ts";
import type { ProviderSchema } from "../../schema/model.ts";
import type { Recovered } from "./facts.ts";
import { recoverResource } from "./recover.ts";

/** This process encodes every request, and cannot keep more providers busy. */
const MOST_PROCESSES = 4;
const TYPES_PER_PROCESS = 8;

/** Probes resource types with several processes of the old provider, each taking the next type. */
export async function recoverResources(
  executable: string,
  schema: ProviderSchema,
  variables: Variables,
  names: readonly string[],
): Promise<Map<string, Recovered>> {
  const recovered = new Map<string, Recovered>();
  if (names.length === 0) return recovered;
  const queue = names.values();
  const work = () =>
    withUnconfigured(
      executable,
      (plain) =>
        withUnconfigured(
          executable,
          async (marked) => {
            for (const name of queue) {
              const members = schema.resources[name]?.members ?? {};
              recovered.set(
                name,
                await recoverResource({ plain, marked, variables }, name, members),
              );
              progress(`[${recovered.size}/${names.length}] Planned ${name}`);
            }
          },
          { schema, variables },
        ),
      { schema },
    );
  const length = Math.min(
    availableParallelism(),
    MOST_PROCESSES,
    Math.ceil(names.length / TYPES_PER_PROCESS),
  );
  await Promise.all(Array.from({ length }, work));
  return recovered;
}
