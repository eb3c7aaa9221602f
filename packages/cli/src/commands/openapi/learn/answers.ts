// What the API's answers say of each attribute.
import type { Json } from "@planwright/provider";
import type { AttributeRules } from "@planwright/rest";
import {
  align,
  answerTo,
  at,
  compare,
  type Field,
  type Found,
  holdsSecret,
  isBlank,
  isEqual,
  isMask,
  isObject,
  isReal,
  isScalar,
  type JsonObject,
  sendable,
} from "@planwright/rest/internal";
import { wirePath } from "../resources/attributes.ts";
import type { Mutations } from "./mutations.ts";
import { echoes, placesIn } from "./places.ts";
import type { Subject } from "./sandbox.ts";
import { NothingCreated, Specimen } from "./specimen.ts";

export function note(subject: Subject, { name }: Pick<Field, "name">, rules: AttributeRules): void {
  subject.learn({ attributes: { [name]: rules } });
}

/** The attributes that the example sets in a body. */
export function sentFields({ model }: Subject, config: JsonObject): Field[] {
  return model.fields.filter(
    ({ name, inCreate, inUpdate }) =>
      name in config && (inCreate || inUpdate) && !model.create.inUrl.includes(name),
  );
}

/** Finds each value that comes back under another name, in another form, or never. */
export function learnAnswers(
  subject: Subject,
  config: JsonObject,
  found: Found,
  again: Found,
): void {
  for (const field of sentFields(subject, config)) {
    const [sent, shown] = [config[field.name] as Json, found.shown[field.name]];
    if (field.identifies || isBlank(sent)) continue;

    const answers = [found, again].map((each) =>
      answerTo({ ...field, unordered: true }, sent, each.shown[field.name]),
    );
    if (!isEqual(answers[0], answers[1])) {
      // An answer that differs on every read, as a salted hash may, would always look like drift.
      note(subject, field, { unreadable: true });
      continue;
    }
    if (echoes(field, sent, shown)) {
      if (field.unreadable) note(subject, field, { unreadable: false });
      if (isShuffled(sent, shown) || isShuffled(sent, again.shown[field.name]))
        note(subject, field, { unordered: true });
      continue;
    }
    const readAs = placeOf(subject, field, config, found);
    if (readAs) note(subject, field, { readAs, ...(field.unreadable && { unreadable: false }) });
    else if (field.unreadable) continue;
    else if (!isReal(shown)) note(subject, field, { unreadable: true });
    else if (compare(field, sent, shown) === "different") note(subject, field, { respelled: true });
  }
}

function isShuffled(sent: Json, shown: Json | undefined): boolean {
  if (!Array.isArray(sent) || !Array.isArray(shown) || !sent.some(isObject)) return false;
  return align(sent, shown).partners.some((partner, index) => partner !== index);
}

/** Another place that shows this value, if the value is unusual enough for that to be no accident. */
export function placeOf(
  subject: Subject,
  field: Field,
  config: JsonObject,
  { wire }: Found,
): AttributeRules["readAs"] {
  const sent = config[field.name] as Json;
  const others = sentFields(subject, config).filter(({ name }) => name !== field.name);
  const [path] =
    placesIn(wire, 3).find(([path, value]) => {
      if (path.length === 0 || others.some(({ readAs }) => readAs[0] === path[0])) return false;
      // Below the top level, only in the attribute's own member, in one named like it, or under its own name.
      const isNear =
        path[0] === field.wire[0] ||
        field.name.startsWith(`${path[0]}_`) ||
        path.at(-1) === field.wire.at(-1);
      const isUnusual = !isScalar(sent) || String(sent).length > 2;
      return (
        typeof sent !== "boolean" &&
        (isNear || (path.length === 1 && isUnusual)) &&
        echoes(field, sent, value)
      );
    }) ?? [];
  return path && wirePath(path);
}

/** Marks each computed text that the create's reply had and a read lacks. */
export function learnIssued(subject: Subject, issued: JsonObject, shown: JsonObject): void {
  for (const field of subject.model.fields.filter(
    ({ mode, identifies, unreadable }) => mode === "computed" && !identifies && !unreadable,
  )) {
    const value = issued[field.name];
    const isSecret = typeof value === "string" && (field.sensitive || /^\S{16,}$/.test(value));
    if (isSecret && isReal(value) && !isReal(shown[field.name]))
      note(subject, field, { unreadable: true, sensitive: true });
  }
}

