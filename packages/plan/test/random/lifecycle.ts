import assert from "node:assert/strict";
import { validateConfig } from "@planwright/schema";
import { fill, fromPlain, toPlain } from "@planwright/schema/internal";
import { equals, formatPath, isWhollyKnown, type Value } from "@planwright/types";
import { checkResult, planChange } from "../../src/index.ts";
import { reconcile, withIssuedValues } from "../../src/internal.ts";
import { actionOf } from "../terraform.ts";
import { reply } from "./api.ts";
import { withSetsShuffled } from "./configs.ts";
import { describeSchema, describeValue } from "./describe.ts";
import { Dice } from "./dice.ts";
import { randomScenario } from "./scenario.ts";

/** Plays Terraform's part through one scenario, and gives the actions that were planned. */
export async function playScenario(seed: number, depth: number): Promise<string[]> {
  const { schema, root, modifyPlan, updatable, steps } = randomScenario(seed, { depth, edits: 3 });
  const dice = new Dice(seed);
  let story: string[] = [];
  const tell = (label: string, value: Value) => story.push(`${label}: ${describeValue(value)}`);
  const shuffled = (value: Value) => withSetsShuffled(root, value, dice);
  const ask = (sent: Value) => fromPlain(root, reply(root, toPlain(root, sent, "state"), dice));
  const assertFits = (plan: Value, result: Value, message: string) =>
    assert.deepEqual(checkResult({ schema, plan, result }), [], message);

  async function plan(label: string, config: Value, prior: Value) {
    const options = { schema, modifyPlan, updatable };
    const outcome = await planChange({ ...options, config, prior });
    tell(label, outcome.planned);
    assert.deepEqual(outcome.diagnostics, [], "each plan is valid");
    const other = await planChange({
      ...options,
      config: shuffled(config),
      prior: shuffled(prior),
    });
    const paths = [outcome, other].map((each) => each.requiresReplace.map(formatPath).join());
    story.push(`  replaces: ${paths[0]}`);
    assert.ok(
      equals(outcome.planned, other.planned) && paths[0] === paths[1],
      "the order of a set never matters",
    );
    return { planned: outcome.planned, action: actionOf(outcome, prior) };
  }

  async function apply(first: Value, config: Value, prior: Value): Promise<Value> {
    const { planned, action } = await plan("second plan", config, prior);
    assert.notEqual(action, "replace", "an update never becomes a replacement");
    assertFits(first, planned, "the second plan fits the first");
    if (action === "no-op") return prior;
    if (action === "update" && !updatable) {
      assert.ok(isWhollyKnown(planned), "a plan that no handler will apply is known");
      return planned;
    }
    const answer = ask(planned);
    tell("answer", answer);
    const sources = {
      filled: fill(root, config),
      given: [answer, planned],
      prior: prior ?? undefined,
    };
    const result = withIssuedValues(root, reconcile(root, answer, planned), sources);
    tell("result", result);
    assert.ok(isWhollyKnown(result), "the result is known");
    assertFits(planned, result, "the result fits the plan");
    return shuffled(result);
  }

  const actions: string[] = [];
  let state: Value = null;
  try {
    for (const { early, config } of steps) {
      story = [];
      tell("prior", state);
      tell("early", early);
      tell("config", config);
      for (const each of [early, config]) {
        assert.deepEqual(
          await validateConfig({ schema, config: each }),
          [],
          "the configuration is valid",
        );
      }
      let first = await plan("first plan", early, state);
      actions.push(first.action);
      if (first.action === "replace") {
        state = null;
        first = await plan("plan of the replacement", early, null);
      }
      if (first.action !== "no-op") state = await apply(first.planned, config, state);

      assert.equal(
        (await plan("next plan", config, state)).action,
        "no-op",
        "the next plan is empty",
      );
      const answer = ask(state);
      tell("read", answer);
      const refreshed = reconcile(root, answer, state);
      tell("refreshed", refreshed);
      assert.ok(equals(refreshed, state), "a refresh finds no drift");
    }
  } catch (cause) {
    const resource = JSON.stringify({ seed, depth, updatable, ...modifyPlan });
    const lines = [cause.message.split("\n")[0], resource, describeSchema(root), ...story];
    throw new Error(lines.join("\n"), { cause });
  }
  return actions;
}
