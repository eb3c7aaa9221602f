import { getOwn, isUnknown, unknown, type Value } from "@planwright/types";
import { entryOf } from "@planwright/types/internal";
import { changeKey, type Diff, descend } from "../diff/tree.ts";
import { CUSTOMIZING, newValueAt, PLANNED, placeOf } from "../diff/views.ts";
import { type BlockField, COUNT, type Field } from "../schema/field.ts";
import type { InputAt, Key, TopKey } from "../schema/infer.ts";
import type { IdentityData, ResourceReader } from "../schema/resource-data.ts";
import type { SchemaMap } from "../schema/schema.ts";
import { parseKey, type Step } from "../values/members.ts";
import { createReader, fieldAt, type Layer, layerOf, overlay, type RawValues } from "./reader.ts";
import { valueToWrite, type Writes, writesLayer } from "./writes.ts";

/** Go's `*schema.ResourceDiff`: the plan, for `customizeDiff`. Its edits throw where Go's fail. */
export interface ResourceDiff<out S extends SchemaMap = SchemaMap> extends ResourceReader<S> {
  /** Plans a value for a top-level computed field. */
  setNew<K extends string>(key: TopKey<S, K>, value: InputAt<S, K>): void;
  /** Plans a top-level computed field as unknown. */
  setNewComputed<K extends string>(key: TopKey<S, K>): void;
  /** Drops the change to a computed field, at any depth. */
  clear<K extends string>(key: Key<S, K>): void;
  /** Makes the change at `key` replace the resource. There must be one. */
  forceNew<K extends string>(key: Key<S, K>): void;
  /** Whether the planned value is known before apply. */
  newValueKnown<K extends string>(key: Key<S, K>): boolean;
  /** The dotted keys that change at or below `prefix`, counts included. */
  getChangedKeysPrefix(prefix: string): string[];
  /** The top-level fields that `setNew`, `setNewComputed` or `forceNew` has touched. */
  updatedKeys(): string[];
  /** The stored identity. Only handlers can set it. */
  identity(): Omit<IdentityData, "set">;
}

/** What `customizeDiff` has asked for. */
export interface Edits {
  readonly writes: Writes;
  /** The top-level fields to compare again. */
  readonly touched: Set<string>;
  readonly forced: Set<Field>;
}

/** `clear` edits `diff` in place. The other edits take effect once `customizeDiff` has returned. */
export function createResourceDiff(root: BlockField, diff: Diff, raw: RawValues) {
  const edits: Edits = { writes: new Map(), touched: new Set(), forced: new Set() };
  const written = writesLayer(edits.writes);
  const planned: Layer = (steps) => newValueAt(CUSTOMIZING, diff, steps);
  const isWritten = ([top]: readonly Step[]) => edits.writes.has(top?.segment ?? "");
  const reader = createReader({
    root,
    raw,
    prior: layerOf(root, diff.prior),
    next: (steps) => (isWritten(steps) ? written : planned)(steps),
    latest: overlay(planned, written),
  });

  const computedKey = (method: string, key: string): Step[] => {
    const steps = parseKey(root, key);
    if (steps === undefined || (method !== "clear" && !getOwn(root.fields, key))) {
      throw new Error(`${method}: ${key} is not a ${steps ? "top-level " : ""}key of the schema.`);
    }
    if (fieldAt(steps).options.computed) return steps;
    throw new Error(`${method} works only on computed keys, and ${key} is not one.`);
  };
  const clear = (steps: readonly Step[]) => {
    const [place, rest] = placeOf(diff, steps);
    if (rest.length === 0) for (const below of descend(place)) below.change = undefined;
  };
  const write = (method: string, key: string, value: () => Value) => {
    const steps = computedKey(method, key);
    edits.writes.set(key, value());
    edits.touched.add(key);
    clear(steps);
  };

  // Go counts an unknown map as a change, but reads any other unknown as zero.
  const hasChange = (key: string) => {
    const [place, rest] = placeOf(diff, parseKey(root, key) ?? []);
    return (
      (rest.length === 0 && place.field.kind === "map" && isUnknown(place.wanted)) ||
      reader.hasChange(key)
    );
  };

  const d = {
    ...reader,
    hasChange,
    hasChanges: (...keys: string[]) => keys.some(hasChange),
    id: () => String(entryOf(diff.prior, "id") ?? ""),
    setNew: (key: string, value: unknown) =>
      write("setNew", key, () => valueToWrite(root, key, value)),
    setNewComputed: (key: string) => write("setNewComputed", key, unknown),
    clear: (key: string) => clear(computedKey("clear", key)),
    forceNew(key: string) {
      const steps = parseKey(root, key);
      if (!steps || !hasChange(key)) throw new Error(`forceNew: ${key} has no change.`);
      const named = fieldAt(steps) === COUNT ? steps.slice(0, -1) : steps;
      edits.forced.add(fieldAt(named));
      edits.touched.add((steps[0] as Step).segment);
    },
    newValueKnown(key: string) {
      const steps = parseKey(root, key) ?? [];
      const layers: Layer[] = isWritten(steps)
        ? [written]
        : [layerOf(root, diff.wanted), (it) => newValueAt(PLANNED, diff, it)];
      const onTheWay = steps.map((_, depth) => steps.slice(0, depth + 1));
      return !layers.some((layer) => onTheWay.some((it) => isUnknown(layer(it))));
    },
    getChangedKeysPrefix: (prefix: string) =>
      [...descend(diff)]
        .filter(({ change, key }) => change !== undefined && key !== "id")
        .map(changeKey)
        .filter((key) => prefix === "" || key === prefix || key.startsWith(`${prefix}.`)),
    updatedKeys: () => [...edits.touched],
  };
  return { d: d as ResourceDiff, edits };
}
