// Finds out which object a create has made.
import { unescape as percentDecoded } from "node:querystring";
import { type Json, ProviderError } from "@planwright/provider";
import type { Reply } from "../client/reply.ts";
import type { Field } from "../description/fields.ts";
import type { Model } from "../description/model.ts";
import { at, isObject, type JsonObject } from "../json.ts";
import { snakeCase } from "../names.ts";
import { isScalar } from "../values/align.ts";
import { fit, fromWire } from "../values/wire.ts";
import { pollTarget } from "./polling.ts";
import { type Call, items, unwrap, type Values } from "./requests.ts";

/** What the replies to a create show of the object. `last` differs from `first` after a background operation. */
export function issuedBy(model: Model, first: Reply, last: Reply): JsonObject {
  const { create, fields } = model;
  const target = pollTarget(create, first);
  const isObjectUrl = (url: URL | string | undefined) =>
    url instanceof URL && Object.keys(idsInUrl(model, url)).length > 0;
  // While an operation runs, the id in a reply may be the operation's own.
  const object =
    !target || isObjectUrl(target)
      ? unwrap({ model }, create, first.json)
      : last === first
        ? undefined
        : isObjectUrl(last.url)
          ? unwrap({ model }, model.read, last.json)
          : (create.poll?.result ? [create.poll.result] : ["result", "response", "resource"])
              .map((path) => at(last.json, path))
              .find(isObject);
  const issued = fromWire(fields, object);
  const links = [
    first.headers.location,
    last.headers.location,
    at(last.json, "resourceLocation"),
    last === first ? null : last.url.href,
  ];
  for (const link of links.filter((each) => typeof each === "string")) {
    for (const [name, id] of Object.entries(idsInUrl(model, new URL(link, last.url))))
      issued[name] ??= id;
  }
  for (const { name, createdAs } of fields.filter((field) => field.createdAs)) {
    const value = at(last.json, createdAs) ?? at(first.json, createdAs);
    if (value !== undefined) issued[name] = value;
  }
  return issued;
}

/** The attributes in a URL that ends like the read's path. */
function idsInUrl({ read }: Model, url: URL): Record<string, string> {
  const segments = (path: string) => path.split("/").filter(Boolean).reverse();
  const actual = segments(url.pathname);
  const ids: Record<string, string> = {};
  for (const [index, part] of segments(read.path.split("?")[0] as string).entries()) {
    const name = /^\{.+\}$/.test(part) ? read.params[part.slice(1, -1)] : undefined;
    const given = actual[index];
    if (given === undefined || (!name && part !== given)) return {};
    if (name) ids[name] = percentDecoded(given);
  }
  return ids;
}

/** The planned values, with each id that the plan lacks taken from the reply. */
export function idsOf(model: Model, planned: Values, issued: JsonObject): Values {
  const open = model.fields.filter(
    ({ identifies, name }) => identifies && (planned[name] ?? null) === null,
  );
  const given = (field: Field): Json =>
    isScalar(issued[field.name]) && issued[field.name] !== ""
      ? fit(field, issued[field.name])
      : null;
  return { ...planned, ...Object.fromEntries(open.map((field) => [field.name, given(field)])) };
}

/** The same, with the help of the list where the create has `findBy`. Of two matching items, neither is taken. */
export async function findIds(call: Call, planned: Values, issued: JsonObject): Promise<Values> {
  const { model } = call;
  const { findBy } = model.create;
  const ids = idsOf(model, planned, issued);
  if (!findBy || !model.list || !missingId(model, ids)) return ids;
  const matches: JsonObject[] = [];
  for await (const { shown } of items(call, model.list, planned)) {
    if (
      findBy.every((name) => isScalar(shown[name]) && String(shown[name]) === String(planned[name]))
    )
      matches.push(shown);
  }
  return matches.length === 1 ? idsOf(model, planned, { ...matches[0], ...issued }) : ids;
}

export function missingId({ identity }: Model, ids: Values): string | undefined {
  return identity.find((name) => (ids[name] ?? null) === null);
}

/** Whether a create's reply is an object that was there before: by its status, or by its age on the server's own clock. */
export function wasAlreadyThere(model: Model, reply: Reply, startedAt: number): boolean {
  const { existing, overwrite } = model.create;
  if (overwrite || existing !== undefined) return !overwrite && reply.status === existing;
  const object = unwrap({ model }, model.create, reply.json);
  const isSettable = (key: string) =>
    model.fields.some(({ wire, inCreate }) => inCreate && wire[0] === key);
  const [, created] =
    Object.entries(isObject(object) ? object : {}).find(
      ([key]) => /^created(_at|_on)?$/.test(snakeCase(key)) && !isSettable(key),
    ) ?? [];
  if (
    reply.status !== 200 ||
    typeof created !== "string" ||
    !/^2.*(Z|[+-]\d\d:\d\d)$/.test(created)
  )
    return false;
  return (
    Date.parse(reply.headers.date ?? "") - Date.parse(created) > Date.now() - startedAt + 60_000
  );
}

export function alreadyExists(model: Model, ids: Values): ProviderError {
  const id = missingId(model, ids)
    ? ""
    : `, with the id "${model.identity.map((name) => ids[name]).join("/")}"`;
  return new ProviderError("The object already exists", {
    detail: `It is not in the state, so it is not this resource's to change or destroy. Import it${id}, or choose another name.`,
  });
}