const PERSONAL =
  /(^|_)(id|by|owner|user(name)?|author|creator|assignee|account|org|tenant|project)$/;
const UNIQUE = /20\d\d-\d\d-\d\d|\d{9}|(?=[\w+/-]*\d)[\w+/-]{16}|:\/\/|@|.{100}/s;

export interface Defaults {
  /** What the API fills in for each optional attribute that a create leaves out, in wire form. */
  readonly filled: ReadonlyMap<string, Json>;
  /** Attributes that are documented as optional, and without which the example makes no object. */
  readonly needed: ReadonlySet<string>;
  /** Attributes for which each new object gets another value. */
  readonly madeUp: ReadonlySet<string>;
}

export async function learnDefaults(
  subject: Subject,
  config: JsonObject,
  fresh: () => JsonObject,
  mutations: Mutations,
): Promise<Defaults> {
  const optional = subject.model.fields.filter(
    ({ mode, inUpdate }) => mode === "optional" && inUpdate,
  );
  const filled = new Map<string, Json>();
  const [needed, madeUp] = [new Set<string>(), new Set<string>()];
  const own = placesIn(config, 3).flatMap(([, value]) =>
    typeof value === "string" && value.length > 2 ? value : [],
  );

  async function createWithout(fields: readonly Field[]): Promise<boolean> {
    const found = await shownWithout(fields);
    if (!found) return false;
    // A name that the API makes up looks like any other text, until a second object gets another.
    const hasText = fields.some(({ name, type }) => type === "string" && isReal(found.shown[name]));
    const again = (hasText && (await shownWithout(fields))) || found;
    for (const field of fields.filter(({ name }) => !isMask(at(found.shown, [name])))) {
      filled.set(field.name, sendable(field, found));
      if (!isEqual(sendable(field, found), sendable(field, again))) madeUp.add(field.name);
    }
    return true;
  }

  async function shownWithout(fields: readonly Field[]): Promise<Found | undefined> {
    const rest = Object.fromEntries(
      Object.entries(fresh()).filter(([name]) => !fields.some((field) => field.name === name)),
    );
    const specimen = await Specimen.create(subject, rest).catch(unlessRefused);
    const found = await specimen?.read();
    await specimen?.delete();
    return found;
  }

  if (optional.length > 0 && !(await createWithout(optional))) {
    for (const field of optional.filter(({ name }) => name in config))
      if (!(await createWithout([field]))) needed.add(field.name);
    // The attributes that the example does not set have defaults too.
    if (needed.size > 0) await createWithout(optional.filter(({ name }) => !needed.has(name)));
  }
  for (const field of optional) {
    const value = filled.get(field.name);
    if (
      value === undefined ||
      value === null ||
      madeUp.has(field.name) ||
      isEqual(value, field.default) ||
      holdsSecret(field) ||
      field.sendBack === false
    )
      continue;
    // A value made from this object, this account, the time or chance is no default, and may be a secret.
    const texts = placesIn(value, 6)
      .flatMap(([, each]) => each)
      .filter((each) => typeof each === "string" && each !== "") as string[];
    const isParticular = isScalar(value)
      ? PERSONAL.test(field.name) ||
        mutations.isId(field, value) ||
        own.some((each) => String(value).toLowerCase().includes(each.toLowerCase())) ||
        (field.choices && !field.choices.includes(String(value))) ||
        UNIQUE.test(String(value))
      : texts.length > 0 || JSON.stringify(value).length > 400;
    if (!isParticular && (!isBlank(value) || field.default !== undefined || field.nullable))
      note(subject, field, { default: value });
  }
  return { filled, needed, madeUp };
}

/** Undefined for a request that the API refused. Any other failure is thrown again. */
export function unlessRefused(error: unknown): undefined {
  if (error instanceof NothingCreated) return;
  const { status = 0 } = error as { status?: number };
  if (status < 400 || status === 401) throw error;
}
