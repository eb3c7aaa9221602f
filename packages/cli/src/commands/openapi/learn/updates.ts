// Changes each attribute of the example in turn.
import type { Json } from "@planwright/provider";
import type { Facts } from "@planwright/rest";
import {
  answerTo,
  compare,
  type Field,
  type Found,
  isBlank,
  isEqual,
  isMask,
  isReal,
} from "@planwright/rest/internal";
import { note, placeOf, sentFields, unlessRefused } from "./answers.ts";
import type { Mutations } from "./mutations.ts";
import { echoes } from "./places.ts";
import { explained, type Subject } from "./sandbox.ts";
import type { Edit, Specimen } from "./specimen.ts";
import { renamed, renamings } from "./update-form.ts";

/** For each attribute that an update changes, a value that it took. */
export type Changes = Map<string, Json>;

const IMMUTABLE =
  /immutable|read.?only|can ?not be (changed|modified|updated|edited)|can(not|'t) (change|modify|update|edit)/i;
const FREE_TEXT = /(^|_)(name|title|description|comment|notes?|label|summary)$/;
const VOLATILE =
  /updated|modified|changed|edited|version|revision|etag|generation|sequence|(^|_)last(_|$)/;

/** Changes each attribute that the update takes, and sets it back. */
export async function learnUpdates(specimen: Specimen, mutations: Mutations): Promise<Changes> {
  const { subject, config } = specimen;
  const changes: Changes = new Map();
  const edits = new Map<string, Edit>();
  await findRenaming(specimen, mutations);
  const updatable = sentFields(subject, config).filter(({ inUpdate }) => inUpdate);
  for (const field of updatable) {
    const { name } = field;
    const trial = await tryValues(specimen, field, mutations.of(field, config[name] as Json));
    if (typeof trial === "object") {
      changes.set(name, trial.value);
      edits.set(name, trial.edit);
      continue;
    }
    const value = trial === "ignored" ? await findRenaming(specimen, mutations, field) : undefined;
    // Other text may have been ignored only because it names nothing, which is no reason to destroy an object.
    const isFree = field.type === "bool" || !!field.choices || FREE_TEXT.test(name);
    if (value !== undefined) changes.set(name, value);
    else if (field.inCreate && (trial === "immutable" || (trial === "ignored" && isFree)))
      note(subject, field, { replace: true });
  }
  await keepSending(specimen, changes, updatable);
  learnComputed(specimen, edits);
  return changes;
}

/** An attribute that has turned out to replace has left the update's body, though the API may need it there. */
async function keepSending(
  specimen: Specimen,
  changes: Changes,
  updatable: readonly Field[],
): Promise<void> {
  const { subject, config } = specimen;
  const left = updatable
    .map(({ name }) => name)
    .filter((name) => subject.model.fields.some((each) => each.name === name && each.replace));
  const isAccepted = async (): Promise<boolean> => {
    for (const [name, value] of changes) {
      if (!(await specimen.set(name, value).catch(unlessRefused))) return false;
      await specimen.edit(config, [name]).catch(unlessRefused);
      specimen.config = config;
    }
    return true;
  };
  if (left.length === 0 || (await isAccepted())) return;
  for (const names of [...left.map((name) => [name]), left])
    if (await subject.suppose(requiring(subject, names), isAccepted)) return;
}

/** The fact that every update carries these attributes too. */
export function requiring({ model }: Subject, names: readonly string[]): Facts {
  return { update: { required: [...new Set([...(model.update?.required ?? []), ...names])] } };
}

type Trial = { readonly value: Json; readonly edit: Edit } | "ignored" | "immutable" | "refused";

/** The first value that the API takes, or why it took none. */
async function tryValues(
  specimen: Specimen,
  { name }: Field,
  values: readonly Json[],
): Promise<Trial> {
  const { subject, config } = specimen;
  let trial: Trial = "refused";
  for (const value of values) {
    const edit = await attempt(specimen, name, value).catch((error) => {
      if (IMMUTABLE.test(explained(error))) trial = "immutable";
      return unlessRefused(error);
    });
    if (!edit) continue;
    const field = subject.model.fields.find((each) => each.name === name) as Field;
    const shown = edit.after.shown[name];
    if (hasMoved(field, value, edit)) {
      // A value that comes back as another may just have been wrong.
      if (compare(field, value, shown) !== "different") return { value, edit };
      continue;
    }
    const readAs = placeOf(subject, field, { ...config, [name]: value }, edit.after);
    const isConstant =
      shown === undefined ||
      field.respelled ||
      isMask(shown) ||
      (field.sensitive && !echoes(field, config[name], shown));
    if (readAs) note(subject, field, { readAs, unreadable: false, respelled: undefined });
    else if (isConstant && !field.unreadable)
      note(subject, field, { unreadable: true, respelled: undefined });
    if (readAs || isConstant || field.unreadable) return { value, edit };
    trial = "ignored";
  }
  return trial;
}

function hasMoved(field: Field, value: Json, { before, after }: Edit): boolean {
  const answer = ({ shown }: Found) =>
    answerTo({ ...field, unreadable: false }, value, shown[field.name]);
  return !isEqual(answer(before), answer(after));
}

/** Sets a value, and then the example's again. */
async function attempt(specimen: Specimen, name: string, value: Json): Promise<Edit> {
  const { subject, config } = specimen;
  const edit = await specimen.set(name, value);
  await keepCleared(specimen, [name], edit);
  const back = await specimen.edit(config, [name]).catch(unlessRefused);
  // An update may respell a value that the create left alone.
  for (const field of back ? sentFields(subject, config).filter(({ inUpdate }) => inUpdate) : []) {
    const shown = back?.after.shown[field.name];
    const isStuck = field.name === name && isEqual(shown, edit.after.shown[name]);
    if (
      !isStuck &&
      isReal(shown) &&
      compare(field, config[field.name] as Json, shown) === "different"
    )
      note(subject, field, { respelled: true });
  }
  specimen.config = config;
  return edit;
}

/** Looks for another name under which the update takes `ignored`, or a field that it lacks. Returns the value that showed it. */
async function findRenaming(
  specimen: Specimen,
  mutations: Mutations,
  ignored?: Field,
): Promise<Json | undefined> {
  const { subject, config } = specimen;
  for (const [field, twin] of renamings(subject, config, (await specimen.read()).shown, ignored)) {
    const [value] = field.identifies ? [] : mutations.of(field, config[field.name] as Json);
    if (value === undefined) continue;
    const moves = async (): Promise<boolean> => {
      const edit = await attempt(specimen, field.name, value).catch(unlessRefused);
      return !!edit && hasMoved(field, value, edit);
    };
    if (await subject.suppose(renamed(subject, field, twin), moves)) return value;
  }
  return undefined;
}

/** Some updates clear what they leave out. Those values must then go with every update. */
export async function keepCleared(
  specimen: Specimen,
  edited: readonly string[],
  { before, after }: Edit,
): Promise<void> {
  const { subject, config } = specimen;
  const cleared = subject.model.fields.filter(
    ({ name, inUpdate }) =>
      inUpdate &&
      !edited.includes(name) &&
      isReal(before.shown[name]) &&
      isBlank(after.shown[name]),
  );
  // A switch may rightly clear the settings that depend on it.
  if (cleared.length === 0 || edited.some((name) => typeof config[name] === "boolean")) return;
  const names = cleared.map(({ name }) => name);
  await subject.suppose(requiring(subject, names), async () => {
    const old = Object.fromEntries(
      names.map((name) => [name, config[name] ?? (before.shown[name] as Json)]),
    );
    const edit = await specimen.edit({ ...config, ...old }, names).catch(unlessRefused);
    specimen.config = config;
    return !!edit && names.every((name) => isReal(edit.after.shown[name]));
  });
}

/** Which computed values no update moved, and which moved only with some attributes. */
function learnComputed({ subject }: Specimen, edits: ReadonlyMap<string, Edit>): void {
  for (const field of edits.size > 0
    ? subject.model.fields.filter(({ mode, identifies }) => mode === "computed" || identifies)
    : []) {
    const { name } = field;
    const moves = ({ before, after, issued, idChanged }: Edit): boolean =>
      field.unreadable
        ? isReal(issued[name])
        : field.identifies
          ? idChanged && name === subject.model.identity.at(-1)
          : !isEqual(before.shown[name], after.shown[name]);
    const causes = [...edits].filter(([, edit]) => moves(edit)).map(([cause]) => cause);
    if (field.identifies) {
      if (causes.length > 0 && field.mode !== "required")
        note(subject, field, { changesWith: causes });
    } else if (
      causes.length === edits.size ||
      VOLATILE.test(name) ||
      (causes.length > 0 && field.unreadable)
    ) {
      if (field.stable) note(subject, field, { stable: false });
    } else if (causes.length > 0)
      note(subject, field, { changesWith: causes, ...(field.stable && { stable: true }) });
    else if (!field.stable) note(subject, field, { stable: true });
  }
}
