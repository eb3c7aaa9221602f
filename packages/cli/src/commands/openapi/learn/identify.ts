// The first experiment: where replies have the object and its id, what a second create does, and what gone looks like.
import { type Json, sleep } from "@planwright/provider";
import type { Reply } from "@planwright/rest";
import {
  alreadyExists,
  at,
  find,
  findIds,
  fromWire,
  idsOf,
  inside,
  isBlank,
  isEqual,
  isScalar,
  isSuccess,
  issuedBy,
  items,
  type JsonObject,
  looksSecret,
  missingId,
  placeholdersIn,
  refuseToOverwrite,
  send,
  stepsOf,
  type Values,
} from "@planwright/rest/internal";
import { wirePath } from "../resources/attributes.ts";
import { attributeName, claim } from "../resources/names.ts";
import { learnGone, learnHollow } from "./gone.ts";
import { echoes, envelopeOf, type Place, placesIn } from "./places.ts";
import type { Subject } from "./sandbox.ts";
import { Specimen } from "./specimen.ts";

/** Returns what the create's reply showed, and what the first read did. */
export async function learnIdentity(
  subject: Subject,
  config: JsonObject,
): Promise<{ issued: JsonObject; shown: JsonObject }> {
  const specimen = new Specimen(subject, config);
  await refuseToOverwrite(specimen.call()).catch(async (error) => {
    if (!(await learnHollow(specimen))) throw error;
  });
  const others = await listed(specimen);
  const [first, last] = await specimen.post();
  const current = () => stepsOf(subject.model.create.envelope ?? subject.model.envelope);
  const created =
    first === last ? envelopeOf(subject.model, config, first.json, current()) : current();
  const placeCreated = () =>
    String(created) === String(current()) ||
    subject.learn({ create: { envelope: wirePath(created) } });
  placeCreated();
  const ids = () => findIds(specimen.call(), config, issuedBy(subject.model, first, last));

  if (subject.model.read.find) specimen.ids = await findInList(specimen, await ids());
  else {
    const reply = await locate(specimen, ids, last, created);
    specimen.ids = await ids();
    const known = stepsOf(subject.model.read.envelope ?? subject.model.envelope);
    const envelope = envelopeOf(subject.model, config, reply.json, known);
    if (String(envelope) !== String(known)) subject.learn({ envelope: wirePath(envelope) });
    if (!isBlank(first.json)) placeCreated();
  }
  const own = subject.model.identity.at(-1) as string;
  if (others.some((other) => String(other[own]) === String(specimen.ids[own]))) {
    subject.sandbox.forget(specimen);
    throw alreadyExists(subject.model, specimen.ids);
  }
  const found = await specimen.read();
  const issued = issuedBy(subject.model, first, last);
  // A second object that the list could not tell from the first could not be deleted.
  if (missingId(subject.model, config) && !subject.model.create.findBy)
    await learnExisting(specimen, first);
  if (subject.model.delete) await learnGone(specimen, found.wire);
  return { issued, shown: found.shown };
}

/** The first objects that are there already, since a create may answer with one of them. */
async function listed(specimen: Specimen): Promise<JsonObject[]> {
  const { list } = specimen.subject.model;
  const found: JsonObject[] = [];
  try {
    for await (const { shown } of list ? items(specimen.call(), list, specimen.config) : [])
      if (found.push(shown) >= 1000) break;
  } catch {
    // A list that does not work as documented leaves the other signs: the reply's status and age.
  }
  return found;
}

/** Tries each scalar in the reply as the id, until a read finds the object that was just made. Only reads are sent. */
async function locate(
  specimen: Specimen,
  findAll: () => Promise<Values>,
  created: Reply,
  envelope: readonly string[],
): Promise<Reply> {
  const { subject, config } = specimen;
  const get = async (values: Values, patience = 0): Promise<Reply | undefined> => {
    if (missingId(subject.model, values)) return undefined;
    const call = specimen.call();
    const reply = await send(call, subject.model.read, values);
    if (
      isSuccess(reply) &&
      (!missingId(subject.model, config) || isOurs(reply, inside(created.json, envelope), config))
    )
      return reply;
    return patience > 0 ? sleep(250, call).then(() => get(values, patience - 1)) : undefined;
  };
  const ids = await findAll();
  const expected = await get(ids, created.status === 202 ? 80 : 4);
  if (expected) return expected;

  const name = subject.model.identity.at(-1) as string;
  const rank = ([path]: Place) => Number(!/(id|slug|key|name|number)$/i.test(path.at(-1) ?? "id"));
  const scalars = placesIn(created.json, 3).filter(
    ([path, value]) =>
      isScalar(value) &&
      /^(?!\.+$)[^\n]{1,200}$/.test(String(value)) &&
      typeof value !== "boolean" &&
      !looksSecret(path.at(-1) ?? ""),
  );
  for (const [path, value] of scalars.sort((a, b) => rank(a) - rank(b)).slice(0, 25)) {
    const reply = await get({ ...ids, [name]: value });
    if (!reply) continue;
    learnId(subject, path, value, envelope, reply);
    return reply;
  }
  for (const { name: other } of subject.model.fields.filter(
    (field) => field.inCreate && !field.sensitive && typeof config[field.name] === "string",
  )) {
    const reply = /^\.*$/.test(String(config[other]))
      ? undefined
      : await get({ ...ids, [name]: config[other] });
    if (!reply) continue;
    useAsId(subject, other);
    return reply;
  }
  const findBy = subject.model.fields.filter(
    ({ name, mode, inCreate, type, sensitive }) =>
      inCreate &&
      type === "string" &&
      !sensitive &&
      name in config &&
      (mode === "required" || /name|title|key/.test(name)),
  );
  let reply: Reply | undefined;
  const isListed = async (): Promise<boolean> => {
    reply = await get(await findAll());
    return reply !== undefined;
  };
  if (findBy[0]) await subject.suppose({ create: { findBy: [findBy[0].name] } }, isListed);
  if (reply) return reply;
  throw new Error(
    `No value in the reply to ${created.request} leads ${subject.model.read.request} to the new object.`,
  );
}

