// Compares one type on configurations that verify makes up, with neither provider configured.
import { getOwn, unknown, type Value } from "@planwright/types";
import { entriesOf } from "@planwright/types/internal";
import { type Argument, argumentsOf, withSet } from "../../probe/arguments.ts";
import {
  type Planner,
  plannerFor,
  type ValidatingCall,
  validatorFor,
} from "../../probe/planner.ts";
import { type Check, Sampler } from "../../probe/sampler.ts";
import { isFailure } from "../../probe/unconfigured.ts";
import { configBehind, smallestConfig } from "../../probe/values.ts";
import type { Variables } from "../../probe/variables.ts";
import type { TypeSchema } from "../../schema/model.ts";
import { type Planners, verifyEdits } from "./edits.ts";
import { fit, sameShapes } from "./fit.ts";
import { type Examples, hintsFrom } from "./hints.ts";
import type { Report } from "./report.ts";
import type { Ported } from "./scope.ts";
import type { Start, Tally } from "./start.ts";
import { type Providers, sensitivityOf, type Upgraded } from "./upgrades.ts";
import { verifyValidators } from "./validators.ts";

/** Both providers twice over: with an empty environment, and with `variables` set. */
export interface Bench {
  readonly plain: Providers;
  readonly marked: Providers;
  readonly variables: Variables;
  readonly examples: Examples;
}

const VALIDATING: Partial<Record<Ported["concept"], ValidatingCall>> = {
  resources: "validateResourceConfig",
  dataSources: "validateDataResourceConfig",
  ephemeralResources: "validateEphemeralResourceConfig",
};

/** More objects of one type mostly repeat the same answers. */
const OBJECTS_PER_TYPE = 3;

export async function verifyTrials(
  report: Report,
  bench: Bench,
  { concept, name, subject }: Ported,
  stored: readonly Upgraded[],
): Promise<Tally> {
  const tally: Tally = { validations: 0, edits: 0, inPlace: new Set() };
  const rpc = VALIDATING[concept];
  if (!rpc || concept === "functions") return tally;
  const { old, current } = bench.plain;
  const [oldType, newType] = [old, current].map(({ schema }) => getOwn(schema[concept], name)) as [
    TypeSchema,
    TypeSchema,
  ];
  const { members } = oldType;
  if (!sameShapes(members, newType.members)) {
    report.incomparable(subject, "its behaviour", "an attribute changed its type.");
    return tally;
  }
  const fitted = (value: Value) => value && fit(newType.members, value);
  const plannersOf = (providers: Providers): Planners => {
    const { plan } = plannerFor(providers.current, name, newType.members);
    return {
      old: plannerFor(providers.old, name, members).plan,
      current: (prior, config) => plan(fitted(prior), fitted(config)),
    };
  };
  const validateNew = validatorFor(current, rpc, name, newType.members);
  const checks = {
    old: validatorFor(old, rpc, name, members),
    current: (config: Value) => validateNew(fitted(config)),
  };
  const planners = concept === "resources" ? plannersOf(bench.plain) : undefined;

  const all = argumentsOf(members);
  const objects = varied(stored.filter(({ instance }) => planners && instance.type === name));
  const hints = hintsFrom(
    bench.examples,
    objects.map(({ value }) => value),
  );
  const sampler = new Sampler(alsoPlanning(checks.old, planners?.old), all, hints);
  const causes = new Set<string>();
  let [started, refusal] = [false, ""];
  for (const object of [...objects, undefined]) {
    if (!object && started) break;
    const state = object?.value ?? null;
    const config = await sampler.repair(
      object ? configBehind(members, state) : smallestConfig(members),
    );
    if (isFailure(config)) {
      refusal = config.failure;
      continue;
    }
    const start: Start = {
      members,
      config,
      state,
      settings: await settingsFor(all, config, sampler),
      sampler,
      isSensitive: sensitivityOf(object?.instance, oldType, newType),
      found(cause, text) {
        if (causes.size < causes.add(cause).size) report.difference(subject, text);
      },
    };
    if (!started) {
      tally.validations = await verifyValidators(checks, start);
      report.compared(subject, "validators");
    }
    started = true;
    if (!planners) continue;
    const gaps = await verifyEdits(
      start,
      planners,
      plannersOf(bench.marked),
      bench.variables,
      tally,
    );
    for (const [aspect, reason] of gaps) report.incomparable(subject, aspect, reason);
    if (!gaps.has("plans")) report.compared(subject, "plans");
  }
  if (!started) {
    const remedy = "Give valid values with --examples or --state.";
    report.incomparable(
      subject,
      "its behaviour",
      `the old provider refused every sample. ${remedy}\n${refusal}`,
    );
  }
  return tally;
}

/** A plan can refuse what validation lets by. If it needs a client, the comparison of plans says so. */
function alsoPlanning(validate: Check, plan: Planner["plan"] | undefined): Check {
  let plannable = true;
  return async (config) => {
    const refusal = await validate(config);
    const planned = !refusal && plannable && (await plan?.(null, config));
    if (!isFailure(planned)) return refusal;
    plannable = planned.cause === "refusal" && !/configure|client/i.test(planned.failure);
    return plannable ? planned : undefined;
  };
}

async function settingsFor(all: readonly Argument[], config: Value, sampler: Sampler) {
  const settings = new Map<Argument, Value | undefined>();
  const byName = new Map<string, Value | undefined>([["", config]]);
  for (const argument of all) {
    const around = byName.get(argument.name.replace(/\.?[^.]*$/, "")) ?? config;
    let set = await sampler.repair(withSet(around, argument), argument);
    if (isFailure(set) && argument.member.kind === "attribute") {
      set = await sampler.repair(argument.withValue(around, unknown()), argument);
    }
    settings.set(argument, isFailure(set) ? undefined : set);
    byName.set(argument.name, settings.get(argument));
  }
  return settings;
}

/** Objects that differ in which attributes they have. */
function varied(objects: readonly Upgraded[]): Upgraded[] {
  const shape = (value: Value) => Object.values(entriesOf(value)).map((each) => Number(!each));
  const byShape = new Map(objects.map((each) => [shape(each.value).join(""), each]));
  return [...byShape.values()].slice(0, OBJECTS_PER_TYPE);
}
