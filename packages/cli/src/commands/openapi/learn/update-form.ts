// Finds a form of update that the API accepts and acts on.
import type { Facts, RestError } from "@planwright/rest";
import { type Field, isEqual, isReal, type JsonObject } from "@planwright/rest/internal";
import { wirePath } from "../resources/attributes.ts";
import { sentFields, unlessRefused } from "./answers.ts";
import type { Mutations } from "./mutations.ts";
import type { Subject } from "./sandbox.ts";
import type { Specimen } from "./specimen.ts";

/** Leaves the object as it was. Returns the API's refusal, if it accepts no form. */
export async function learnUpdateForm(
  specimen: Specimen,
  config: JsonObject,
  mutations: Mutations,
  otherUpdates: readonly Facts[],
): Promise<unknown> {
  const { subject } = specimen;
  const { create, update, fields, identity } = subject.model;
  const values = sentFields(subject, config)
    .filter(({ inUpdate }) => inUpdate)
    .sort((a, b) => Number(b.name === "description") - Number(a.name === "description"))
    .map((field) =>
      mutations.of(field, config[field.name] ?? null).map((value) => [field.name, value] as const),
    );
  // Each attribute's first value comes before any one's second.
  const trials = [0, 1, 2]
    .flatMap((round) => values.flatMap((each) => each.slice(round, round + 1)))
    .slice(0, 4);
  const [first] = trials;
  if (!update || !first) return undefined;
  let refusal: unknown;
  const works = (mustMove: boolean) => async (): Promise<boolean> => {
    const isTaken = (name: string) =>
      subject.model.fields.some((each) => each.name === name && each.inUpdate);
    for (const [name, value] of trials.filter(([each]) => isTaken(each))) {
      const edit = await specimen.set(name, value).catch((error) => {
        refusal ??= error;
        return unlessRefused(error);
      });
      if (!edit) continue;
      await specimen.set(name, config[name] ?? null).catch(unlessRefused);
      if (
        !mustMove ||
        !isReal(edit.before.shown[name]) ||
        !isEqual(edit.before.shown[name], edit.after.shown[name])
      )
        return true;
    }
    return false;
  };
  if (await works(true)()) return undefined;

  const { shown } = await specimen.read();
  const documented = update.required ?? [];
  const readable = fields
    .filter(({ name, inUpdate }) => inUpdate && (shown[name] ?? null) !== null)
    .map(({ name }) => name);
  const inBody = fields.filter(
    ({ name, inCreate, sensitive }) =>
      !sensitive && (inCreate || identity.at(-1) === name) && (shown[name] ?? null) !== null,
  );
  const more = [...new Set([...documented, ...readable, ...inBody.map(({ name }) => name)])];
  const forms: Facts[] = [
    ...otherUpdates,
    ...(update.method === "PATCH" && (refusal as RestError | undefined)?.status === 415
      ? [{ update: { contentType: "application/merge-patch+json" } }]
      : []),
    { update: { send: "changed" } },
    { update: { required: [...new Set([...documented, ...readable])] } },
    { update: { required: [...new Set([...documented, ...readable, ...identity.slice(-1)])] } },
    { update: { required: more } },
    ...renamings(subject, config, shown).map(([field, twin]) =>
      renamed(subject, field, twin, [...documented, ...readable, field.name]),
    ),
    { update: { send: "each", required: [] } },
    ...otherUpdates.map(
      (other): Facts => ({ ...other, update: { ...(other.update as object), send: "changed" } }),
    ),
  ];
  for (const form of forms) {
    if (!(await subject.suppose(form, works(true)))) continue;
    for (const name of (subject.model.update?.required ?? []).filter(
      (each) => !documented.includes(each),
    )) {
      await subject.suppose(
        { update: { required: subject.model.update?.required?.filter((each) => each !== name) } },
        works(true),
      );
    }
    if (subject.model.update?.send === "changed") await learnOneAtATime(specimen, trials);
    return undefined;
  }
  if (await works(false)()) return undefined;
  // If the example's own values are accepted, it was the other values that were refused.
  if (await specimen.edit(config, [first[0]]).catch(unlessRefused)) return undefined;
  if (update.request !== create.request) return refusal;
  // That the create also updates was only a guess.
  subject.learn({ update: null });
  return undefined;
}

/** An API that takes only what changed may also take only one change. */
async function learnOneAtATime(
  specimen: Specimen,
  trials: readonly (readonly [string, JsonObject[string]])[],
): Promise<void> {
  const { config, subject } = specimen;
  const accepted: (typeof trials)[number][] = [];
  for (const [name, value] of trials) {
    if (await specimen.set(name, value).catch(unlessRefused)) accepted.push([name, value]);
    await specimen.edit(config, [name]).catch(unlessRefused);
  }
  const names = accepted.map(([name]) => name);
  if (
    await specimen.edit({ ...config, ...Object.fromEntries(accepted) }, names).catch(unlessRefused)
  )
    await specimen.edit(config, names);
  else subject.learn({ update: { send: "each" } });
}

/** Pairs of a field that the update lacks or ignores, and one that only the update has and no read shows. */
export function renamings(
  { model }: Subject,
  config: JsonObject,
  shown: JsonObject,
  ignored?: Field,
): [Field, Field][] {
  const twins = model.fields.filter(
    ({ name, inCreate, inUpdate, sensitive }) =>
      inUpdate && !inCreate && !sensitive && !(name in shown) && !(name in config),
  );
  const own = ignored
    ? [ignored]
    : model.fields.filter(
        ({ name, inCreate, inUpdate }) => inCreate && !inUpdate && name in config && name in shown,
      );
  const pairs = own.flatMap((field) =>
    twins
      .filter(({ type }) => type === field.type && type !== "bool")
      .map((twin): [Field, Field] => [field, twin]),
  );
  return pairs.slice(0, 6);
}

/** The facts that the update takes `field` in the place of `twin`. */
export function renamed(
  { model }: Subject,
  field: Field,
  twin: Field,
  required?: readonly string[],
): Facts {
  const fields = model.fields
    .filter(({ name, inUpdate }) => (inUpdate || name === field.name) && name !== twin.name)
    .map(({ name }) => name);
  return {
    attributes: {
      [field.name]: { updateAs: wirePath(twin.wire) },
      [twin.name]: { mode: "computed", stable: true },
    },
    update: {
      fields,
      required: (required ?? model.update?.required)?.map((name) =>
        name === twin.name ? field.name : name,
      ),
    },
  };
}
