// A plan of an unchanged configuration cannot show a missing ForceNew, nor a wrong default for an
// argument that is set. So both providers also plan each argument changed, and left out.
import { formatType, getOwn, hashValue, type Value } from "@planwright/types";
import { type Planned, type Planner, plannerFor } from "../../probe/planner.ts";
import { type Failure, isFailure } from "../../probe/unconfigured.ts";
import {
  absent,
  configBehind,
  entriesOf,
  entryOf,
  hasChildren,
  holding,
  type Members,
  objectOf,
  objectsIn,
  settle,
  smallestConfig,
} from "../../probe/values.ts";
import { variations } from "../../probe/variations.ts";
import { paired } from "../../schema/change.ts";
import { type TypeSchema, typeOf } from "../../schema/model.ts";
import { diffValues, formatDifference, type IsSensitive } from "./diff.ts";
import { counted, type Report } from "./report.ts";
import { type Providers, sensitivityOf, type Upgraded } from "./upgrades.ts";

/** More objects of one type mostly repeat the same answers. */
const OBJECTS_PER_TYPE = 3;

interface Trial {
  /** Such as "changing prefix". */
  readonly what: string;
  readonly prior: Value;
  readonly config: Value;
}

/** Starts from the `stored` objects, or with none from a sample of every type. */
export async function verifyEdits(
  report: Report,
  providers: Providers,
  stored: readonly Upgraded[],
): Promise<void> {
  let compared = 0;
  let unused = 0;
  for (const [name, oldType] of Object.entries(providers.old.schema.resources)) {
    const newType = getOwn(providers.current.schema.resources, name);
    const objects = stored.filter(({ instance }) => instance.type === name);
    const starts = stored.length > 0 ? varied(objects) : [undefined];
    if (starts.length === 0) unused++;
    if (!newType || starts.length === 0) continue;
    const subject = `resource ${name}`;
    if (!sameShapes(oldType.members, newType.members)) {
      report.note(`${subject}: edits were not planned, because an attribute changed its type.`);
      continue;
    }
    const old = plannerFor(providers.old, name, oldType.members);
    const current = fitted(plannerFor(providers.current, name, newType.members), newType);
    // One cause shows in many trials, and the first says it best.
    const seen = new Set<string>();
    const tried = new Set<string>();
    let skipped = 0;
    for (const start of starts) {
      const isSensitive = sensitivityOf(start?.instance, oldType, newType);
      for await (const trial of trials(old, oldType.members, start?.value ?? null)) {
        if (trial && !isNew(trial, tried)) continue;
        const found = trial && (await compare(trial, old, current, isSensitive));
        if (found) compared++;
        else skipped++;
        for (const [cause, text] of found ?? []) {
          if (!seen.has(cause)) report.difference(subject, `${trial?.what}: ${text}`);
          seen.add(cause);
        }
      }
    }
    if (skipped > 0) {
      report.note(`${subject}: ${counted(skipped, "edit")} could not be planned unconfigured.`);
    }
  }
  if (unused > 0) {
    report.note(
      `Edits were not planned for ${counted(unused, "type")} with no stored object. ` +
        "Run verify without a workspace or state to cover every type.",
    );
  }
  report.compared.push(counted(compared, "planned edit"));
}

/** Leaving out an argument that is not set, for one, is the same trial for each such argument. */
function isNew({ prior, config }: Trial, tried: Set<string>): boolean {
  const key = hashValue({ kind: "tuple", elements: [prior, config] });
  return tried.size < tried.add(key).size;
}

/** Objects that differ in which attributes they have. */
function varied(objects: readonly Upgraded[]): Upgraded[] {
  const shape = (value: Value) => Object.values(entriesOf(value)).map((each) => Number(!each));
  const byShape = new Map(objects.map((each) => [shape(each.value).join(""), each]));
  return [...byShape.values()].slice(0, OBJECTS_PER_TYPE);
}

