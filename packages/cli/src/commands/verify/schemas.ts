import { formatChange, type SchemaChange } from "../../schema/change.ts";
import { compareSchemas } from "../../schema/compare.ts";
import type { ProviderSchema } from "../../schema/model.ts";
import { counted, type Report } from "./report.ts";
import type { Scope } from "./scope.ts";

export function verifySchemas(
  report: Report,
  old: ProviderSchema,
  current: ProviderSchema,
  scope: Scope,
): void {
  const changes = compareSchemas(old, current).filter(
    ({ subject }) =>
      subject.startsWith("provider") || scope.isWanted(subject.split(" ").at(-1) ?? ""),
  );
  const reworded = changes.filter(({ impact }) => impact === "wording");
  for (const each of changes) {
    if (each.impact === "wording") continue;
    if (isHarmless(each)) report.note(formatChange(each));
    else report.difference(each.subject, `schema: ${each.path && `${each.path} `}${each.change}`);
  }
  if (reworded.length > 0) {
    report.note(`The wording of ${counted(reworded.length, "description")} has changed.`);
  }
  report.totals.push("the schemas");
}

/**
 * Old SDKs warn of a deprecation without putting it in the schema, and call a provider's argument
 * required or optional by whether its environment variable is set.
 */
function isHarmless({ subject, change }: SchemaChange): boolean {
  return change.endsWith(" deprecated") || (subject === "provider" && change === "is now optional");
}
