// The requests of a described resource, and how their replies are read.
import { type Json, type Logger, ProviderError } from "@planwright/provider";
import type { RestClient } from "../client/client.ts";
import type { RequestOptions } from "../client/options.ts";
import { isNotFound, isSuccess, type Reply, RestError, requireJson } from "../client/reply.ts";
import type { Field } from "../description/fields.ts";
import type { Model } from "../description/model.ts";
import type { ListOperation, WriteOperation } from "../description/operations.ts";
import type { Resolved } from "../description/outline.ts";
import { at, inside, isAbsent, isBlank, isEqual, type JsonObject, put, stepsOf } from "../json.ts";
import { fromWire } from "../values/wire.ts";

/** One call of a handler. */
export interface Call {
  readonly model: Model;
  readonly client: RestClient;
  readonly signal: AbortSignal;
  readonly log?: Logger;
}

/** Top-level attributes, as a handler gets them. */
export type Values = Readonly<Record<string, unknown>>;

/** An object as the API shows it. */
export interface Found {
  /** In wire form, without its envelope. */
  readonly wire: Json;
  /** By attribute. */
  readonly shown: JsonObject;
}

/** A read succeeded, and its reply has no place where an object could be. */
export class EmptyReply extends ProviderError {}

function optionsFor({ signal, log }: Call, operation: Resolved, values: Values): RequestOptions {
  const filled = (names: Readonly<Record<string, string>> = {}): object =>
    Object.fromEntries(Object.entries(names).map(([key, name]) => [key, values[name]]));
  const { headers, contentType, body } = operation;
  return {
    signal,
    log,
    headers,
    contentType,
    body,
    params: filled(operation.params),
    query: filled(operation.query),
  };
}

/** `object` is the wire form of the attributes to send. */
export function send(
  call: Call,
  operation: Resolved<WriteOperation>,
  values: Values,
  object?: Json,
): Promise<Reply> {
  const options = optionsFor(call, operation, values);
  const body =
    object === undefined
      ? operation.body
      : put(operation.body, operation.wrap ?? call.model.wrap, object);
  const isRead = operation === call.model.read;
  return call.client.send(operation.method, operation.path, {
    ...options,
    body,
    ...(isRead && { idempotent: true }),
  });
}

/** Throws unless the reply is a success, at the attribute whose wire name the API gave. */
export function check({ client, model }: Call, reply: Reply): Reply {
  try {
    return client.check(reply);
  } catch (error) {
    if (!(error instanceof RestError) || !error.path) throw error;
    const steps = error.path.split(/[.[\]]/);
    const names = ({ wire, updateAs }: Field) => [wire.at(-1), stepsOf(updateAs).at(-1)];
    const field = steps
      .map((step) => model.fields.find((each) => names(each).includes(step)))
      .find(Boolean);
    throw new RestError(reply, { message: error.detail, path: field?.name });
  }
}

export function unwrap(
  { model }: Pick<Call, "model">,
  operation: Resolved,
  json: Json | undefined,
): Json | undefined {
  return inside(json, operation.envelope ?? model.envelope);
}

export function isGone(model: Model, reply: Reply): boolean {
  const object = unwrap({ model }, model.read, reply.json);
  const matches = (model.gone ?? []).some((gone) => {
    if (typeof gone === "function") return gone(reply);
    if (typeof gone === "number") return reply.status === gone;
    if (typeof gone === "object" && "status" in gone)
      return reply.status === gone.status && reply.text.includes(gone.includes);
    if (!isSuccess(reply)) return false;
    if (gone !== "empty") return !isAbsent(object) && isEqual(at(object, gone.at), gone.equals);
    // A page that is not JSON says nothing of the object, and nor does other JSON than the envelope.
    if (reply.json === undefined) return reply.text.trim() === "";
    const steps = stepsOf(model.read.envelope ?? model.envelope);
    const path = [
      reply.json,
      ...steps.map((_, index) => inside(reply.json, steps.slice(0, index + 1))),
    ];
    return isBlank(path.findLast((each) => each !== undefined));
  });
  return matches || isNotFound(reply);
}

/** The object that `values` identify, or undefined if it is gone. */
export async function find(call: Call, values: Values): Promise<Found | undefined> {
  const { model } = call;
  if (model.read.find) return findInList(call, values, model.read.find);
  const reply = await send(call, model.read, values);
  if (isGone(model, reply)) return undefined;
  check(call, reply);
  // Some objects, such as memberships, are no more than their URL.
  if (model.fields.every((field) => field.identifies || field.unreadable)) {
    const wire = unwrap(call, model.read, reply.json) ?? null;
    return { wire, shown: fromWire(model.fields, wire) };
  }
  const json = reply.text.trim() === "" ? null : requireJson(reply);
  const wire = unwrap(call, model.read, json) ?? null;
  const shown = fromWire(model.fields, wire);
  if (wire !== null && Object.keys(shown).length > 0) return { wire, shown };
  const holdsMore = Object.values(json ?? {}).some(
    (each) => typeof each === "object" && !isBlank(each),
  );
  throw new (!holdsMore ? EmptyReply : ProviderError)(
    `The reply to ${reply.request} has none of the expected fields`,
    {
      detail: `If the object is inside another, give the resource ${model.name} an "envelope". If this reply means that it is gone, say so with "gone". \`planwright openapi learn\` finds both.`,
    },
  );
}

async function findInList(
  call: Call,
  values: Values,
  names: readonly string[],
): Promise<Found | undefined> {
  try {
    for await (const found of items(call, call.model.read, values)) {
      const isWanted = (name: string) =>
        !isAbsent(found.shown[name]) && String(found.shown[name]) === String(values[name]);
      if (names.every(isWanted)) return found;
    }
  } catch (error) {
    if (!(error instanceof RestError && isGone(call.model, error.reply))) throw error;
  }
  return undefined;
}

export async function* items(
  call: Call,
  operation: Resolved<ListOperation>,
  values: Values,
): AsyncGenerator<Found> {
  const { method, path, paging, envelope } = operation;
  const options = {
    ...optionsFor(call, operation, values),
    method,
    paging,
    items: operation.items,
  };
  for await (const item of call.client.list(path, options)) {
    const wire = inside(item, envelope) ?? null;
    yield { wire, shown: fromWire(call.model.fields, wire) };
  }
}
