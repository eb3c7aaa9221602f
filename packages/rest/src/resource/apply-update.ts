import { type Reply, RestError } from "../client/reply.ts";
import type { Field } from "../description/fields.ts";
import type { Model } from "../description/model.ts";
import { at, isEqual, type JsonObject } from "../json.ts";
import { compare, leftover } from "../values/compare.ts";
import { fit, fromWire, written } from "../values/wire.ts";
import type { ObjectCall } from "./context.ts";
import { finish, readBack } from "./polling.ts";
import { isReal } from "./read.ts";
import { check, type Found, find, send, unwrap, type Values } from "./requests.ts";
import { sendable, unapplied } from "./result.ts";
import { type Change, isGuessed, knownDefault, updateBodies } from "./update-body.ts";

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
export function lingering(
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

export function hasMoved(field: Field, before: Found, after: Found): boolean {
  return !isEqual(sendable(field, before), sendable(field, after));
}

/** Whether a removed attribute still has its old value, though its default is known to be another. */
export function mustMove(call: ObjectCall, field: Field, before: Found, after: Found): boolean {
  const usual = field.reset
    ? undefined
    : (knownDefault(call, field) ?? call.memory.of(field).filled);
  const now = sendable(field, after);
  if (usual === undefined || field.unreadable || !isReal(now) || hasMoved(field, before, after))
    return false;
  return usual === null || !["same", "respelled"].includes(compare(undefined, usual, now));
}
