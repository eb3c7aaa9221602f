// The protocol carries no default, ForceNew or whole-number type, but plans give them away.
import { equals, getOwn, type Value } from "@planwright/types";
import { entryOf } from "@planwright/types/internal";
import { type Argument, argumentsOf } from "../../probe/arguments.ts";
import { plannerFor } from "../../probe/planner.ts";
import { findPriors } from "../../probe/priors.ts";
import { providerDefaults } from "../../probe/provider-defaults.ts";
import { isFailure, type Unconfigured } from "../../probe/unconfigured.ts";
import { type Members, smallestConfig } from "../../probe/values.ts";
import { type Variables, variableBehind } from "../../probe/variables.ts";
import { type Facts, NOTHING, type Recovered } from "./facts.ts";
import {
  type Inquiry,
  type Question,
  whenChanged,
  whenFractional,
  whenLeftOut,
  whenRemoved,
} from "./questions.ts";

/** The old provider twice over: with an empty environment, and with `variables` set. */
export interface Probes {
  readonly plain: Unconfigured;
  readonly marked: Unconfigured;
  readonly variables: Variables;
}

export async function recoverResource(
  { plain, marked, variables }: Probes,
  name: string,
  members: Members,
): Promise<Recovered> {
  const planner = plannerFor(plain, name, members);
  const base = smallestConfig(members);
  const created = await planner.plan(null, base);
  if (isFailure(created)) return { ...NOTHING, failure: created.failure };

  // A sample is no duration, and would spoil every group that it is in.
  const all = argumentsOf(members).filter((each) => !each.name.startsWith("timeouts."));
  const facts = new Map<string, Facts>(all.map((each) => [each.name, {}]));
  const updates: [prior: Value, planned: Value][] = [];
  const inquiry: Inquiry = {
    planner,
    marked: plannerFor(marked, name, members),
    variables,
    priorFrom: (await findPriors(planner.plan, members, base, created.planned, null)).priorFrom,
    base,
    legacy: created.legacy,
    updates,
    factsOf: (argument) => facts.get(argument.name) ?? {},
  };
  // Arguments at one depth never hold one another, so one configuration can vary them all.
  for (const depth of new Set(all.map((each) => each.depth))) {
    const level = all.filter((each) => each.depth === depth);
    for (const question of [whenLeftOut, whenFractional, whenChanged, whenRemoved]) {
      const group = level.filter((each) => question.suits(each, inquiry));
      await inGroups(question, group, inquiry);
    }
  }

  for (const [key, { computed }] of Object.entries(members)) {
    if (!computed || updates.length === 0) continue;
    const kept = updates.some(([prior, next]) => equals(entryOf(prior, key), entryOf(next, key)));
    facts.set(key, { ...facts.get(key), kept });
  }
  return { facts, legacy: created.legacy, timeouts: created.timeouts };
}

/**
 * Adaptive group testing: asks about all the arguments at once, then about those left open, and
 * halves a group of which nothing was learnt. Most groups take one or two rounds.
 */
async function inGroups(
  question: Question,
  group: readonly Argument[],
  inquiry: Inquiry,
): Promise<void> {
  if (group.length === 0) return;
  const open = await question.ask(group, inquiry);
  if (group.length === 1) return;
  const half = open.length === group.length ? Math.ceil(open.length / 2) : open.length;
  await inGroups(question, open.slice(0, half), inquiry);
  await inGroups(question, open.slice(half), inquiry);
}

/** A provider's defaults mostly come from the environment, so none is taken for a constant. */
export async function recoverProvider({ plain, marked, variables }: Probes): Promise<Recovered> {
  const settled = await providerDefaults(plain);
  const facts = new Map<string, Facts>(
    Object.entries(settled).map(([name, settlesOn]) => [name, { settlesOn }]),
  );
  for (const [name, value] of Object.entries(await providerDefaults(marked))) {
    const [variable, otherwise] = [variableBehind(variables, value), getOwn(settled, name)];
    if (variable)
      facts.set(name, { variable, ...(otherwise !== undefined && { default: otherwise }) });
  }
  return { facts };
}
