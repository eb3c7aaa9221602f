import { ProviderError } from "@planwright/provider";
import type { Field } from "../description/fields.ts";
import type { Model } from "../description/model.ts";
import { isBlank, isEqual } from "../json.ts";
import { written } from "../values/wire.ts";
import { applyUpdate, hasMoved, lingering, mustMove } from "./apply-update.ts";
import { configured, type ObjectCall } from "./context.ts";
import type { Memory } from "./memory.ts";
import { isReal } from "./read.ts";
import { type Found, find, type Values } from "./requests.ts";
import { notApplied, noteFilled, remember, sendable, stateAfter, unapplied } from "./result.ts";
import { type Change, knownDefault } from "./update-body.ts";

/** The attributes that an update must reset, because the user has stopped setting them. */
export function removedFrom(model: Model, memory: Memory, config: Values, prior: Values): Field[] {
  return model.fields.filter((field) => {
    const wasSet = field.unreadable ? (prior[field.name] ?? null) !== null : memory.manages(field);
    return field.inUpdate && field.reset !== "never" && wasSet && config[field.name] === null;
  });
}

export async function update(call: ObjectCall): Promise<Values> {
  const { model, memory, prior } = call;
  const before = await find(call, prior);
  if (!before) {
    throw new ProviderError("The object is gone", {
      detail: "It was deleted after the plan was made. Plan again to create it.",
    });
  }
  const values = configured(call);
  const managed = [...values.keys()].filter((field) => field.inUpdate);
  const changed = managed.filter(
    (field) => !isEqual(values.get(field), written(field, prior[field.name])),
  );
  const unset = Object.fromEntries(
    model.fields.filter((field) => !values.has(field)).map(({ name }) => [name, null]),
  );
  const removed = removedFrom(model, memory, unset, prior);
  const owned = model.fields.filter((field) => memory.manages(field));
  const previous = new Map(owned.map((field) => [field.name, written(field, prior[field.name])]));
  const change = { ids: prior, before, changed, removed, previous };
  const { ids, after, issued } = await applyUpdate(call, change);
  for (const { name } of lingering(call, { ...change, removed: [] }, after)) {
    call.warn(`The API kept a member of ${name}`, {
      path: name,
      detail:
        "It was removed from the configuration, and still has its old value. That may be its default.",
    });
  }
  const failed = [
    ...unapplied(call, managed, after, before),
    ...removed.filter((field) => !isReset(call, field, before, after)),
  ];
  const state = stateAfter(call, ids, after, issued);
  for (const field of model.fields.filter((each) => !values.has(each) && !failed.includes(each))) {
    noteUnmanaged(call, field, change, after);
  }
  remember(
    call,
    managed.filter((field) => !failed.includes(field)),
    after,
    before,
  );
  if (failed.length > 0) throw notApplied(call, failed, state, after);
  return state;
}

function isReset(call: ObjectCall, field: Field, before: Found, after: Found): boolean {
  if (mustMove(call, field, before, after)) return false;
  const isDoubtful = !field.unreadable && !field.reset && knownDefault(call, field) === undefined;
  if (isDoubtful && !hasMoved(field, before, after) && isReal(sendable(field, after))) {
    call.warn(`The API kept the value of ${field.name}`, {
      path: field.name,
      detail:
        "It was removed from the configuration, and is no longer managed. The value may be the API's default. If not, set the one that you want.",
    });
  }
  return true;
}

function noteUnmanaged(
  call: ObjectCall,
  field: Field,
  { before, removed }: Change,
  after: Found,
): void {
  const { name } = field;
  call.memory.note(field, { answer: undefined, echo: undefined, added: undefined });
  const moved = hasMoved(field, before, after);
  if (moved || removed.includes(field)) noteFilled(call, field, after);
  if (moved && field.inUpdate && !removed.includes(field) && isBlank(after.shown[name])) {
    call.warn(`The update cleared ${name}`, {
      path: name,
      detail: `It is not in the configuration. If the API clears what an update leaves out, set it, or have the provider list it under the update's "required".`,
    });
  }
}
