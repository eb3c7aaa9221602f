import {
  impliedType,
  type LegacyDataSourceOptions,
  type LegacyResourceOptions,
  type ResourceData,
  type ResourceDiff,
} from "@planwright/legacy";
import { buildSchema, type ResourceSpec } from "./spec.ts";

/** What the handlers of one call ask, and what they then do. go/script.go follows the same. */
export interface Script {
  /** Dotted keys to read in every way, before and after the writes. */
  readonly probes: readonly string[];
  readonly sets?: Readonly<Record<string, unknown>>;
  /** Fields that are set to what `get` gives, as a read of an honest API would. */
  readonly echo?: readonly string[];
  readonly customize?: readonly Edit[];
  readonly partial?: boolean;
  readonly fail?: boolean;
}

export interface Edit {
  readonly op: "setNew" | "setNewComputed" | "clear" | "forceNew";
  readonly key: string;
  readonly value?: unknown;
}

export type Answer = { readonly key: string } & Record<string, unknown>;

/** The script of the call at hand, and where its answers go. */
export interface Stage {
  script: Script;
  answers: Answer[];
}

function probe(d: ResourceData | ResourceDiff, { script, answers }: Stage): void {
  for (const key of script.probes) {
    const [get, ok] = d.getOk(key);
    const [old, next] = d.getChange(key);
    const known = "newValueKnown" in d ? d.newValueKnown(key) : undefined;
    answers.push({
      key,
      get,
      ok,
      exists: d.getOkExists(key)[1],
      old,
      new: next,
      changed: d.hasChange(key),
      known,
    });
  }
}

function handler(operation: "create" | "read" | "update" | "delete" | "data source", stage: Stage) {
  return (d: ResourceData) => {
    const { echo = [], sets = {}, partial = false, fail } = stage.script;
    // Go's data sources ignore their timeouts.
    if (operation !== "data source")
      stage.answers.push({ key: "timeout", get: d.timeout(operation) });
    probe(d, stage);
    if (operation === "create" || operation === "data source") d.setId("x");
    for (const [key, value] of [
      ...echo.map((it) => [it, d.get(it)] as const),
      ...Object.entries(sets),
    ]) {
      const error = d.set(key, value);
      if (error) throw error;
    }
    probe(d, stage);
    d.partial(partial);
    if (fail) throw new Error("scripted failure");
  };
}

function schemaOf(spec: ResourceSpec) {
  return {
    schema: () => buildSchema(spec.fields),
    timeouts: spec.timeouts ? { create: "30s", default: "10m" } : undefined,
  } as const;
}

export function scriptedDataSource(spec: ResourceSpec, stage: Stage): LegacyDataSourceOptions {
  return { ...schemaOf(spec), read: handler("data source", stage) };
}

export function scriptedResource(spec: ResourceSpec, stage: Stage): LegacyResourceOptions {
  return {
    ...schemaOf(spec),
    create: handler("create", stage),
    read: handler("read", stage),
    update: handler("update", stage),
    delete: handler("delete", stage),
    importer: { state: handler("read", stage) },
    schemaVersion: 1,
    stateUpgraders: [
      {
        version: 0,
        type: impliedType(schemaOf(spec)),
        upgrade: (_ctx, raw) => ({ ...raw, ...stage.script.sets }),
      },
    ],
    customizeDiff(_ctx, d) {
      probe(d, stage);
      for (const { op, key, value } of stage.script.customize ?? []) {
        if (op === "setNew") d.setNew(key, value);
        else if (op !== "forceNew" || d.hasChange(key)) d[op](key);
      }
    },
  };
}
