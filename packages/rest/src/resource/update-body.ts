import type { Json } from "@planwright/provider";
import type { Field } from "../description/fields.ts";
import type { Model } from "../description/model.ts";
import { at, isBlank, isEqual, put } from "../json.ts";
import { withRemovals } from "../values/compare.ts";
import { isMask } from "../values/spelling.ts";
import { toWire, written, zeroOf } from "../values/wire.ts";
import { configured, type ObjectCall } from "./context.ts";
import type { Found, Values } from "./requests.ts";
import { holdsSecret, sendable } from "./result.ts";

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
  /** Attributes whose removed members are sent empty. */
  readonly merged?: readonly Field[];
}

/** The default that is known for an attribute: what the API filled in for this object, else what is documented. */
export function knownDefault({ memory }: ObjectCall, field: Field): Json | undefined {
  return memory.of(field).filled ?? field.default ?? undefined;
}

/** What to send for an attribute that has left the configuration. Undefined leaves it out. */
function resetValue(call: ObjectCall, field: Field): Json | undefined {
  if (field.reset) return typeof field.reset === "object" ? field.reset.to : undefined;
  const { filled } = call.memory.of(field);
  const guess = field.nullable ? null : zeroOf(field);
  const isReplacedWhole = call.model.update?.method === "PUT";
  return (
    knownDefault(call, field) ??
    (isReplacedWhole && !field.nullable && (filled === null || guess === null) ? undefined : guess)
  );
}

/** The bodies of an update: one, unless the API takes each change alone. */
export function updateBodies(
  call: ObjectCall,
  update: NonNullable<Model["update"]>,
  change: Change,
): Json[] {
  const { before, changed, removed, merged = [] } = change;
  const { send = "all", required = [] } = update;
  const values = configured(call);

  function wireValue(field: Field): Json | undefined {
    const value = values.get(field);
    if (value === undefined && !removed.includes(field)) return unmanaged(field);
    const wire = value === undefined ? resetValue(call, field) : toWire(field, value);
    if (!merged.includes(field)) return wire;
    return withRemovals(toWire(field, change.previous?.get(field.name) ?? null), wire ?? {});
  }

  /** A value that the user does not manage is sent back only where leaving it out could lose it. */
  function unmanaged(field: Field): Json | undefined {
    const isHidden = field.unreadable || isMask(at(before.shown, [field.name]));
    const current = isHidden || field.sendBack === false ? null : sendable(field, before);
    if (required.includes(field.name)) {
      const saved = toWire(field, written(field, change.ids[field.name] ?? null));
      return current ?? (isMask(saved) ? null : saved) ?? resetValue(call, field);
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
