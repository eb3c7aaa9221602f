import { basename } from "node:path";
import { getOwn } from "@planwright/types";
import { UsageError } from "../../errors.ts";
import { withScratch } from "../../files.ts";
import { progress } from "../../progress.ts";
import { paired } from "../../schema/change.ts";
import type { ProviderSchema } from "../../schema/model.ts";
import { shortAddress } from "./addresses.ts";
import { diffValues, formatDifference, type IsSensitive, sensitiveIn } from "./diff.ts";
import { type Entry, entriesOfPlan, isMarked, type PlanJson, secretsOfPlan } from "./plan-json.ts";
import { counted, type Report } from "./report.ts";
import { type PlanRequest, preparePlans } from "./run-cli.ts";

export interface Side {
  readonly executable: string;
  readonly schema: ProviderSchema;
}

interface PlanDifference {
  readonly address: string;
  /** Names the place without its values. */
  readonly key: string;
  readonly text: string;
}

/** Has a real CLI plan the user's configuration with each provider. */
export function verifyPlans(report: Report, request: PlanRequest, old: Side, current: Side) {
  const cli = basename(request.cli);
  return withScratch(async (scratch) => {
    const planWith = await preparePlans(request, scratch);
    const plan = async ({ executable }: Side, which: string) => {
      progress(`Planning with ${cli} and the ${which}`);
      const result = await planWith(executable);
      if (!("errors" in result)) for (const each of secretsOfPlan(result)) report.hide(each);
      return result;
    };

    const before = await plan(old, "old provider");
    if ("errors" in before) {
      throw new Error(
        `${cli} cannot plan this workspace even with the old provider, so plans were not compared. ` +
          `It needs \`${cli} init\` to have run, and values for its variables.\n\n${before.errors.join("\n\n")}`,
      );
    }
    requireUsed(before, request.address);
    const after = await plan(current, "new provider");
    if ("errors" in after) {
      for (const error of after.errors) report.difference(`${cli} plan`, `fails: ${error}`);
      return;
    }

    const compare = (other: PlanJson) => comparePlans(before, other, [old.schema, current.schema]);
    const found = compare(after);
    // A clock or a live service can differ from one plan to the next.
    const again = found.length > 0 ? await plan(old, "old provider again") : before;
    const unsteady = new Set("errors" in again ? [] : compare(again).map(({ key }) => key));
    for (const { address, key, text } of found) {
      if (unsteady.has(key)) report.note(`${key} varies between two plans of the old provider.`);
      else report.difference(address, text);
    }
    const size = Object.values(entriesOfPlan(before)).filter(({ resource }) => resource).length;
    report.compared.push(`${cli}'s plan for ${counted(size, "object")}`);
  });
}

/** Otherwise both plans would have used some third executable, and would agree for that reason. */
function requireUsed(plan: PlanJson, address: string): void {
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

function comparePlans(old: PlanJson, current: PlanJson, schemas: readonly ProviderSchema[]) {
  return paired(entriesOfPlan(old), entriesOfPlan(current)).flatMap(([address, before, after]) => {
    const found: PlanDifference[] = [];
    if (before?.action !== after?.action) {
      const text = `action: old ${before?.action ?? "absent"}, new ${after?.action ?? "absent"}`;
      found.push({ address, key: `The action for ${address}`, text });
    }
    if (!before || !after) return found;
    const isSensitive = sensitivityOf([before, after], schemas);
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

function sensitivityOf(entries: readonly Entry[], schemas: readonly ProviderSchema[]): IsSensitive {
  const { mode, type = "" } = entries[0]?.resource ?? {};
  const concept = mode === "data" ? "dataSources" : "resources";
  const bySchema = sensitiveIn(...schemas.map((each) => getOwn(each[concept], type)?.members));
  const marks = entries.flatMap((entry) => entry.marks);
  return (path) => bySchema(path) || marks.some((each) => isMarked(each, path));
}
