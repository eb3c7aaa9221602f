// Makes the description of one entry of openapi/resources.json.
import type { Attributes, Operation, RestDescription } from "@planwright/rest";
import { looksSecret, modelOf, placeholdersIn } from "@planwright/rest/internal";
import type { Api } from "../document/api.ts";
import { prose, wirePath } from "./attributes.ts";
import type { Draft, Use } from "./draft.ts";
import { type Entry, LeftOut } from "./entry.ts";
import { envelopeIn, itemsIn, membersOf, schemaAt } from "./envelopes.ts";
import { fieldsOf, type Views } from "./fields.ts";
import { nounOf } from "./names.ts";
import { type Body, bodyOf, isOpaque, listing, listOf, pollOf, urlOf, use } from "./operations.ts";
import { bindParameters, placeholdersOf } from "./parameters.ts";

export type Description = RestDescription & { readonly attributes: Attributes };

/** Throws `LeftOut` if the operations do not make a resource. */
export function describe(api: Api, entry: Entry): Description {
  const [create, read] = [use(api, entry.create), use(api, entry.read)];
  const [update, remove, list] = [entry.update, entry.delete, entry.list].map((each) =>
    each ? use(api, each) : undefined,
  );
  const object =
    remove && placeholdersIn(remove.path).length > placeholdersIn(read.path).length ? remove : read;
  const page = object === read ? undefined : itemsIn(read.endpoint);
  if (object !== read && !page) throw new LeftOut(`the reply to ${entry.read} is not a list`);

  const reply = page?.item ?? read.endpoint.reply;
  const body = bodyOf(
    update && isOpaque(create.endpoint) ? update.endpoint : create.endpoint,
    reply,
  );
  const edit = update && bodyOf(update.endpoint, reply, new Set(body.members.keys()));
  const wanted = new Set([...body.members.keys(), ...(edit?.members.keys() ?? []), "id"]);
  const envelope = envelopeIn(reply, wanted);
  const [created, updated] = [create, update].map((each) =>
    each?.endpoint.reply ? envelopeIn(each.endpoint.reply, wanted) : envelope,
  ) as [string[], string[]];
  const isReceipt = (each: Use | undefined) =>
    each?.endpoint.responses.every(({ status }) => status === "202");
  const views: Views = {
    taken: body.members,
    required: body.required,
    edited: edit?.members ?? new Map(),
    shown: membersOf(reply, envelope),
    issued: isReceipt(create) ? new Map() : membersOf(create.endpoint.reply, created),
    reissued: membersOf(update?.endpoint.reply, updated),
    isSilent:
      !reply &&
      read.endpoint.responses.length > 0 &&
      read.endpoint.responses.every(({ status }) => status === "204"),
  };
  const draft: Draft = { ...views, create, ...fieldsOf(views) };
  const { attributes, names } = draft;
  if (body.isOpen)
    attributes.set("body", {
      type: "dynamic",
      wire: [],
      description: "The object, as the API takes it.",
    });
  const bound = bindParameters(draft, object, entry.id);

  const operation = (each: Use): Operation => ({
    ...urlOf(each, bound, draft),
    poll: pollOf(api, each.endpoint),
  });
  const write = (each: Use, { members, wrap, contentType, isOpen }: Body, place: string[]) => ({
    ...operation(each),
    contentType: contentType === "application/json" ? undefined : contentType,
    wrap: wrap.length > 0 ? wirePath(wrap) : undefined,
    envelope: String(place) === String(page ? [] : envelope) ? undefined : wirePath(place),
    fields:
      isOpen && body.isOpen
        ? ["body"]
        : [...members.keys()].map((wire) => names.get(wire) as string),
  });
  const identity = placeholdersOf(object).map(({ prefix }) => bound.get(prefix) as string);
  const edits = update && edit && write(update, edit, updated);
  const isRequired = (wire: string) =>
    edit?.required.has(wire) || identity.includes(names.get(wire) as string);
  const required = [...views.edited.keys()]
    .filter(isRequired)
    .map((wire) => names.get(wire) as string);
  const existing = create.endpoint.responses.find(
    ({ status, description }) => status === "200" && /already|existing/i.test(description),
  );
  const operations = {
    create: {
      ...write(create, body, created),
      existing: existing && create.endpoint.responses.length > 1 ? 200 : undefined,
    },
    read: page
      ? { ...operation(read), ...listing(read.endpoint, envelope), find: identity.slice(-1) }
      : operation(read),
    update: edits && { ...edits, required: required.length > 0 ? required : undefined },
    delete: remove && operation(remove),
    list: list && listOf(list, bound, draft, identity, wanted),
  };
  const isOwn = ([name]: [string, unknown]) => Number(identity.includes(name));
  const ordered = [...attributes]
    .sort((a, b) => isOwn(b) - isOwn(a))
    .map(([name, { type, mode, ...rules }]) => {
      const unreadable = identity.includes(name) ? undefined : rules.unreadable;
      const isSecret = !identity.includes(name) && isPayload(nounOf(object.path), name, mode);
      const sensitive = rules.sensitive ?? (isSecret || undefined);
      return [name, { type, mode, ...rules, unreadable, sensitive }] as const;
    });
  return withoutDefaultFields({
    description:
      prose(schemaAt(reply, envelope)?.keywords.description) ?? prose(create.endpoint.node.summary),
    deprecated: create.endpoint.node.deprecated === true ? "The API has deprecated it." : undefined,
    envelope: envelope.length > 0 && !page ? wirePath(envelope) : undefined,
    ...operations,
    attributes: Object.fromEntries(ordered),
  });
}

/** A key that the API can issue, or the value of a secret. A key that the user must give is usually a public one. */
function isPayload(noun: string, name: string, mode: string | undefined): boolean {
  return name === "key"
    ? /(key|token)$/.test(noun) && mode !== "required"
    : /^(values?|data)$/.test(name) && looksSecret(noun);
}

/** Leaves out each list of fields that says only what would be assumed. */
function withoutDefaultFields(description: Description): Description {
  const { fields, ...model } = modelOf("", description);
  const settable = fields.filter(({ mode }) => mode !== "computed").map(({ name }) => name);
  const tidy = (kind: "create" | "update") => {
    const { fields: listed = [], inUrl = [] } = model[kind] ?? {};
    const isAssumed = settable.every((name) => listed.includes(name) !== inUrl.includes(name));
    return isAssumed && model[kind]
      ? { [kind]: { ...(description[kind] as Operation), fields: undefined } }
      : {};
  };
  return { ...description, ...tidy("create"), ...tidy("update") };
}
