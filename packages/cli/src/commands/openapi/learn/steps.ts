// The six steps that a resource must pass, through the provider's own plan and apply, with a look at the server after each.
import { answerTo, canonical, type Field, type JsonObject } from "@planwright/rest/internal";
import { sentFields } from "./answers.ts";
import { explained, type Subject } from "./sandbox.ts";
import { Specimen } from "./specimen.ts";
import type { Changes } from "./updates.ts";

export const STEPS = ["create", "update", "drift", "remove", "import", "deletion"] as const;
export type Step = (typeof STEPS)[number];

/** A step is `"none"` where the resource or its example has nothing for it to try. One that was not reached is absent. */
export type Outcomes = Partial<Record<Step, "ok" | "none" | Failure>>;

export interface Failure {
  readonly reason: string;
  /** What to write under the resource's name in the overrides. */
  readonly override: string;
}

export interface Findings {
  readonly changes: Changes;
  readonly removable: Changes;
  /** Optional attributes with no default to go back to. */
  readonly withoutDefault: ReadonlySet<string>;
  /** Why the API accepted no update. */
  readonly refusal: unknown;
}

export async function runSteps(
  subject: Subject,
  example: JsonObject,
  { changes, removable, withoutDefault, refusal }: Findings,
): Promise<Outcomes> {
  const { sandbox, model } = subject;
  const served = await subject.serve();
  const object = served.object();
  sandbox.track(object, `a ${subject.name}`, async () => object.state && object.destroy());
  let config = example;
  const outside = (): Specimen =>
    Object.assign(new Specimen(subject, config), { ids: { ...object.state } });
  const answer = async ({ name }: Field) =>
    canonical(answerTo(undefined, example[name], (await outside().read()).shown[name]));
  const apply = async (next: JsonObject, field: Field): Promise<"ok"> => {
    const [{ action }, before] = [await object.plan(next), await answer(field)];
    if (action !== "update")
      throw new Error(`The plan for ${field.name} is "${action}", and not an update.`);
    await object.apply(next);
    config = next;
    if (!field.unreadable && (await answer(field)) === before)
      throw new Error(`The server shows no change in ${field.name}.`);
    return "ok";
  };

  const updatable = sentFields(subject, example).filter(({ inUpdate }) => inUpdate);
  const movesId = (name: string) =>
    model.fields.some(({ identifies, changesWith }) => identifies && changesWith?.includes(name));
  const unfitness = ({ name, unreadable }: Field) => (unreadable ? 2 : Number(movesId(name)));
  const [changed] = updatable
    .filter(({ name }) => changes.has(name))
    .sort((a, b) => unfitness(a) - unfitness(b));
  const removed = updatable.find(({ name }) => removable.has(name));
  const stuck = updatable.find(({ name, reset }) => reset === "never" && !withoutDefault.has(name));
  const rule = (field: Field | undefined, rules: string) =>
    `{ attributes: { ${field?.name ?? "NAME"}: { ${rules} } } }`;

  const steps: Record<Step, [run: () => Promise<"ok" | "none">, override: string]> = {
    create: [() => object.apply(example).then(() => "ok"), rule(undefined, "unreadable: true")],
    update: [
      async () => {
        if (refusal) throw refusal;
        return changed
          ? apply({ ...config, [changed.name]: changes.get(changed.name) ?? null }, changed)
          : "none";
      },
      refusal
        ? `{ update: { request: "${model.update?.request}", required: ["ATTRIBUTE"] } }, or { update: null } to replace`
        : rule(changed, "replace: true"),
    ],
    drift: [
      async () => {
        if (!changed || unfitness(changed) > 0 || config === example) return "none";
        await outside().edit(example, [changed.name]);
        await object.refresh();
        return apply(config, changed);
      },
      rule(changed, `readAs: "PLACE"`),
    ],
    remove: [
      async () => {
        if (!removed && stuck) throw new Error(`Nothing that was sent unset ${stuck.name}.`);
        if (!removed) return "none";
        const { [removed.name]: _, ...rest } = config;
        await object.apply({ ...rest, [removed.name]: removable.get(removed.name) });
        return apply(rest, removed);
      },
      rule(removed ?? stuck, "reset: { to: VALUE }"),
    ],
    import: [
      async () => {
        const imported = served.object();
        await imported.import(model.identity.map((name) => object.state?.[name]).join("/"));
        const { action, replacePaths } = await imported.plan(config);
        if (action === "replace")
          throw Object.assign(
            new Error(`After an import, ${replacePaths.join(", ")} would replace it.`),
            { path: replacePaths[0] },
          );
        if (action === "update") await imported.apply(config);
        return "ok";
      },
      rule(undefined, "unreadable: true"),
    ],
    deletion: [
      async () => {
        if (!model.delete) return "none";
        await outside().delete();
        sandbox.forget(object);
        if (await object.refresh())
          throw new Error("The object is still read after it was deleted.");
        return "ok";
      },
      "{ gone: [(reply) => reply.status === STATUS] }",
    ],
  };

  const outcomes: Outcomes = {};
  for (const step of STEPS) {
    const [run, override] = steps[step];
    outcomes[step] = await run().catch((error) => {
      const path = error.path ?? error.diagnostics?.[0]?.path;
      const name = String(path ?? "NAME").replace(/\W.*/, "");
      const [reason = "", remedies] = explained(error).split(" Check the value.");
      const isOther = remedies && !override.includes(` ${name}: `);
      return {
        reason,
        override: (isOther ? rule(undefined, "respelled: true") : override).replace("NAME", name),
      };
    });
    sandbox.throwIfInterrupted();
    if (outcomes.create !== "ok") break;
  }
  return outcomes;
}
