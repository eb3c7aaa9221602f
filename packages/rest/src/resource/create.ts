import { type Json, ProviderError } from "@planwright/provider";
import { RestError } from "../client/reply.ts";
import type { Field } from "../description/fields.ts";
import type { Model } from "../description/model.ts";
import { at, isEqual, type JsonObject, put } from "../json.ts";
import { isScalar } from "../values/align.ts";
import { compare } from "../values/compare.ts";
import { toWire } from "../values/wire.ts";
import { applyUpdate, secretsIn } from "./apply-update.ts";
import { configured, type ObjectCall } from "./context.ts";
import { alreadyExists, findIds, idsOf, issuedBy, missingId, wasAlreadyThere } from "./identify.ts";
import { finish, readBack } from "./polling.ts";
import { check, EmptyReply, type Found, find, send, type Values } from "./requests.ts";
import { notApplied, noteFilled, remember, stateAfter, unapplied } from "./result.ts";

export async function create(call: ObjectCall): Promise<Values> {
  const { model, planned } = call;
  const values = configured(call);
  await refuseToOverwrite(call);
  const body = createBody(model, values);

  const startedAt = Date.now();
  const first = check(call, await send(call, model.create, planned, body));
  let issued = issuedBy(model, first, first);
  let ids = idsOf(model, planned, issued);
  if (wasAlreadyThere(model, first, startedAt)) throw alreadyExists(model, ids);
  const save = (): void => {
    if (!missingId(model, ids)) call.checkpoint({ ...ids, ...secretsIn(model, issued) });
  };
  save();
  const last = await finish(call, model.create, first, ids);
  issued = issuedBy(model, first, last);
  ids = await findIds(call, planned, issued);
  save();
  const missing = missingId(model, ids);
  if (missing) {
    throw new ProviderError(`The reply to ${first.request} has no ${missing}`, {
      detail: `The object may exist all the same, or may have been there before: import or delete it. If it is new, the provider must say where the reply has it, with "createdAs" on that attribute of ${model.name}. \`planwright openapi learn\` finds the place.`,
    });
  }

  const sent = [...values.keys()].filter((field) => field.inCreate && !field.inUpdate);
  const created = await readBack(
    call,
    ids,
    last,
    (found) => unapplied(call, sent, found).length === 0,
  );
  requireSameObject(call, issued, created);
  for (const field of model.fields)
    if (!values.has(field) || !field.inCreate) noteFilled(call, field, created);
  // What only the update takes, and what the create took and ignored.
  const changed = [...values].flatMap(([field, value]) =>
    field.inUpdate &&
    (!field.inCreate || compare(field, value, at(created.shown, [field.name])) === "different")
      ? field
      : [],
  );
  const outcome = await applyUpdate(call, { ids, before: created, changed, removed: [] });
  const { after } = outcome;
  for (const field of model.fields) if (!values.has(field)) noteFilled(call, field, after);
  const state = stateAfter(call, outcome.ids, after, { ...issued, ...outcome.issued });
  const failed = unapplied(call, values.keys(), after);
  remember(call, values.keys(), after);
  if (failed.length > 0) throw notApplied(call, failed, state, after);
  return state;
}

export function createBody({ fields }: Model, values: ReadonlyMap<Field, Json>): Json | undefined {
  let body: Json | undefined = fields.some(({ inCreate }) => inCreate) ? {} : undefined;
  for (const [field, value] of values)
    if (field.inCreate) body = put(body, field.wire, toWire(field, value));
  return body;
}

/** Where the user names the object, a create may write over one that is there. */
export async function refuseToOverwrite(call: ObjectCall): Promise<void> {
  const { model, planned } = call;
  if (model.create.overwrite || missingId(model, planned)) return;
  // Some APIs refuse to say that a name is free. The create itself then reports a real refusal.
  const found = await find(call, planned).catch((error) => {
    if (!(error instanceof RestError || error instanceof EmptyReply)) throw error;
  });
  if (found) throw alreadyExists(model, planned);
}

/** If the wrong member was taken for the id, the read finds another object, which must not be destroyed. */
function requireSameObject(call: ObjectCall, issued: JsonObject, { shown }: Found): void {
  const { model } = call;
  const differs = (name: string) =>
    isScalar(issued[name]) &&
    isScalar(shown[name]) &&
    !isEqual(String(issued[name]), String(shown[name]));
  if (!["id", "uuid"].some(differs) || !missingId(model, call.planned)) return;
  call.checkpoint(
    Object.fromEntries(model.identity.map((name) => [name, call.planned[name] ?? null])),
  );
  throw new ProviderError("The read found another object than the one created", {
    detail: `The provider must name the right attribute in the "params" of ${model.name}'s operations. Remove this resource from the state, and import or delete the new object.`,
  });
}
