import { isUnknown, type PrivateData } from "@planwright/provider";
import type { Model } from "../description/model.ts";
import { isObject } from "../json.ts";
import { compare } from "../values/compare.ts";
import { written } from "../values/wire.ts";
import { Memory } from "./memory.ts";
import type { Values } from "./requests.ts";
import { removedFrom } from "./update.ts";

export interface PlanContext {
  readonly action: string;
  readonly config: Values;
  readonly prior: Values;
  readonly privateData: PrivateData;
  readonly changed: (path: string) => boolean;
  readonly set: (path: string, value: unknown) => void;
  readonly markComputedUnknown: (paths: readonly string[]) => void;
}

/** What a plan needs the object's memory for. */
export function modifyPlan(model: Model, context: PlanContext): void {
  if (context.action !== "update") return;
  const { prior, changed } = context;
  const memory = new Memory(context.privateData);
  const config = Object.fromEntries(
    model.fields.map(({ name }) => [name, context.config[name] ?? null]),
  );

  // After an import the state has the API's spelling, which is no reason to replace the object.
  for (const field of model.fields) {
    const [value, saved] = [config[field.name], prior[field.name] ?? null];
    if (!field.replace || field.unreadable || field.identifies || memory.manages(field)) continue;
    if (value === null || saved === null || holdsUnknown(value) || !changed(field.name)) continue;
    const verdict = compare(field, written(field, value), written(field, saved));
    if (verdict !== "different" && verdict !== "extended") context.set(field.name, saved);
  }

  const removed = removedFrom(model, memory, config, prior);
  const moves = (name: string): boolean =>
    name in config && (changed(name) || removed.some((field) => field.name === name));
  const dependent = model.fields.filter(
    ({ name, changesWith }) => config[name] === null && changesWith?.some(moves),
  );
  // The modifier that keeps an unset value would leave the members of an object unknown.
  for (const field of model.fields) {
    const { name, mode, unreadable } = field;
    const hasMembers = typeof prior[name] === "object" && prior[name] !== null;
    const isUnset = mode === "optional" && !unreadable && config[name] === null;
    if (hasMembers && isUnset && !removed.includes(field) && !dependent.includes(field))
      context.set(name, prior[name]);
  }
  const unknown = [...removed.filter(({ unreadable }) => !unreadable), ...dependent];
  if (unknown.length > 0) context.markComputedUnknown(unknown.map(({ name }) => name));
}

function holdsUnknown(value: unknown): boolean {
  return (
    isUnknown(value) ||
    ((Array.isArray(value) || isObject(value)) && Object.values(value).some(holdsUnknown))
  );
}