/** Yields undefined for a trial whose prior state the old provider would not plan. */
async function* trials(
  old: Planner,
  members: Members,
  state: Value,
): AsyncGenerator<Trial | undefined, void, void> {
  const config = state === null ? smallestConfig(members) : configBehind(members, state);
  const all = variations(members, config);
  if (isFailure(await old.plan(null, config))) return yield undefined;
  yield { what: "creating it", prior: null, config };
  if (state !== null) yield { what: "keeping it", prior: state, config };
  for (const { name, set, changed, unset } of all) {
    const created = await old.plan(null, set);
    if (isFailure(created)) {
      yield undefined;
      continue;
    }
    const prior = settle(members, created.planned, state);
    yield { what: `creating it with ${name}`, prior: null, config: set };
    if (changed) yield { what: `changing ${name}`, prior, config: changed };
    if (!unset) continue;
    yield { what: `creating it without ${name}`, prior: null, config: unset };
    yield { what: `removing ${name}`, prior, config: unset };
  }
}

/** Each difference with its cause, or undefined if the answers prove nothing. */
async function compare(
  { what, prior, config }: Trial,
  old: Planner,
  current: Planner,
  isSensitive: IsSensitive,
): Promise<[cause: string, text: string][] | undefined> {
  const [oldRefusal, refusal] = await Promise.all([old.validate(config), current.validate(config)]);
  if ((oldRefusal && oldRefusal.cause !== "refusal") || refusal?.cause === "no client") return;
  if (refusal?.cause === "crash") return [failureOfOne("new", refusal)];
  if (oldRefusal && !refusal) return [failureOfOne("old", oldRefusal)];
  if (refusal && !oldRefusal) return [failureOfOne("new", refusal)];

  const [before, after] = await Promise.all([old.plan(prior, config), current.plan(prior, config)]);
  // The old provider may only miss its client, and neither has to plan what it has refused.
  if (isFailure(before)) return undefined;
  if (isFailure(after)) {
    return refusal || after.cause === "no client" ? undefined : [failureOfOne("new", after)];
  }
  if (before.action !== after.action) return [[what, `old ${before.action}, new ${after.action}`]];
  // A replacement is planned again as a creation.
  if (refusal || before.action === "replace") return [];
  const found = plannedDifferences(before, after, isSensitive);
  // A default can come from a clock.
  const again = found.length > 0 ? await old.plan(prior, config) : before;
  const unsteady = isFailure(again) ? [] : plannedDifferences(before, again, isSensitive);
  return found
    .filter(({ path }) => !unsteady.some((each) => each.path === path))
    .map((each) => [formatDifference(each), formatDifference(each)]);
}

function failureOfOne(side: "old" | "new", { failure, cause }: Failure): [string, string] {
  const text = `only the ${side} provider ${cause === "crash" ? "dies" : "refuses it"}: ${failure}`;
  return [text, text];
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

/** Whether the members that both have can hold the same values. */
function sameShapes(old: Members, current: Members): boolean {
  return Object.entries(old).every(([name, before]) => {
    const after = getOwn(current, name);
    if (!after) return true;
    if (!hasChildren(before) || !hasChildren(after)) {
      return formatType(typeOf(before)) === formatType(typeOf(after));
    }
    return before.nesting === after.nesting && sameShapes(before.members, after.members);
  });
}

/** A planner that takes the old provider's values, which may have more or fewer attributes. */
function fitted(planner: Planner, { members }: TypeSchema): Planner {
  return {
    validate: (config) => planner.validate(fit(members, config)),
    plan: (prior, config) => planner.plan(prior && fit(members, prior), fit(members, config)),
  };
}

function fit(members: Members, object: Value): Value {
  return objectOf(members, (member, name) => {
    const value = entryOf(object, name);
    if (value === null) return absent(member);
    if (!hasChildren(member)) return value;
    const objects = objectsIn(member, value).map((each) => fit(member.members, each));
    return holding(member, objects, value);
  });
}
