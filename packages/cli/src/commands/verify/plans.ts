import { basename } from "node:path";
import { getOwn } from "@planwright/types";
import { UsageError } from "../../errors.ts";
import { paired } from "../../schema/change.ts";
import type { ProviderSchema } from "../../schema/model.ts";
import { shortAddress } from "./addresses.ts";
import { diffValues, formatDifference, type IsSensitive, sensitiveIn } from "./diff.ts";
import { type Entry, entriesOfPlan, isMarked, type PlanJson, secretsOfPlan } from "./plan-json.ts";
import type { Report } from "./report.ts";
import type { Errors, Sandbox } from "./sandbox.ts";
import type { Scope } from "./scope.ts";

export interface Side {
  readonly label: "old" | "new";
  readonly executable: string;
  readonly schema: ProviderSchema;
}

/** What every comparison under a real CLI needs. */
export interface Comparison {
  readonly report: Report;
  readonly scope: Scope;
  readonly old: Side;
  readonly current: Side;
  /** By resource type, the arguments that the old provider updates in place. */
  readonly inPlace: ReadonlyMap<string, ReadonlySet<string>>;
}

export interface EntryDifference {
  readonly address: string;
  /** Names the place without its values. */
  readonly key: string;
  readonly text: string;
}

export async function planWith(
  { report }: Comparison,
  sandbox: Sandbox,
  side: Side,
): Promise<PlanJson | Errors> {
  const result = await sandbox.plan(side.executable);
  if (!("errors" in result)) for (const each of secretsOfPlan(result)) report.hide(each);
  return result;
}

/** Plans with the new provider, and gives where that differs from `before`, the old provider's plan. */
export async function differencesFrom(
  comparison: Comparison,
  sandbox: Sandbox,
  before: PlanJson,
): Promise<EntryDifference[] | Errors> {
  const { report, old, current } = comparison;
  const after = await planWith(comparison, sandbox, current);
  if ("errors" in after) return after;
  const compare = (other: PlanJson) =>
    compareEntries(comparison, entriesOfPlan(before), entriesOfPlan(other));
  const found = compare(after);
  // A clock or a live service can differ from one plan to the next.
  const again = found.length > 0 ? await planWith(comparison, sandbox, old) : before;
  const unsteady = new Set("errors" in again ? [] : compare(again).map(({ key }) => key));
  for (const { key } of found) {
    if (unsteady.has(key)) report.note(`${key} varies between two plans of the old provider.`);
  }
  return found.filter(({ key }) => !unsteady.has(key));
}

/** The same, reported. Each text starts with `when`. */
export async function verifyPlan(
  comparison: Comparison,
  sandbox: Sandbox,
  before: PlanJson,
  when = "",
): Promise<void> {
  const { report, scope } = comparison;
  const found = await differencesFrom(comparison, sandbox, before);
  if ("errors" in found) {
    for (const error of found.errors)
      report.difference(`${basename(sandbox.cli)} plan`, `${when}fails: ${error}`);
    return;
  }
  for (const { address, text } of found) report.difference(address, when + text);
  const read = Object.values(entriesOfPlan(before)).filter(({ action }) => action === "read");
  for (const { concept, name, subject } of scope.ported) {
    const isRead = read.some(({ resource, values }) => resource?.type === name && values.result);
    if (concept === "dataSources" && isRead) report.compared(subject, "read");
  }
}

/** Otherwise both plans would have used some third executable, and would agree for that reason. */
export function requireUsed(plan: PlanJson, address: string): void {
  const used = [
    ...Object.values(plan.configuration?.provider_config ?? {}).map((each) => each.full_name),
    ...(plan.resource_changes ?? []).map((each) => each.provider_name),
  ].filter((each) => each !== undefined);
  if (used.some((each) => shortAddress(each) === shortAddress(address))) return;
  const choices = [...new Set(used)].join(", ") || "none";
  throw new UsageError(
    `The workspace does not use ${address}. Name the provider with --address. It uses ${choices}.`,
  );
}

type Entries = Readonly<Record<string, Entry>>;

export function compareEntries(
  comparison: Comparison,
  old: Entries,
  current: Entries,
): EntryDifference[] {
  return paired(old, current).flatMap(([address, before, after]) => {
    if (!comparison.scope.isWanted((before ?? after)?.resource?.type ?? "")) return [];
    const found: EntryDifference[] = [];
    if (before?.action !== after?.action) {
      const text = `action: old ${before?.action ?? "absent"}, new ${after?.action ?? "absent"}`;
      found.push({ address, key: `The action for ${address}`, text });
    }
    if (!before || !after) return found;
    const isSensitive = sensitivityOfEntries(comparison, [before, after]);
    // A value that differs in the state mostly differs alike in the plan.
    const said = new Set<string>();
    for (const [stage, one, other] of paired(before.values, after.values).reverse()) {
      for (const each of diffValues(one, other, isSensitive)) {
        const text = formatDifference(each);
        const key = [address, each.path].filter(Boolean).join(".");
        if (!said.has(text)) found.push({ address, key, text: `${stage}: ${text}` });
        said.add(text);
      }
    }
    return found;
  });
}

export function sensitivityOfEntries(
  { old, current }: Comparison,
  entries: readonly Entry[],
): IsSensitive {
  const { mode, type = "" } = entries[0]?.resource ?? {};
  const concept = mode === "data" ? "dataSources" : "resources";
  const bySchema = sensitiveIn(
    ...[old, current].map(({ schema }) => getOwn(schema[concept], type)?.members),
  );
  const marks = entries.flatMap((entry) => entry.marks);
  return (path) => bySchema(path) || marks.some((each) => isMarked(each, path));
}
