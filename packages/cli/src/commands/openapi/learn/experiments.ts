import type { Json } from "@planwright/provider";
import type { Facts } from "@planwright/rest";
import type { JsonObject } from "@planwright/rest/internal";
import { learnAnswers, learnDefaults, learnIssued, sentFields, unlessRefused } from "./answers.ts";
import { learnIdentity } from "./identify.ts";
import { Mutations, type Others } from "./mutations.ts";
import { echoes } from "./places.ts";
import { learnResets } from "./resets.ts";
import type { Subject } from "./sandbox.ts";
import { learnSendBack } from "./send-back.ts";
import { requireTaken, supposeSettable } from "./settable.ts";
import { Specimen } from "./specimen.ts";
import { type Outcomes, runSteps } from "./steps.ts";
import { learnUpdateForm } from "./update-form.ts";
import { keepCleared, learnUpdates } from "./updates.ts";

export interface Study {
  /** The example's configuration of the resource, and the states of its other resources, by type. */
  readonly config: JsonObject;
  readonly others: Others;
  /** The facts that would make each other operation of the document the update. */
  readonly otherUpdates: readonly Facts[];
  readonly report: (doing: string) => void;
}

/**
 * Learns a resource's facts afresh, from one configuration, and then takes it through the six steps.
 *
 * Each experiment creates an object of its own. A fact that is a guess, such as a form of update, is
 * kept only if the server then does what was asked.
 */
export async function learnResource(
  subject: Subject,
  { config, others, otherUpdates, report }: Study,
): Promise<Outcomes> {
  subject.facts = {};
  const claimed = supposeSettable(subject, (name) => name in config);
  report("finding the object and its id");
  const { issued, shown } = await learnIdentity(subject, config);
  learnIssued(subject, issued, shown);

  report("changing each attribute");
  const mutations = new Mutations(config, others);
  let fresh = (): JsonObject => config;
  let specimen = await Specimen.create(subject, config).catch((error) => {
    if (!subject.sandbox.isInterrupted && !/already exists/.test(error.message))
      unlessRefused(error);
    // The API does not free the name of a deleted object at once, or ever.
    fresh = mutations.renamer(subject.model, config);
    return Specimen.create(subject, fresh());
  });
  const refusal = await learnUpdateForm(specimen, specimen.config, mutations, otherUpdates);
  await specimen.delete();
  specimen = await createWhole(subject, fresh());
  const whole = await specimen.read();
  requireTaken(subject, claimed, specimen.config, whole.shown);
  learnAnswers(subject, specimen.config, whole, await specimen.read());
  const changes = await learnUpdates(specimen, mutations);
  await learnSendBack(specimen, changes);
  await specimen.delete();

  report("leaving attributes out");
  const defaults = await learnDefaults(subject, config, fresh, mutations);
  let removable = new Map<string, Json>();
  if (
    !refusal &&
    sentFields(subject, config).some(({ mode, inUpdate }) => mode === "optional" && inUpdate)
  ) {
    specimen = await createWhole(subject, fresh());
    removable = await learnResets(specimen, defaults, changes);
    await specimen.delete();
  }

  report("running the six steps");
  const withoutDefault = new Set([...defaults.needed, ...defaults.madeUp]);
  return runSteps(subject, fresh(), { changes, removable, withoutDefault, refusal });
}

/** Creates an object, and then sends what the create did not take. */
async function createWhole(subject: Subject, config: JsonObject): Promise<Specimen> {
  const specimen = await Specimen.create(subject, config);
  const { shown } = await specimen.read();
  const pending = sentFields(subject, config)
    .filter((field) => !field.inCreate || !echoes(field, config[field.name], shown[field.name]))
    .map(({ name }) => name);
  const edit = await specimen.edit(config, pending).catch(unlessRefused);
  specimen.config = config;
  if (edit) await keepCleared(specimen, pending, edit);
  return specimen;
}