/** A wrong id may find another object. This one has the create's own ids, and shows the text that was sent. */
function isOurs({ json }: Reply, created: Json | undefined, config: JsonObject): boolean {
  const shown = placesIn(json, 4).filter(([, value]) => isScalar(value));
  const has = (value: Json | undefined) => shown.some(([, each]) => echoes(undefined, value, each));
  const echoed = placesIn(created, 2).map(([, value]) => value);
  const texts = placesIn(config, 2)
    .map(([, value]) => value)
    .filter((value) => typeof value === "string" && value !== "");
  const ids = ["id", "uuid"].map((key) => at(created, [key])).filter(isScalar);
  const isEchoed = texts.some((text) => echoed.includes(text));
  return ids.every(has) && (texts.some(has) || (ids.length > 0 && !isEchoed));
}

function learnId(
  subject: Subject,
  path: readonly string[],
  value: Json,
  envelope: readonly string[],
  read: Reply,
): void {
  const { fields, identity } = subject.model;
  const own = fields.find(({ name }) => name === identity.at(-1));
  const twin = fields.find(({ readAs }) => String([...envelope, ...readAs]) === String(path));
  const isContradicted = placesIn(read.json, 2).some(([, object]) => {
    const shown = own && fromWire([own], object)[own.name];
    return (
      isScalar(shown) &&
      String(shown) !== String(value) &&
      placesIn(object, 1).some(([, each]) => isEqual(each, value))
    );
  });
  if (twin) useAsId(subject, twin.name);
  else if (own && own.mode !== "required" && !isContradicted) {
    subject.learn({ attributes: { [own.name]: { createdAs: wirePath(path) } } });
  } else {
    const name = claim(new Set(fields.map((field) => field.name)), [
      attributeName(path.at(-1) ?? "id", true),
    ]);
    const type = typeof value === "string" ? "string" : "bigint";
    subject.learn({
      extraAttributes: {
        [name]: { type, mode: "computed", wire: path.slice(-1), createdAs: wirePath(path) },
      },
    });
    useAsId(subject, name);
  }
}

function useAsId(subject: Subject, name: string): void {
  const old = subject.model.identity.at(-1);
  for (const kind of ["read", "update", "delete"] as const) {
    const operation = subject.model[kind];
    const placeholder = placeholdersIn(operation?.path ?? "").findLast(
      (each) => operation?.params[each] === old,
    );
    if (placeholder) subject.learn({ [kind]: { params: { [placeholder]: name } } });
  }
}

/** A list's items may have the id under another name. */
async function findInList(specimen: Specimen, ids: Values): Promise<Values> {
  const { subject } = specimen;
  const name = subject.model.identity.at(-1) as string;
  const isFound = async () =>
    !missingId(subject.model, ids) && (await find(specimen.call(), ids)) !== undefined;
  if (await isFound()) return ids;
  for (const readAs of ["name", "key", "id", "login", "slug"]) {
    if (await subject.suppose({ attributes: { [name]: { readAs } } }, isFound)) return ids;
  }
  specimen.ids = ids;
  throw new Error(`${subject.model.read.request} does not list the new object by its ${name}.`);
}

/** Some APIs answer a second create with the first object, and another status. */
async function learnExisting(specimen: Specimen, first: Reply): Promise<void> {
  const { subject, config } = specimen;
  const twin = new Specimen(subject, config);
  const replies = await twin.post().catch(() => undefined);
  if (!replies) return;
  twin.ids = idsOf(subject.model, config, issuedBy(subject.model, ...replies));
  const { identity } = subject.model;
  if (identity.some((name) => String(twin.ids[name]) !== String(specimen.ids[name]))) {
    // Without an id, the reply only said that nothing was done.
    return missingId(subject.model, twin.ids) ? subject.sandbox.forget(twin) : twin.delete();
  }
  subject.sandbox.forget(twin);
  if (replies[0].status !== first.status)
    subject.learn({ create: { existing: replies[0].status } });
}
