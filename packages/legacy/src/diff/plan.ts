import { formatPath, type Path, unknown, type Value } from "@planwright/types";
import { entryOf } from "@planwright/types/internal";
import type { RawValues } from "../data/reader.ts";
import { createResourceData } from "../data/resource-data.ts";
import { createResourceDiff, type Edits, type ResourceDiff } from "../data/resource-diff.ts";
import type { BlockField } from "../schema/field.ts";
import { buildBlock } from "../values/access.ts";
import { awaitComputed, equivalent, forTerraform, reconcile } from "../values/reconcile.ts";
import { asStored } from "../values/zero.ts";
import { compareField, type Rules } from "./compare.ts";
import { type Diff, descend, hasChanges } from "./tree.ts";
import { newValue, PLANNED } from "./views.ts";
import { asWanted } from "./wanted.ts";

/** Compares a whole resource: its prior state with a proposal, a plan or a configuration. */
export function diffResource(
  root: BlockField,
  target: Value,
  raw: RawValues,
  planned = false,
): Diff {
  const prior = asStored(root, raw.state ?? null);
  const wanted = asWanted(root, target);
  const data = createResourceData({ root, prior, wanted, raw }).d;
  const rules: Rules = { creating: data.id() === "", data, planned };
  const members = Object.entries(root.fields).map(([name, field]) => {
    const diff = compareField(rules, name, field, entryOf(prior, name), entryOf(wanted, name));
    return [name, diff] as const;
  });
  return { field: root, key: "", path: [], prior, wanted, members: new Map(members) };
}

export interface LegacyPlan {
  readonly planned: Value;
  /** Whether Go would have found any difference, even one that plans nothing. */
  readonly differs: boolean;
  readonly replace: readonly Path[];
}

/**
 * Applies Go's rules to a proposal in which computed values have kept their prior: `stateFunc`,
 * set hashes, `diffSuppressFunc`, `forceNew`, `customizeDiff`, and null being the same as zero.
 */
export async function finishPlan(
  root: BlockField,
  raw: Required<RawValues>,
  customize: ((d: ResourceDiff) => unknown) | undefined,
): Promise<LegacyPlan> {
  const { state: prior, plan: proposal } = raw;
  const diff = diffResource(root, proposal, raw);
  if (customize !== undefined) {
    const { d, edits } = createResourceDiff(root, diff, raw);
    await customize(d);
    applyEdits(diff, edits, d.id() === "");
  }
  if (prior !== null && !hasChanges(diff)) return { planned: prior, differs: false, replace: [] };

  const compared = newValue(PLANNED, diff);
  const withId = buildBlock(root, (_, name) =>
    name === "id" ? entryOf(prior, name) || unknown() : entryOf(compared, name),
  );
  const planned = forTerraform(root, reconcile(root, withId, proposal, false));
  if (prior === null) return { planned: awaitComputed(root, planned), differs: true, replace: [] };
  // A write-only value is in no plan, so it alone changes nothing.
  if (equivalent(root, prior, planned)) return { planned: prior, differs: true, replace: [] };
  const forcing = [...descend(diff)].filter(({ change }) => change?.forcesNew);
  const replace = new Map(forcing.map(({ path }) => [formatPath(path), path]));
  return { planned, differs: true, replace: [...replace.values()] };
}

/** Touched fields are compared again, and this time nothing is suppressed. */
function applyEdits(diff: Diff, { writes, touched, forced }: Edits, creating: boolean): void {
  for (const name of touched) {
    const { field, prior, wanted } = diff.members.get(name) as Diff;
    const rules: Rules = { creating, forced, customized: writes.has(name) };
    diff.members.set(name, compareField(rules, name, field, prior, writes.get(name) ?? wanted));
  }
}
