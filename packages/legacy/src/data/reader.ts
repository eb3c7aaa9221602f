import { exists } from "@planwright/flatmap/internal";
import { childAt } from "@planwright/schema/internal";
import { isUnknown, type Path, unknown, type Value } from "@planwright/types";
import { mapEntries, within } from "@planwright/types/internal";
import type { BlockField, Field } from "../schema/field.ts";
import { parseKey, type Step, valueAtKey } from "../values/members.ts";
import { toPlain } from "../values/plain.ts";
import { isZero, readsSame } from "../values/zero.ts";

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
    getRawConfigAt: (key: string) => toRaw(rawAt(root, raw.config ?? null, key)),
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

/** Where Go reports a path that leads nowhere, this throws. */
function rawAt(root: BlockField, config: Value, key: string): Value {
  const fail = (reason: string) => new Error(`getRawConfigAt("${key}"): ${reason}.`);
  if (config === null) throw fail("Terraform sends no configuration to read, delete or import");
  const steps = parseKey(root, key);
  if (steps === undefined) throw fail("the schema has no such key");
  if (steps.some(({ field }, depth) => field.kind === "set" && depth < steps.length - 1))
    throw fail("a set's elements have no keys, so read the whole set");
  let value: Value = config;
  for (const step of pathOf(root, steps)) {
    if (isUnknown(value)) return unknown();
    const child = childAt(value, step);
    if (child === undefined) throw fail("the configuration has no such element");
    value = child;
  }
  return value;
}

export function toRaw(value: Value): unknown {
  if (typeof value !== "object" || value === null) return value;
  if ("elements" in value) return value.elements.map(toRaw);
  return "entries" in value ? mapEntries(value.kind, value.entries, toRaw) : value;
}
