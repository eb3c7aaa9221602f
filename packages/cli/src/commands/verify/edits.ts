// A plan of an unchanged configuration cannot show a missing ForceNew, nor a wrong default for an
// argument that is set. So both providers also plan each argument changed, and left out.
import { hashValue, isUnknown, type Value } from "@planwright/types";
import { withUnset } from "../../probe/arguments.ts";
import type { Planned, Planner } from "../../probe/planner.ts";
import { findPriors } from "../../probe/priors.ts";
import { type Failure, isFailure } from "../../probe/unconfigured.ts";
import { type Variables, variableBehind } from "../../probe/variables.ts";
import { paired } from "../../schema/change.ts";
import { diffValues, formatDifference, type IsSensitive } from "./diff.ts";
import { editsOf } from "./edits-of.ts";
import type { Start, Tally } from "./start.ts";

export interface Planners {
  readonly old: Planner["plan"];
  readonly current: Planner["plan"];
}

interface Trial {
  /** Such as "changing prefix". */
  readonly what: string;
  readonly prior: Value;
  readonly config: Value;
}

const LONGEST_REASON = 300;

/** Gives what could not be compared, with the reason for each. */
export async function verifyEdits(
  start: Start,
  planners: Planners,
  marked: Planners,
  variables: Variables,
  tally: Tally,
): Promise<Map<string, string>> {
  const { members, config, state, settings } = start;
  const gaps = new Map<string, string>();
  const tried = new Map<string, Planned | Failure>();
  // Leaving out an argument that is not set, for one, is the same trial for each such argument.
  const attempt = async (aspect: string, trial: Trial, using = planners) => {
    const key = hashValue({
      kind: "tuple",
      elements: [trial.prior, trial.config, using === marked],
    });
    const known = tried.get(key);
    if (known) return known;
    const { before, gap, found } = await compare(trial, using, start.isSensitive);
    tried.set(key, before);
    if (gap === undefined) tally.edits++;
    else if (using === planners) gaps.set(aspect, gap);
    for (const [cause, text] of found)
      start.found(cause, `${trial.what}: ${named(text, variables)}`);
    return before;
  };

  const first = await attempt("plans", { what: "creating it", prior: null, config });
  if (gaps.size > 0) return gaps;
  const { priorFrom, isSteady } = isFailure(first)
    ? { priorFrom: undefined, isSteady: false }
    : await findPriors(planners.old, members, config, first.planned, state);
  if (!priorFrom || !isSteady) {
    const reason =
      "the old provider refuses or replaces every made-up object. Give it one with --state.";
    return gaps.set("plans", reason);
  }
  if (state !== null)
    await attempt("plans of a stored object", { what: "keeping it", prior: state, config });
  for (const [argument, set] of settings) {
    const { name, member } = argument;
    const aspect = `plans for ${name}`;
    if (set === undefined) {
      gaps.set(aspect, "the old provider refused every sample of it.");
      continue;
    }
    const created = await attempt(aspect, {
      what: `creating it with ${name}`,
      prior: null,
      config: set,
    });
    if (isFailure(created)) continue;
    const prior = priorFrom(created.planned);
    const actions = [];
    const changed = isUnknown(argument.valueIn(set))
      ? undefined
      : await start.sampler.changed(set, argument);
    for (const [what, edited] of await editsOf(argument, set, changed, start)) {
      const planned = await attempt(aspect, { what, prior, config: edited });
      if (!isFailure(planned)) actions.push(planned.action);
    }
    // Often a number or a collection can grow in place, and not shrink.
    if (changed !== undefined && typeof argument.valueIn(set) !== "string") {
      const grown = await attempt(aspect, {
        what: `creating it with ${name}`,
        prior: null,
        config: changed,
      });
      const back = { what: `changing ${name} back`, config: set };
      if (!isFailure(grown)) await attempt(aspect, { ...back, prior: priorFrom(grown.planned) });
    }
    if (actions.includes("update")) tally.inPlace.add(name);
    const isAmbiguous = actions.includes("replace") && !isUnknown(argument.valueIn(set));
    const unchanged =
      isAmbiguous && (await attempt(aspect, { what: `keeping ${name}`, prior, config: set }));
    if (unchanged && !isFailure(unchanged) && unchanged.action === "replace") {
      gaps.set(aspect, "the old provider replaces the sample even when nothing changes.");
    }
    if (member.required) continue;
    const unset = { prior: null, config: withUnset(set, argument) };
    await attempt(aspect, { what: "creating it", ...unset });
    await attempt(aspect, { what: "creating it with variables set", ...unset }, marked);
  }
  return gaps;
}

