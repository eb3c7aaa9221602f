import type { Json } from "@planwright/types";
import { appendStep, type CliObject, markedPaths } from "./json.ts";

/** What a plan does to one resource. `replace` stands for either order of delete and create. */
export type PlannedAction =
  "no-op" | "create" | "read" | "update" | "replace" | "delete" | "forget";

/** One resource's part of a plan. */
export interface ResourceChange {
  readonly action: PlannedAction;
  /** The CLI's own list, such as `["delete", "create"]`. */
  readonly actions: readonly string[];
  readonly before: CliObject | null;
  /** Unknown attributes are absent, and unknown elements are null. */
  readonly after: CliObject | null;
  /** Mirrors `after`, with `true` where a value is unknown. */
  readonly afterUnknown: Json;
  /** The paths of the unknown values, sorted: `["id", "pools[0].id"]`. */
  readonly unknown: readonly string[];
  /** The paths of the sensitive values in `after`, sorted. */
  readonly sensitive: readonly string[];
  /** The paths that force replacement, sorted. */
  readonly replacePaths: readonly string[];
  /** Where a `moved` block took the resource from. */
  readonly previousAddress: string | undefined;
  readonly importing: boolean;
}

/** A saved plan. */
export interface Plan {
  /** Whether the CLI found nothing to apply, to outputs included. */
  readonly empty: boolean;
  /** The action for each address that has one other than `no-op`. */
  readonly actions: Readonly<Record<string, PlannedAction>>;
  /** Every resource in the plan, by address. */
  readonly changes: Readonly<Record<string, ResourceChange>>;
  /** What refreshing found changed, by address. */
  readonly drift: Readonly<Record<string, ResourceChange>>;
  /** The planned values of the outputs that are known. */
  readonly outputs: CliObject;
  /** What `plan` printed, warnings included. */
  readonly output: string;
  /** All that `show -json` printed. */
  readonly json: CliObject;
  /** The plan file. */
  readonly file: string;
}

interface ChangeJson {
  readonly address: string;
  readonly deposed?: string;
  readonly previous_address?: string;
  readonly change: {
    readonly actions: readonly string[];
    readonly before?: CliObject | null;
    readonly after?: CliObject | null;
    readonly after_unknown?: Json;
    readonly after_sensitive?: Json;
    readonly replace_paths?: readonly (readonly (string | number)[])[];
    readonly importing?: CliObject;
  };
}

interface PlanJson {
  readonly resource_changes?: readonly ChangeJson[];
  readonly resource_drift?: readonly ChangeJson[];
  readonly planned_values?: { readonly outputs?: OutputsJson };
}

export type OutputsJson = Readonly<Record<string, { readonly value?: Json }>>;

export function readOutputs(outputs: OutputsJson = {}): CliObject {
  return Object.fromEntries(
    Object.entries(outputs).flatMap(([name, { value }]) =>
      value === undefined ? [] : [[name, value]],
    ),
  );
}

export function readPlan(json: CliObject, run: Pick<Plan, "empty" | "output" | "file">): Plan {
  const { resource_changes, resource_drift, planned_values } = json as PlanJson;
  const changes = readChanges(resource_changes);
  const actions = Object.entries(changes)
    .filter(([, { action }]) => action !== "no-op")
    .map(([address, { action }]) => [address, action]);
  return {
    ...run,
    actions: Object.fromEntries(actions),
    changes,
    drift: readChanges(resource_drift),
    outputs: readOutputs(planned_values?.outputs),
    json,
  };
}

/** A deposed object shares its address with the current one. */
export function objectAddress(address: string, deposed: string | undefined): string {
  return deposed ? `${address} (deposed ${deposed})` : address;
}

function readChanges(changes: readonly ChangeJson[] = []): Record<string, ResourceChange> {
  return Object.fromEntries(
    changes.map(({ address, deposed, previous_address, change }) => [
      objectAddress(address, deposed),
      {
        action: change.actions.length > 1 ? "replace" : (change.actions[0] as PlannedAction),
        actions: change.actions,
        before: change.before ?? null,
        after: change.after ?? null,
        afterUnknown: change.after_unknown ?? {},
        unknown: markedPaths(change.after_unknown),
        sensitive: markedPaths(change.after_sensitive),
        replacePaths: (change.replace_paths ?? [])
          .map((path) => path.reduce(appendStep, ""))
          .sort(),
        previousAddress: previous_address,
        importing: change.importing !== undefined,
      },
    ]),
  );
}
