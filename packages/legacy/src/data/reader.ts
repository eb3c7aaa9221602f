import { isUnknown, type Path, type Value } from "@planwright/types";
import { mapEntries, within } from "@planwright/types/internal";
import type { BlockField, Field } from "../schema/field.ts";
import type { Key, Raw, ValueAt } from "../schema/infer.ts";
import type { SchemaMap } from "../schema/schema.ts";
import { parseKey, type Step, valueAtKey } from "../values/members.ts";
import { toPlain } from "../values/plain.ts";
import { exists, isZero, readsSame } from "../values/zero.ts";

/**
 * The reads that `ResourceData` and `ResourceDiff` share. A key is dotted, such as `rule.0.port` or
 * `rule.#`. One that the schema lacks fails to compile, and reads as undefined.
 */
export interface ResourceReader<out S extends SchemaMap = SchemaMap> {
  /** The id, or `""` if there is none yet. */
  id(): string;
  /** The latest of state, plan and what was set. Null and unknown read as zero. */
  get<K extends string>(key: Key<S, K>): ValueAt<S, K>;
  /** `get`, and whether the value is known and not zero. */
  getOk<K extends string>(key: Key<S, K>): [value: ValueAt<S, K>, ok: boolean];
  /** `get`, and whether there is a known value, even a zero. */
  getOkExists<K extends string>(key: Key<S, K>): [value: ValueAt<S, K>, exists: boolean];
  /** The prior and the planned value. `d.set` does not affect it. */
  getChange<K extends string>(key: Key<S, K>): [old: ValueAt<S, K>, next: ValueAt<S, K>];
  /** Whether the two values of `getChange` differ. */
  hasChange<K extends string>(key: Key<S, K>): boolean;
  /** Whether any of the keys has a change. */
  hasChanges<K extends string>(...keys: Key<S, K>[]): boolean;
  /** What the user wrote. It is null in `read` and `delete`. */
  getRawConfig(): Raw<S> | null;
  /** The prior state. It is null in `create`. */
  getRawState(): Raw<S> | null;
  /** The plan. It is null in `read` and `delete`. */
  getRawPlan(): Raw<S> | null;
}

/** Finds the value at a dotted key, or null. */
export type Layer = (steps: readonly Step[]) => Value;

/** The values of a request as they came. */
export interface RawValues {
  readonly config?: Value;
  readonly state?: Value;
  readonly plan?: Value;
}

export interface ReaderSource {
  readonly root: BlockField;
  readonly raw: RawValues;
  readonly prior: Layer;
  /** The new side of `getChange`. */
  readonly next: Layer;
  readonly latest: Layer;
}

export function layerOf(root: BlockField, value: Value): Layer {
  return (steps) => valueAtKey(root, value, steps);
}

/** Reads from `upper` wherever it has a value. */
export function overlay(lower: Layer, upper: Layer): Layer {
  return (steps) => {
    const value = upper(steps);
    return exists(value) ? value : lower(steps);
  };
}

export function fieldAt(steps: readonly Step[]): Field {
  return (steps.at(-1) as Step).field;
}

/** The methods are untyped here: `ResourceReader` gives them their types. */
export function createReader({ root, raw, prior, next, latest }: ReaderSource) {
  const read = (layer: Layer, key: string): [plain: unknown, known: Value] => {
    const steps = parseKey(root, key);
    if (steps === undefined) return [undefined, null];
    const value = layer(steps);
    try {
      return [toPlain(fieldAt(steps), value), exists(value) && !isUnknown(value) ? value : null];
    } catch (error) {
      throw within(error, ...pathOf(root, steps));
    }
  };
  const hasChange = (key: string): boolean => {
    const steps = parseKey(root, key);
    return steps !== undefined && !readsSame(fieldAt(steps), prior(steps), next(steps));
  };
  return {
    get: (key: string) => read(latest, key)[0],
    getOk(key: string) {
      const [plain, known] = read(latest, key);
      return [plain, !isZero(known)];
    },
    getOkExists(key: string) {
      const [plain, known] = read(latest, key);
      return [plain, known !== null];
    },
    getChange: (key: string) => [read(prior, key)[0], read(next, key)[0]],
    hasChange,
    hasChanges: (...keys: string[]) => keys.some(hasChange),
    getRawConfig: () => toRaw(raw.config ?? null),
    getRawState: () => toRaw(raw.state ?? null),
    getRawPlan: () => toRaw(raw.plan ?? null),
  };
}

/** The path of a dotted key, as far as the outermost set. */
function pathOf(root: BlockField, steps: readonly Step[]): Path {
  const parents = [root, ...steps.map(({ field }) => field)];
  const set = parents.findIndex(({ kind }) => kind === "set");
  return steps.slice(0, set === -1 ? undefined : set).map(({ segment }, depth) => {
    const { kind } = parents[depth] as Field;
    if (kind === "block") return { kind: "attribute", name: segment };
    return kind === "map"
      ? { kind: "key", key: segment }
      : { kind: "index", index: Number(segment) };
  });
}

function toRaw(value: Value): unknown {
  if (typeof value !== "object" || value === null) return value;
  if ("elements" in value) return value.elements.map(toRaw);
  return "entries" in value ? mapEntries(value.kind, value.entries, toRaw) : value;
}
