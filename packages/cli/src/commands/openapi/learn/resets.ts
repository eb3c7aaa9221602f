// Takes each optional attribute of the example away in turn.
import type { Json } from "@planwright/provider";
import type { AttributeRules } from "@planwright/rest";
import { isBlank, isEqual, type JsonObject, sendable, zeroOf } from "@planwright/rest/internal";
import { type Defaults, note, sentFields, unlessRefused } from "./answers.ts";
import type { Specimen } from "./specimen.ts";
import { type Changes, requiring } from "./updates.ts";

/** Finds what makes the API go back to its default. Returns, for each attribute where something does, a value that is not the default. */
export async function learnResets(
  specimen: Specimen,
  { filled, needed }: Defaults,
  changes: Changes,
): Promise<Changes> {
  const { subject, config } = specimen;
  const removable: Changes = new Map();
  for (const field of sentFields(subject, config).filter(
    ({ mode, inUpdate, unreadable }) => mode === "optional" && inUpdate && !unreadable,
  )) {
    const { name } = field;
    // Such an attribute often names the object's parent. Unset, the object could be out of reach, and never deleted.
    if (needed.has(name) && !changes.has(name)) {
      note(subject, field, { reset: "never" });
      continue;
    }
    const usual = filled.get(name);
    const isUsual = (value: Json) =>
      usual !== undefined && (isEqual(value, usual) || (isBlank(value) && isBlank(usual)));
    const value = isUsual(sendable(field, await specimen.read()))
      ? changes.get(name)
      : config[name];
    if (value === undefined) continue;
    const rest: JsonObject = Object.fromEntries(
      Object.entries(config).filter(([each]) => each !== name),
    );
    const reverts = async (): Promise<boolean> => {
      const edit =
        (await specimen.set(name, value).catch(unlessRefused)) &&
        (await specimen.edit(rest, [name]).catch(unlessRefused));
      if (!edit) return false;
      const [was, now] = [sendable(field, edit.before), sendable(field, edit.after)];
      return (
        !isEqual(was, now) &&
        (usual === undefined || isUsual(now) || !isEqual(field.default, usual) || isBlank(now))
      );
    };
    const resets: AttributeRules["reset"][] = [
      undefined,
      { to: zeroOf(field) },
      { to: null },
      "omit",
    ];
    let isFound = false;
    for (const reset of resets)
      isFound ||= await subject.suppose(
        reset ? { attributes: { [name]: { reset } } } : {},
        reverts,
      );
    if (isFound) {
      removable.set(name, value);
      await learnNeeded(specimen, name);
    } else note(subject, field, { reset: "never" });
    await specimen.edit(config, [name]).catch(unlessRefused);
  }
  return removable;
}

/** Once an attribute is at its default, updates leave it out, and the API may refuse those. */
async function learnNeeded(specimen: Specimen, name: string): Promise<void> {
  const { subject, config } = specimen;
  const other = sentFields(subject, config).find(({ inUpdate }) => inUpdate);
  if (!other) return;
  const isAccepted = async () => !!(await specimen.edit(config, [other.name]).catch(unlessRefused));
  if (!(await isAccepted())) await subject.suppose(requiring(subject, [name]), isAccepted);
}
