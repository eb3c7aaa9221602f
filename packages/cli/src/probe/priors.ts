import type { Type, Value } from "@planwright/types";
import type { Planner } from "./planner.ts";
import { isFailure } from "./unconfigured.ts";
import { type Members, sample, settle } from "./values.ts";

/** Makes up the state that the plan for a new object could lead to. */
export type PriorFrom = (planned: Value) => Value;

const withStrings = (text: string) => (type: Type) =>
  type.kind === "string" ? text : type.kind === "bool" ? false : sample(type);

/** A provider may parse a computed value while it plans, such as the time at which something expires. */
const FILLERS: readonly ((type: Type) => Value)[] = [
  sample,
  withStrings("2099-01-01T00:00:00Z"),
  withStrings("1"),
  withStrings("sample/sample"),
  (type) => (type.kind === "string" ? "1" : null),
];

/**
 * Chooses computed values for made-up states. It is steady if the provider neither refuses nor
 * replaces such a state under the same configuration. Only then does a plan show what an edit causes.
 */
export async function findPriors(
  plan: Planner["plan"],
  members: Members,
  config: Value,
  created: Value,
  stored: Value,
): Promise<{ priorFrom: PriorFrom; isSteady: boolean }> {
  for (const fill of FILLERS) {
    const priorFrom: PriorFrom = (planned) => settle(members, planned, stored, fill);
    const again = await plan(priorFrom(created), config);
    if (!isFailure(again) && again.action !== "replace") return { priorFrom, isSteady: true };
  }
  return { priorFrom: (planned) => settle(members, planned, stored, sample), isSteady: false };
}
