// What `show -json` prints for a saved plan, and for a state.
import { objectAddress } from "@planwright/testing/internal";
import { getOwn, isDecimal, type Json, type Path, unknown, type Value } from "@planwright/types";

interface Change {
  readonly actions: readonly string[];
  readonly before?: Json;
  readonly after?: Json;
  readonly after_unknown?: Json;
  readonly before_sensitive?: Json;
  readonly after_sensitive?: Json;
  readonly before_identity?: Json;
  readonly after_identity?: Json;
}

interface Resource {
  readonly address: string;
  readonly mode: "managed" | "data";
  readonly type: string;
  readonly provider_name: string;
  /** In a state, all that it depends on, directly or not, without instance keys. */
  readonly depends_on?: readonly string[];
}

interface Module {
  readonly resources?: readonly (Resource & {
    values?: Json;
    sensitive_values?: Json;
    identity?: Json;
  })[];
  readonly child_modules?: readonly Module[];
}

export interface StateJson {
  readonly values?: { readonly root_module?: Module };
}

export interface PlanJson {
  readonly resource_changes?: readonly (Resource & { deposed?: string; change: Change })[];
  readonly output_changes?: Readonly<Record<string, Change>>;
  readonly prior_state?: StateJson;
  readonly variables?: Readonly<Record<string, { readonly value?: Json }>>;
  readonly configuration?: {
    readonly provider_config?: Readonly<Record<string, { readonly full_name?: string }>>;
    readonly root_module?: { readonly variables?: Record<string, { sensitive?: boolean }> };
  };
}

/** A resource, data source or output in a plan. */
export interface Entry {
  readonly resource: Resource | undefined;
  readonly action: string;
  /** By the word that a difference starts with. */
  readonly values: Readonly<Record<string, Value>>;
  /** Each mirrors the values, with `true` where they are sensitive. */
  readonly marks: readonly (Json | undefined)[];
}

export function entriesOfPlan(plan: PlanJson): Record<string, Entry> {
  const read = Object.entries(entriesOfState(plan.prior_state ?? {})).filter(
    ([, { resource }]) => resource?.mode === "data",
  );
  const changed = (plan.resource_changes ?? []).map((resource) => [
    objectAddress(resource.address, resource.deposed),
    entryOf(resource.change, resource),
  ]);
  const outputs = Object.entries(plan.output_changes ?? {}).map(([name, change]) => [
    `output.${name}`,
    entryOf(change, undefined),
  ]);
  return Object.fromEntries([...read, ...changed, ...outputs]);
}

export function entriesOfState(state: StateJson): Record<string, Entry> {
  const entries = resourcesIn(state.values?.root_module).map((resource) => {
    const { mode, address, identity, sensitive_values } = resource;
    const values = {
      [mode === "data" ? "result" : "state"]: valueFrom(resource.values),
      identity: valueFrom(identity),
    };
    return [address, { resource, action: "read", values, marks: [sensitive_values] }];
  });
  return Object.fromEntries(entries);
}

function resourcesIn(module: Module = {}): NonNullable<Module["resources"]> {
  return [...(module.resources ?? []), ...(module.child_modules ?? []).flatMap(resourcesIn)];
}

function entryOf(change: Change, resource: Resource | undefined): Entry {
  const action = change.actions.length > 1 ? "replace" : change.actions.join();
  return {
    resource,
    action: action === "no-op" ? "no change" : action,
    values: {
      state: valueFrom(change.before),
      plan: valueFrom(change.after, change.after_unknown),
      identity: valueFrom(change.after_identity ?? change.before_identity),
    },
    marks: [change.before_sensitive, change.after_sensitive],
  };
}

/** `unknowns` mirrors `json`, and has the keys that are missing there for being unknown. */
function valueFrom(json: Json | undefined, unknowns?: Json): Value {
  if (unknowns === true) return unknown();
  if (typeof json !== "object" || json === null || isDecimal(json)) return json ?? null;
  if (Array.isArray(json)) {
    return {
      kind: "list",
      elements: json.map((it, index) => valueFrom(it, partOf(unknowns, index))),
    };
  }
  const keys = Object.keys({ ...json, ...(unknowns as object) });
  const entries = keys.map((key) => [key, valueFrom(partOf(json, key), partOf(unknowns, key))]);
  return { kind: "object", entries: Object.fromEntries(entries) };
}

function partOf(json: Json | undefined, key: string | number): Json | undefined {
  if (typeof json !== "object" || json === null) return undefined;
  return getOwn(json as Record<string, Json>, String(key));
}

export function isMarked(marks: Json | undefined, [step, ...rest]: Path): boolean {
  if (marks === true || !step) return marks === true;
  const key = step.kind === "attribute" ? step.name : step.kind === "key" ? step.key : step.index;
  return isMarked(partOf(marks, key), rest);
}

/** The values that the plan marks sensitive, and those of sensitive variables. */
export function secretsOfPlan(plan: PlanJson): (Json | undefined)[] {
  const marked = (json: Json | undefined, marks: Json | undefined): (Json | undefined)[] => {
    if (marks === true) return [json];
    return Object.entries(marks || {}).flatMap(([key, each]) => marked(partOf(json, key), each));
  };
  const changes = (plan.resource_changes ?? []).map(({ change }) => change);
  const declared = plan.configuration?.root_module?.variables ?? {};
  return [
    ...[...changes, ...Object.values(plan.output_changes ?? {})].flatMap((change) => [
      ...marked(change.before, change.before_sensitive),
      ...marked(change.after, change.after_sensitive),
    ]),
    ...resourcesIn(plan.prior_state?.values?.root_module).flatMap((each) =>
      marked(each.values, each.sensitive_values),
    ),
    ...Object.entries(plan.variables ?? {}).map(([name, { value }]) =>
      getOwn(declared, name)?.sensitive ? value : undefined,
    ),
  ];
}
