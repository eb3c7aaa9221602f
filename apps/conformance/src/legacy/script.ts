import type { LegacyResourceOptions, ResourceData, ResourceDiff } from "@planwright/legacy";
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

export function scriptedResource(spec: ResourceSpec, stage: Stage): LegacyResourceOptions {
  const handle = (operation: "create" | "read" | "update" | "delete") => (d: ResourceData) => {
    const { echo = [], sets = {}, partial = false, fail } = stage.script;
    stage.answers.push({ key: "timeout", get: d.timeout(operation) });
    probe(d, stage);
    if (operation === "create") d.setId("x");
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
  return {
    schema: () => buildSchema(spec.fields),
    timeouts: spec.timeouts ? { create: "30s", default: "10m" } : undefined,
    create: handle("create"),
    read: handle("read"),
    update: handle("update"),
    delete: handle("delete"),
    customizeDiff(_ctx, d) {
      probe(d, stage);
      for (const { op, key, value } of stage.script.customize ?? []) {
        if (op === "setNew") d.setNew(key, value);
        else if (op !== "forceNew" || d.hasChange(key)) d[op](key);
      }
    },
  };
}
