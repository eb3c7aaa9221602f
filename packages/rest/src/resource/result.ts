// What follows every write: judging the API's answer, remembering it, and making the state.
import { type Json, ProviderError } from "@planwright/provider";
import type { Field } from "../description/fields.ts";
import { at, isAbsent, isBlank, isEqual, type JsonObject } from "../json.ts";
import { answerTo, compare, drifted, leftover, withComputed } from "../values/compare.ts";
import { fit, toWire, written } from "../values/wire.ts";
import { configured, type ObjectCall } from "./context.ts";
import { isReal } from "./read.ts";
import type { Found, Values } from "./requests.ts";
import { noteAdded } from "./shared-keys.ts";

/** The configured attributes that the API does not show as they were written. `before` is the object before an update. */
export function unapplied(
  call: ObjectCall,
  fields: Iterable<Field>,
  after: Found,
  before?: Found,
): Field[] {
  const { memory, planned, prior } = call;
  return [...fields].filter((field) => {
    if (field.unreadable || call.model.create.inUrl.includes(field.name)) return false;
    const [sent, shown] = [written(field, planned[field.name]), at(after.shown, [field.name])];
    const verdict = compare(field, sent, shown);
    if (verdict === "different") return true;
    if (
      !before ||
      !memory.manages(field) ||
      memory.echo(field, sent, shown) === memory.of(field).echo
    )
      return false;
    const [old, was] = [written(field, prior[field.name]), at(before.shown, [field.name])];
    if (verdict === "hidden" && isAbsent(shown)) return isReal(was);
    if (isEqual(old, sent) || !isEqual(answerTo(field, sent, was), answerTo(field, sent, shown)))
      return false;
    // The value changed and the answer did not.
    const isForeign =
      field.respelled && compare({ ...field, respelled: false }, sent, shown) === "different";
    return isForeign || leftover(old, sent, shown) === "element";
  });
}

/** Saves what the API does show, so that the next plan tries again, and returns the error. */
export function notApplied(
  call: ObjectCall,
  fields: readonly Field[],
  state: Values,
  after: Found,
): ProviderError {
  const actual = fields.map((field) => {
    const shown = at(after.shown, [field.name]);
    const sent = written(field, call.planned[field.name]);
    const value = written(
      field,
      fit(field, sent === null ? shown : drifted(field, sent, shown, false)),
    );
    call.memory.note(field, { answer: call.memory.answer(field, value, shown) });
    return field.identifies ? [] : [[field.name, withComputed(field, value, shown)]];
  });
  call.memory.save();
  call.checkpoint({ ...state, ...Object.fromEntries(actual.flat()) });
  const names = fields.map(({ name }) => name).join(", ");
  return new ProviderError(`The API did not apply ${names}`, {
    path: fields[0]?.name,
    detail:
      `It accepted the request, but what it shows for ${names} is not what was asked for. Check the value. ` +
      `If it is right, the provider must describe the attribute of ${call.model.name} as { respelled: true } when the API has a form of its own, ` +
      `{ unreadable: true } when it never shows the value, { replace: true } when an update cannot change it, or { reset: "never" } when it cannot be unset.`,
  });
}

/**
 * The state after a write. `issued` is what the write's own reply showed. Values that the plan knew stay as
 * planned, since Terraform holds the provider to them; the next refresh brings in any that moved.
 */
export function stateAfter(
  call: ObjectCall,
  ids: Values,
  after: Found,
  issued: JsonObject,
): Values {
  const { model, memory, planned, prior } = call;
  const sent = configured(call);
  const entries = model.fields.map((field) => {
    const { name } = field;
    const [shown, plan] = [at(after.shown, [name]), planned[name] as Json | undefined];
    if (sent.has(field)) return [name, withComputed(field, plan ?? null, shown)];
    if (field.identifies) return [name, ids[name]];
    const isIssued = !isReal(shown) && isReal(at(issued, [name]));
    if (isIssued) memory.note(field, { issued: true });
    const isKept = !isIssued && !isReal(shown) && memory.of(field).issued;
    const value = isKept ? prior?.[name] : fit(field, isIssued ? issued[name] : shown);
    // A new secret cannot be read later, so it is saved even against the plan.
    if (plan === undefined || (isIssued && field.sensitive && field.mode === "computed"))
      return [name, value];
    return [name, withComputed(field, plan, shown)];
  });
  return Object.fromEntries(entries);
}

/** Remembers the answer to each of `fields`, which were just written. */
export function remember(
  call: ObjectCall,
  fields: Iterable<Field>,
  after: Found,
  before?: Found,
): void {
  const { memory, planned } = call;
  for (const field of fields) {
    if (field.unreadable || (field.identifies && field.replace)) continue;
    const [sent, shown] = [written(field, planned[field.name]), at(after.shown, [field.name])];
    const echo = field.replace ? undefined : memory.echo(field, sent, shown);
    memory.note(field, { answer: memory.answer(field, sent, shown), echo });
    noteAdded(call, field, after, before);
  }
  memory.save();
}

/** What was read of an attribute, in the form in which it can be sent. */
export function sendable(field: Field, { shown }: Found): Json {
  return toWire(field, written(field, fit(field, at(shown, [field.name]))));
}

/** Remembers what the API filled in for an unset attribute. Private data is not encrypted, so no secret is kept. */
export function noteFilled({ memory }: ObjectCall, field: Field, found: Found): void {
  if (!field.inUpdate || field.unreadable) return;
  const filled = sendable(field, found);
  memory.note(field, { filled: holdsSecret(field) && !isBlank(filled) ? undefined : filled });
}

export function holdsSecret({ sensitive, element, children }: Field): boolean {
  return !!sensitive || (!!element && holdsSecret(element)) || children.some(holdsSecret);
}
