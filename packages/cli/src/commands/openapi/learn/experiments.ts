import type { Json } from "@planwright/provider";
import type { JsonObject } from "@planwright/rest/internal";
import { learnAnswers, learnDefaults, learnIssued, sentFields, unlessRefused } from "./answers.ts";
import { learnIdentity } from "./identify.ts";
import { Mutations } from "./mutations.ts";
import { echoes } from "./places.ts";
import { learnResets } from "./resets.ts";
import type { Subject } from "./sandbox.ts";
import { Specimen } from "./specimen.ts";
import { type Outcomes, runSteps } from "./steps.ts";
import { learnUpdateForm } from "./update-form.ts";
import { keepCleared, learnUpdates } from "./updates.ts";

/**
 * Learns a resource's facts afresh, from one configuration, and then takes it through the six steps.
 *
 * Each experiment creates an object of its own. A fact that is a guess, such as a form of update, is
 * kept only if the server then does what was asked. `others` are the states of the example's other resources.
 */
export async function learnResource(
  subject: Subject,
  config: JsonObject,
  others: readonly Json[],
  report: (doing: string) => void,
): Promise<Outcomes> {
  subject.facts = {};
  report("finding the object and its id");
  const { issued, shown } = await learnIdentity(subject, config);
  learnIssued(subject, issued, shown);

  report("changing each attribute");
  const mutations = new Mutations(config, others);
  let specimen = await Specimen.create(subject, config);
  const refusal = await learnUpdateForm(specimen, config, mutations);
  await specimen.delete();
  specimen = await createWhole(subject, config);
  learnAnswers(subject, config, await specimen.read());
  const changes = await learnUpdates(specimen, mutations);
  await specimen.delete();

  report("leaving attributes out");
  const filled = await learnDefaults(subject, config);
  let removable = new Map<string, Json>();
  if (
    !refusal &&
    sentFields(subject, config).some(({ mode, inUpdate }) => mode === "optional" && inUpdate)
  ) {
    specimen = await createWhole(subject, config);
    removable = await learnResets(specimen, filled, changes);
    await specimen.delete();
  }

  report("running the six steps");
  return runSteps(subject, config, { changes, removable, refusal });
}

/** Creates an object, and then sends what the create did not take. */
async function createWhole(subject: Subject, config: JsonObject): Promise<Specimen> {
  const specimen = await Specimen.create(subject, config);
  const { shown } = await specimen.read();
  const pending = sentFields(subject, config).filter(
    (field) => !field.inCreate || !echoes(field, config[field.name], shown[field.name]),
  );
  const edit = await specimen
    .edit(
      config,
      pending.map(({ name }) => name),
    )
    .catch(unlessRefused);
  if (edit)
    await keepCleared(
      specimen,
      pending.map(({ name }) => name),
      edit,
    );
  return specimen;
}
