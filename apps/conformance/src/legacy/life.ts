import { encodeFlatmap } from "@planwright/legacy";
import {
  equals,
  isValueError,
  type Json,
  stringifyJson,
  type Type,
  unknownsToNull,
  type Value,
  valueToJson,
} from "@planwright/types";
import { replacedPaths } from "./compare.ts";
import { propose } from "./core.ts";
import type { Random } from "./random.ts";
import { randomConfig, randomScript, withUnknowns } from "./random-values.ts";
import type { Reply, Request } from "./sides.ts";
import { typeOf } from "./sides.ts";
import type { ResourceSpec } from "./spec.ts";
import { entriesOf, objectOf } from "./values.ts";

const EDITS = 3;

/** A sequence of calls. Each `yield` gives Go's reply, so that one difference never causes the next. */
export type Life = Generator<Request, void, Reply>;

/** Creates a resource, edits and refreshes it a few times, and deletes it, as Terraform would. Then come its other calls. */
export function* lifeOf(random: Random, resource: ResourceSpec, index: number): Life {
  const { fields } = resource;
  const common = { index, resource };
  let prior: Value = null;
  let stored: Uint8Array | undefined;
  let written: Value | undefined;
  let valid: Value = null;
  for (let edit = 0; edit <= EDITS; edit++) {
    // Now and then nothing is edited, which must plan the same on both sides too.
    if (written === undefined || random.chance(0.8))
      written = randomConfig(random, fields, written);
    const timeouts = random.chance(0.3)
      ? objectOf({ create: random.pick([null, "1m30s"]), default: "1h" })
      : null;
    const complete = (value: Value) =>
      objectOf({ ...entriesOf(value), id: null, ...(resource.timeouts && { timeouts }) });
    const config = complete(written);
    const early = random.chance(0.3) ? [complete(withUnknowns(random, fields, written))] : [];
    const script = randomScript(random, fields, "plan");
    const planning = (given: Value, before: Value): Request => ({
      ...common,
      call: "plan",
      script,
      prior: before,
      config: given,
      proposed: propose(fields, before, given),
      private: stored,
    });

    for (const given of early) yield { ...common, call: "validate", script, config: given };
    if ((yield { ...common, call: "validate", script, config }).errors.length > 0) continue;
    valid = config;
    for (const given of early) yield planning(given, prior);
    let plan = yield planning(config, prior);
    if (replacedPaths(prior, plan).length > 0) {
      prior = null;
      plan = yield planning(config, null);
    }
    if (plan.errors.length > 0) return;

    if (!equals(plan.state, prior)) {
      const applied: Reply = yield {
        ...common,
        call: "apply",
        script: randomScript(random, fields, "apply"),
        prior,
        config,
        planned: plan.state,
        private: plan.private,
      };
      [prior, stored] = [unknownsToNull(applied.state), applied.private];
    }
    if (prior === null) return;
    prior = (yield {
      ...common,
      call: "read",
      script: randomScript(random, fields, "read"),
      prior,
      private: stored,
    }).state;
  }
  if (prior === null) return;
  const script = randomScript(random, fields, "apply");
  yield { ...common, call: "apply", script, prior, config: null, planned: null, private: stored };

  const reading = () => ({ ...common, script: randomScript(random, fields, "read") });
  const imported = yield { ...reading(), call: "import" };
  yield { ...reading(), call: "read", prior: imported.state, private: imported.private };
  yield { ...reading(), call: "data source", config: valid };
  for (const form of storedForms(random, prior, typeOf(common))) {
    for (const version of [0, 1])
      yield { ...reading(), call: "upgrade", prior, stored: { version, ...form } };
  }
}

/** A state as JSON that lacks one field and has a removed one, and as flatmap if that can hold it. */
function storedForms(random: Random, state: Value, type: Type) {
  const json = valueToJson(state, type) as Record<string, Json>;
  const dropped = random.pick(Object.keys(json).filter((name) => name !== "id"));
  const asJson = { json: stringifyJson({ ...json, [dropped]: undefined, removed: ["old"] }) };
  try {
    return [asJson, { flatmap: { ...encodeFlatmap(state, type), removed: "old" } }];
  } catch (error) {
    if (!isValueError(error)) throw error;
    return [asJson];
  }
}