/** Each difference with its cause, or the reason why the answers prove nothing. */
async function compare(
  { what, prior, config }: Trial,
  { old, current }: Planners,
  isSensitive: IsSensitive,
) {
  const [before, after] = await Promise.all([old(prior, config), current(prior, config)]);
  const result = (found: [cause: string, text: string][], gap?: string) => ({ before, found, gap });
  const lone = (side: "old" | "new", failure: Failure) =>
    result([[failure.failure, failureOfOne(side, failure)]]);
  if (isFailure(before) && before.cause !== "refusal") {
    return result([], `the old provider cannot plan unconfigured: ${before.failure}`);
  }
  if (isFailure(after) && after.cause === "no client") {
    return result([], "the new provider cannot plan unconfigured.");
  }
  if (isFailure(after) && (!isFailure(before) || after.cause === "crash"))
    return lone("new", after);
  if (isFailure(before) || isFailure(after)) {
    if (!isFailure(after)) return lone("old", before as Failure);
    const missesClient = /configure|client/i.test(after.failure + (before as Failure).failure);
    return result([], missesClient ? "neither provider can plan unconfigured." : undefined);
  }
  if (before.action !== after.action) {
    return result([[what.replace(/ back$/, ""), `old ${before.action}, new ${after.action}`]]);
  }
  // A replacement is planned again as a creation.
  if (before.action === "replace") return result([]);
  const found = plannedDifferences(before, after, isSensitive);
  // A default can come from a clock.
  const again = found.length > 0 ? await old(prior, config) : before;
  const unsteady = isFailure(again) ? [] : plannedDifferences(before, again, isSensitive);
  const steady = found.filter(({ path }) => !unsteady.some((each) => each.path === path));
  return result(steady.map((each) => [each.path, formatDifference(each)]));
}

export function failureOfOne(side: "old" | "new", { failure, cause }: Failure): string {
  const verb = cause === "crash" ? "dies" : "refuses it";
  // A longer reason quotes a long value. Cutting it could leave part of a secret that is hidden whole.
  const reason = failure.replace(new RegExp(`a{${LONGEST_REASON},}`, "g"), "a…");
  return `only the ${side} provider ${verb}: ${reason}`;
}

/** Shows a variable's value as its name. */
function named(text: string, variables: Variables): string {
  return text.replace(/"?\b(\d{6})\b"?/g, (whole, digits) => {
    const variable = variableBehind(variables, digits);
    return variable ? `$${variable}` : whole;
  });
}

/** Attributes that only one side has are left to the comparison of schemas. */
function plannedDifferences(old: Planned, current: Planned, isSensitive: IsSensitive) {
  const values = diffValues(old.planned, current.planned, isSensitive).filter(
    (each) => each.path.endsWith("]") || (each.old !== "absent" && each.new !== "absent"),
  );
  // Only the legacy SDK shows its timeouts, and a creation shows them all.
  if (old.action !== "create" || !old.legacy || !current.legacy) return values;
  const inWords = (seconds?: number) => (seconds === undefined ? "none" : `${seconds}s`);
  const timeouts = paired(old.timeouts, current.timeouts)
    .filter(([, a, b]) => a !== b)
    .map(([name, a, b]) => ({ path: `${name} timeout`, old: inWords(a), new: inWords(b) }));
  return [...values, ...timeouts];
}
