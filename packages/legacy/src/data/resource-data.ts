import { isValueError, normalizeText, type Value } from "@planwright/types";
import type { Diff } from "../diff/tree.ts";
import { APPLYING, newValue, newValueAt, type View } from "../diff/views.ts";
import { type TimeoutKey, type Timeouts, timeoutFor } from "../resource/timeouts.ts";
import type { BlockField } from "../schema/field.ts";
import type { InputAt, TopKey } from "../schema/infer.ts";
import type { SchemaMap } from "../schema/schema.ts";
import { buildBlock, entryOf } from "../values/access.ts";
import { asStored } from "../values/zero.ts";
import { createReader, layerOf, overlay, type RawValues, type ResourceReader } from "./reader.ts";
import { valueToWrite, type Writes, writesLayer } from "./writes.ts";

/** Go's `*schema.ResourceData`: what a handler reads, and the state that it leaves. */
export interface ResourceData<out S extends SchemaMap = SchemaMap> extends ResourceReader<S> {
  /**
   * Replaces a whole top-level value. As in Go, a bad key or value changes nothing: the error is
   * logged and returned, and thrown only where `TF_ACC` is set.
   */
  set<K extends string>(key: TopKey<S, K>, value: InputAt<S, K>): Error | undefined;
  /** Sets the id. `""` means that the object is gone. */
  setId(id: string): void;
  /** Whether any top-level field but these has a change. */
  hasChangesExcept<K extends string>(...keys: TopKey<S, K>[]): boolean;
  /** Whether any top-level field but this one has a change. */
  hasChangeExcept<K extends string>(key: TopKey<S, K>): boolean;
  /** Whether the handler that is running is `create`. */
  isNewResource(): boolean;
  /** While on, the prior state and the id are saved in place of the plan and what was set. */
  partial(on: boolean): void;
  /** Saves one field in spite of `partial(true)`, as version 1 of the Go SDK did. */
  setPartial<K extends string>(key: TopKey<S, K>): void;
  /** The time allowed in milliseconds: for `key`, else the default one, else 20 minutes. */
  timeout(key: TimeoutKey): number;
}

export interface DataSource {
  readonly root: BlockField;
  /** The prior state as Go stores it. */
  readonly prior: Value;
  /** The change being applied, and how handlers read it. */
  readonly change?: { readonly diff: Diff; readonly view: View };
  /** The configuration, for a `diffSuppressFunc`. */
  readonly wanted?: Value;
  readonly raw: RawValues;
  readonly timeouts?: Timeouts;
  readonly isNew?: boolean;
  readonly onBadSet?: (error: Error) => void;
}

/** A handler's `d`, and the state that it stands for at any moment. */
export interface DataSession {
  readonly d: ResourceData;
  /** With `unapplied`, a field that the handler did not set has its prior value, not the planned. */
  state(options?: { readonly unapplied: boolean }): Value;
}

export function createResourceData(source: DataSource): DataSession {
  const { root, change, wanted = null } = source;
  const writes: Writes = new Map();
  const spared = new Set(["id"]);
  let partial = false;

  const prior = layerOf(root, source.prior);
  const next = change
    ? (steps: Parameters<typeof prior>[0]) => newValueAt(change.view, change.diff, steps)
    : overlay(prior, layerOf(root, wanted));
  const latest = overlay(next, writesLayer(writes));
  const reader = createReader({ root, raw: source.raw, prior, next, latest });
  const id = () => String(writes.get("id") ?? entryOf(source.prior, "id") ?? "");
  const hasChangesExcept = (...keys: string[]) =>
    Object.keys(root.fields).some((name) => !keys.includes(name) && reader.hasChange(name));

  const d = {
    ...reader,
    id,
    hasChangesExcept,
    hasChangeExcept: hasChangesExcept,
    set(key: string, value: unknown) {
      try {
        writes.set(key, valueToWrite(root, key, value));
        return undefined;
      } catch (error) {
        if (!isValueError(error) || process.env.TF_ACC) throw error;
        source.onBadSet?.(error);
        return error;
      }
    },
    setId(value: string) {
      if (typeof value !== "string")
        throw new TypeError(`setId takes a string, not ${typeof value}.`);
      writes.set("id", normalizeText(value));
    },
    isNewResource: () => source.isNew === true,
    partial(on: boolean) {
      partial = on;
    },
    setPartial(key: string) {
      if (partial) spared.add(key);
    },
    timeout: (key: TimeoutKey) => timeoutFor(source.timeouts ?? {}, key),
  };

  const saved = (name: string, unapplied: boolean): Value => {
    if (name === "id") return id() || null;
    if (partial && !spared.has(name)) return entryOf(source.prior, name);
    const diff = unapplied && !spared.has(name) ? undefined : change?.diff.members.get(name);
    return writes.get(name) ?? (diff ? newValue(APPLYING, diff) : entryOf(source.prior, name));
  };
  const state = ({ unapplied } = { unapplied: false }) =>
    asStored(
      root,
      buildBlock(root, (_, name) => saved(name, unapplied)),
    );
  return { d: d as ResourceData, state };
}
