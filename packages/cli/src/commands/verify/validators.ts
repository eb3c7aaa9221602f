// A refusal names the bounds or the choices, so each side's errors say what to try on the other.
import { createHash } from "node:crypto";
import { dynamicToJson, hashValue, stringifyJson, type Value } from "@planwright/types";
import { type Argument, isSet, withUnset } from "../../probe/arguments.ts";
import { candidates, distinct, extremes } from "../../probe/candidates.ts";
import type { Check } from "../../probe/sampler.ts";
import type { Failure } from "../../probe/unconfigured.ts";
import { failureOfOne } from "./edits.ts";
import type { Start } from "./start.ts";

export interface Checks {
  readonly old: Check;
  readonly current: Check;
}

/** What the old provider and the new one said against a configuration. */
type Verdicts = readonly [Failure | undefined, Failure | undefined];

/** Has both validate a configuration. `topic` groups the trials that show one mistake. */
type Attempt = (topic: string, what: string, config: Value) => Promise<Verdicts>;

const LONGEST_SHOWN = 60;
const MOST_PAIRED = 40;

/** Gives the number of configurations that both have validated. */
export async function verifyValidators(checks: Checks, start: Start): Promise<number> {
  const tried = new Map<string, Verdicts>();
  const attempt: Attempt = async (topic, what, config) => {
    const key = createHash("sha256").update(hashValue(config)).digest("base64");
    const known = tried.get(key);
    if (known) return known;
    const verdicts = await Promise.all([checks.old(config), checks.current(config)]);
    tried.set(key, verdicts);
    const [before, after] = verdicts;
    // What kills the old provider need not be accepted or refused.
    if (before && before.cause !== "refusal") return verdicts;
    const lone = after && (!before || after.cause === "crash") ? after : after ? undefined : before;
    const side = lone === after ? "new" : "old";
    if (lone) start.found(`${topic} ${side}`, `${what}: ${failureOfOne(side, lone)}`);
    return verdicts;
  };

  // If the new provider refuses the start, it refuses every variation for the same reason.
  if ((await attempt("start", "creating it", start.config))[1]) return tried.size;
  for (const [argument, config] of start.settings) {
    if (config === undefined) continue;
    const { name, member } = argument;
    if ((await attempt(name, `setting ${name}`, config))[1]) continue;
    if (!member.required) await attempt(name, `leaving out ${name}`, withUnset(config, argument));
    await tryValues(attempt, argument, config);
  }
  await tryTogether(attempt, start);
  return tried.size;
}

async function tryValues(attempt: Attempt, argument: Argument, config: Value): Promise<void> {
  const { name, member, withValue, valueIn } = argument;
  if (member.kind !== "attribute") return;
  const set = (value: Value, what = shown(value)) =>
    attempt(name, `setting ${name} ${what}`, withValue(config, value));
  const reasons = new Set<string>();
  const limits = extremes(member.type);
  for (const value of limits) {
    for (const refusal of await set(value))
      if (refusal) reasons.add(refusal.failure.slice(0, 20_000));
  }
  if (reasons.size === 0) return;
  const text = [...reasons, member.description].join("\n");
  for (const value of distinct(candidates(member.type, text))) await set(value);
  const valid = valueIn(config);
  if (typeof valid === "string" && !member.sensitive) {
    for (const other of [valid.toUpperCase(), valid.toLowerCase()]) {
      await attempt(name, `setting ${name} in another letter case`, withValue(config, other));
    }
  }
  if (typeof valid !== "number" || !Number.isInteger(valid)) return;
  // Bisection finds a bound that no message gives.
  for (const limit of limits.filter((each) => Number.isInteger(each)) as number[]) {
    let [accepted, refused] = [valid, limit];
    if (!(await set(refused))[0]) continue;
    while (Math.abs(accepted - refused) > 1) {
      const middle = Math.trunc((accepted + refused) / 2);
      if ((await set(middle))[0]) refused = middle;
      else accepted = middle;
    }
  }
}

/** Sets every argument at once, and then each pair of those that either side complains of. */
async function tryTogether(attempt: Attempt, { config, settings, sampler }: Start): Promise<void> {
  const add = (whole: Value, argument: Argument) =>
    argument.withValue(whole, argument.valueIn(settings.get(argument) ?? null));
  const usable = [...settings].flatMap(([argument, set]) => (set === undefined ? [] : argument));
  const verdicts = await attempt("all", "setting every argument", usable.reduce(add, config));
  const named = verdicts.flatMap((each) => each?.problems ?? []).flatMap((it) => sampler.named(it));
  const suspects = usable.filter((each) => named.includes(each)).slice(0, MOST_PAIRED);
  for (const [index, one] of suspects.entries()) {
    for (const other of suspects.slice(index + 1)) {
      const pair = `${one.name} and ${other.name}`;
      await attempt(pair, `setting ${pair}`, add(settings.get(one) ?? config, other));
    }
  }
  // An argument that needs another was given it, so it is tried alone too.
  for (const each of usable.filter((it) => !isSet(it, config))) {
    await attempt(each.name, `setting ${each.name} alone`, add(config, each));
  }
}

function shown(value: Value): string {
  const text = stringifyJson(dynamicToJson(value));
  return text.length > LONGEST_SHOWN ? `to a value of ${text.length - 2} characters` : `to ${text}`;
}
