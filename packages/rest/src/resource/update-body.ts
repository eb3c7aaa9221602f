import type { Json } from "@planwright/provider";
import type { Field } from "../description/fields.ts";
import type { Model } from "../description/model.ts";
import { at, isAbsent, isBlank, isEqual, isObject, type JsonObject, put } from "../json.ts";
import { withRemovals } from "../values/compare.ts";
import { isMask } from "../values/spelling.ts";
import { toWire, written, zeroOf } from "../values/wire.ts";
import { configured, type ObjectCall } from "./context.ts";
import type { Found, Values } from "./requests.ts";
import { holdsSecret, sendable } from "./result.ts";
import { othersMembers } from "./shared-keys.ts";

/** What an update has to do. */
export interface Change {
  /** The attributes by which the object is known before it. */
  readonly ids: Values;
  readonly before: Found;
  readonly changed: readonly Field[];
  /** Attributes that have left the configuration. */
  readonly removed: readonly Field[];
  /** What the user had written before, by attribute. */
  readonly previous?: ReadonlyMap<string, Json>;
  /** Attributes for which the first request failed: their removed members are sent empty, and a guess in its second form. */
  readonly again?: readonly Field[];
  readonly wasRefused?: boolean;
}

/** The default that is known for an attribute: what the API filled in for this object, else what is documented. */
export function knownDefault({ memory }: ObjectCall, field: Field): Json | undefined {
  return memory.of(field).filled ?? field.default ?? undefined;
}

/** Whether nothing says how to unset an attribute, so that what is sent for it is a guess. */
export function isGuessed(call: ObjectCall, field: Field): boolean {
  return !field.reset && !field.nullable && knownDefault(call, field) === undefined;
}

/**
 * What to send for an attribute that has left the configuration. Undefined leaves it out. A guess has
 * a second form: for a PUT, absence and then the empty value; otherwise, the empty value and then null.
 */
function resetValue(call: ObjectCall, field: Field, isSecond = false): Json | undefined {
  if (field.reset) return typeof field.reset === "object" ? field.reset.to : undefined;
  if (!isGuessed(call, field)) return knownDefault(call, field) ?? null;
  if (call.model.update?.method === "PUT" && !field.unreadable)
    return isSecond ? zeroOf(field) : undefined;
  return isSecond ? null : zeroOf(field);
}

/** The bodies of an update: one, unless the API takes each change alone. */
export function updateBodies(
  call: ObjectCall,
  update: NonNullable<Model["update"]>,
  change: Change,
): Json[] {
  const { before, changed, removed, again = [] } = change;
  const { send = "all", required = [] } = update;
  const values = configured(call);

  function wireValue(field: Field): Json | undefined {
    const value = values.get(field);
    if (value === undefined && !removed.includes(field)) return unmanaged(field);
    const isSecond = again.includes(field);
    const own = value === undefined ? resetValue(call, field, isSecond) : toWire(field, value);
    const others = othersMembers(call, field, before);
    const isShared = !isBlank(others) && (isObject(own) || isAbsent(own));
    const wire = isShared ? { ...others, ...(own as JsonObject | undefined) } : own;
    const old = isSecond ? toWire(field, change.previous?.get(field.name) ?? null) : null;
    return isObject(old) && !change.wasRefused ? withRemovals(old, wire ?? {}) : wire;
  }

  /** A value that the user does not manage is sent back only where leaving it out could lose it. */
  function unmanaged(field: Field): Json | undefined {
    const isHidden = field.unreadable || isMask(at(before.shown, [field.name]));
    const current = isHidden || field.sendBack === false ? null : sendable(field, before);
    if (required.includes(field.name)) {
      const saved = toWire(field, written(field, change.ids[field.name] ?? null));
      return current ?? (isMask(saved) ? null : saved) ?? resetValue(call, field) ?? zeroOf(field);
    }
    if (current === null || holdsSecret(field)) return undefined;
    const usual = knownDefault(call, field);
    return (usual === undefined ? isBlank(current) : isEqual(current, usual)) ? undefined : current;
  }

  const edits = [...changed, ...removed];
  const all = call.model.fields.filter((field) => field.inUpdate);
  const always = call.model.fields.filter(({ name }) => required.includes(name));
  const groups = { all: [all], changed: [edits], each: edits.map((field) => [field]) }[send];
  return groups.map((group) => {
    let body: Json = {};
    for (const field of new Set([...group, ...always])) {
      const value = wireValue(field);
      if (value !== undefined) body = put(body, field.updateAs ?? field.wire, value);
    }
    return body;
  });
}
