import { ProviderError } from "@planwright/provider";
import { type Reply, RestError } from "../client/reply.ts";
import type { Field } from "../description/fields.ts";
import type { Model } from "../description/model.ts";
import { at, isBlank, isEqual, type JsonObject } from "../json.ts";
import { compare, leftover } from "../values/compare.ts";
import { fit, fromWire, written } from "../values/wire.ts";
import { configured, type ObjectCall } from "./context.ts";
import type { Memory } from "./memory.ts";
import { finish, readBack } from "./polling.ts";
import { isReal } from "./read.ts";
import { check, type Found, find, send, unwrap, type Values } from "./requests.ts";
import { notApplied, noteFilled, remember, sendable, stateAfter, unapplied } from "./result.ts";
import { type Change, isGuessed, knownDefault, updateBodies } from "./update-body.ts";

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
  );
  if (failed.length > 0) throw notApplied(call, failed, state, after);
  return state;
}

export interface Outcome {
  readonly ids: Values;
  readonly after: Found;
  /** What the replies to the writes showed. */
  readonly issued: JsonObject;
}

/**
 * Sends an update, if there is anything to send, and reads the object back. An API that merges
 * objects keeps a member that is left out, and some ignore one way to unset a value, so a second request may follow.
 */
export async function applyUpdate(call: ObjectCall, change: Change): Promise<Outcome> {
  const guessed = change.removed.filter((field) => isGuessed(call, field));
  const outcome = await write(call, change).catch((error) => {
    if (guessed.length === 0 || !isRefusal(error)) throw error;
    return write(call, { ...change, again: guessed, wasRefused: true }).catch(() =>
      Promise.reject(error),
    );
  });
  // A bool or a number that stays may be at its default, which the empty value would overwrite.
  const stays = (field: Field): boolean =>
    ["string", "list", "dynamic"].includes(field.type) &&
    !field.unreadable &&
    isReal(outcome.after.shown[field.name]) &&
    !hasMoved(field, change.before, outcome.after);
  const again = [...lingering(call, change, outcome.after), ...guessed.filter(stays)];
  if (again.length === 0) return outcome;
  try {
    const next = await write(call, { ...change, ids: outcome.ids, again });
    return { ...next, issued: { ...outcome.issued, ...next.issued } };
  } catch (error) {
    // An API that refuses the second request has had the rest of the change.
    if (isRefusal(error)) return outcome;
    throw error;
  }
}

function isRefusal(error: unknown): boolean {
  return error instanceof RestError && (error.status === 400 || error.status === 422);
}

/** The attributes in which the API still shows a member that the user has removed. */
function lingering(
  call: ObjectCall,
  { changed, removed, previous }: Change,
  { shown }: Found,
): Field[] {
  return [...changed, ...removed].filter((field) => {
    const next = removed.includes(field) ? {} : written(field, call.planned[field.name]);
    return leftover(previous?.get(field.name), next, shown[field.name]) === "member";
  });
}

async function write(call: ObjectCall, change: Change): Promise<Outcome> {
  const { update } = call.model;
  const { before, changed, removed } = change;
  let { ids } = change;
  let [issued, reply]: [JsonObject, Reply | undefined] = [{}, undefined];
  if (!update || changed.length + removed.length === 0) return { ids, after: before, issued };
  for (const body of updateBodies(call, update, change)) {
    const first = check(call, await send(call, update, ids, body));
    reply = await finish(call, update, first, ids);
    const object =
      reply === first
        ? unwrap(call, update, reply.json)
        : update.poll?.result && at(reply.json, update.poll.result);
    issued = { ...issued, ...fromWire(call.model.fields, object) };
    ids = await idsAfter(call, ids, issued, change);
    call.checkpoint({
      ...secretsIn(call.model, issued),
      ...Object.fromEntries(call.model.identity.map((name) => [name, ids[name]])),
    });
  }
  const isSettled = (found: Found): boolean =>
    unapplied(call, changed, found, before).length === 0 &&
    removed.every((field) => !mustMove(call, field, before, found));
  return { ids, issued, after: await readBack(call, ids, reply as Reply, isSettled) };
}

/** The computed secrets in a write's reply, which no read may ever show again. */
export function secretsIn({ fields }: Model, issued: JsonObject): Values {
  const secrets = fields.filter(
    ({ name, mode, sensitive, unreadable }) =>
      mode === "computed" && (sensitive || unreadable) && isReal(at(issued, [name])),
  );
  return Object.fromEntries(secrets.map((field) => [field.name, fit(field, issued[field.name])]));
}

/** A rename may change the id. One in the reply is believed if that was expected, or if the old one leads nowhere. */
async function idsAfter(
  call: ObjectCall,
  ids: Values,
  issued: JsonObject,
  { changed, before }: Change,
): Promise<Values> {
  const next = { ...ids };
  for (const field of call.model.fields.filter(({ identifies }) => identifies)) {
    const { name } = field;
    // With no reply to go by, an id that was equal to a field may have followed it.
    const twin = changed.find(
      (each) => each.type === "string" && before.shown[each.name] === ids[name],
    );
    const told = fit(field, at(issued, [name]));
    const given = told ?? (twin ? (call.planned[twin.name] as string) : null);
    if (field.inUpdate) next[name] = call.planned[name] ?? ids[name];
    else if (field.mode !== "required" && given !== null && String(given) !== String(ids[name])) {
      if ((field.changesWith && told !== null) || !(await find(call, ids))) next[name] = given;
    }
  }
  return next;
}

function hasMoved(field: Field, before: Found, after: Found): boolean {
  return !isEqual(sendable(field, before), sendable(field, after));
}

/** Whether a removed attribute still has its old value, though its default is known to be another. */
function mustMove(call: ObjectCall, field: Field, before: Found, after: Found): boolean {
  const usual = field.reset
    ? undefined
    : (knownDefault(call, field) ?? call.memory.of(field).filled);
  const now = sendable(field, after);
  if (usual === undefined || field.unreadable || !isReal(now) || hasMoved(field, before, after))
    return false;
  return usual === null || !["same", "respelled"].includes(compare(undefined, usual, now));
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
  call.memory.note(field, { answer: undefined, echo: undefined });
  const moved = hasMoved(field, before, after);
  if (moved || removed.includes(field)) noteFilled(call, field, after);
  if (moved && field.inUpdate && !removed.includes(field) && isBlank(after.shown[name])) {
    call.warn(`The update cleared ${name}`, {
      path: name,
      detail: `It is not in the configuration. If the API clears what an update leaves out, set it, or have the provider list it under the update's "required".`,
    });
  }
}
