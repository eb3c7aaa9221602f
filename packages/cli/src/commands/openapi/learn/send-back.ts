// Updates an object of which nothing is remembered, as after an import.
import { isReal } from "@planwright/rest/internal";
import { unlessRefused } from "./answers.ts";
import { Specimen } from "./specimen.ts";
import type { Changes } from "./updates.ts";

/** Such an update sends back every value that the user does not manage. Finds those that the API shows and will not take. */
export async function learnSendBack(specimen: Specimen, changes: Changes): Promise<void> {
  const { subject, config, ids } = specimen;
  const [changed] = changes.keys();
  if (changed === undefined) return;
  const isAccepted = async (): Promise<boolean> => {
    const imported = Object.assign(new Specimen(subject, config), { ids });
    return !!(await imported.edit(config, [changed]).catch(unlessRefused));
  };
  if (await isAccepted()) return;

  const { shown } = await specimen.read();
  const withheld = (names: readonly string[]) => ({
    attributes: Object.fromEntries(names.map((name) => [name, { sendBack: false }])),
  });
  const suffices = async (names: readonly string[]): Promise<boolean> => {
    const { facts } = subject;
    const holds = await subject.suppose(withheld(names), isAccepted);
    subject.facts = facts;
    return holds;
  };
  let names = subject.model.fields
    .filter(({ name, inUpdate }) => inUpdate && !(name in config) && isReal(shown[name]))
    .map(({ name }) => name);
  if (!(await suffices(names))) return;
  for (const name of [...names]) {
    const rest = names.filter((each) => each !== name);
    if (await suffices(rest)) names = rest;
  }
  subject.learn(withheld(names));
}
