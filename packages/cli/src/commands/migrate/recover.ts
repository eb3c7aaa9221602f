// The protocol carries no default, ForceNew or whole-number type, but plans give them away.
import { encodeMsgpack, equals, isWhollyKnown, type Value } from "@planwright/types";
import { decodeReply, type Planned, type Planner, plannerFor } from "../../probe/planner.ts";
import { isFailure, type Unconfigured } from "../../probe/unconfigured.ts";
import {
  entryOf,
  type Members,
  partsOf,
  settle,
  smallestConfig,
  wireType,
} from "../../probe/values.ts";
import { type Variation, variations } from "../../probe/variations.ts";

/** What plans showed of one member. A fact that is missing could not be told. */
export interface Facts {
  default?: Value;
  /** What a provider's argument is when left out, while no environment variable is set. */
  settlesOn?: Value;
  /** It gets a value when left out, but not the same one each time. */
  varyingDefault?: boolean;
  forceNew?: boolean;
  integer?: boolean;
  /** A block that the provider fills in when it is left out. */
  computed?: boolean;
  /** A computed value that an update leaves as it is. */
  kept?: boolean;
  /** The plan holds something other than what was configured. */
  rewritten?: boolean;
  /** A change planned nothing. */
  suppressed?: boolean;
}

export interface Recovered {
  /** By dotted name. */
  readonly facts: Map<string, Facts>;
  /** Why nothing could be planned. */
  readonly failure?: string;
  readonly legacy?: boolean;
  /** In seconds, by operation. */
  readonly timeouts?: Readonly<Record<string, number>>;
}

export const NOTHING: Recovered = { facts: new Map() };

const FRACTION = 1.5;

export async function recoverResource(
  provider: Unconfigured,
  name: string,
  members: Members,
): Promise<Recovered> {
  const planner = plannerFor(provider, name, members);
  const config = smallestConfig(members);
  const created = await planner.plan(null, config);
  if (isFailure(created)) return { ...NOTHING, failure: created.failure };

  const facts = new Map<string, Facts>();
  const updates: [prior: Value, planned: Value][] = [];
  for (const variation of variations(members, config)) {
    const withIt = await plan(planner, null, variation.set);
    const found: Facts = {
      ...(await whenLeftOut(planner, variation)),
      ...(withIt && (await whenFractional(planner, variation))),
    };
    facts.set(variation.name, found);
    if (!withIt) continue;
    const { member, set, changed, unset, valueIn } = variation;
    found.rewritten =
      member.kind === "attribute" &&
      !member.writeOnly &&
      !equals(valueIn(withIt.planned), valueIn(set));

    // If a made-up state is replaced as it stands, a replacement says nothing of this argument.
    const prior = settle(members, withIt.planned, null);
    const unchanged = await plan(planner, prior, set);
    const edit = changed ?? unset;
    const edited = edit && unchanged?.action !== "replace" && (await plan(planner, prior, edit));
    if (!edited) continue;
    // The legacy SDK answers a replacement with the plan for a new object.
    const showsKept = edited.action === "update" || (edited.action === "replace" && !edited.legacy);
    if (showsKept) updates.push([prior, edited.planned]);
    const ignored = !member.writeOnly && equals(valueIn(edited.planned), valueIn(prior));
    if (ignored) found.suppressed = changed !== undefined;
    else found.forceNew = edited.action === "replace";
  }

  for (const [key, { computed }] of Object.entries(members)) {
    if (!computed || updates.length === 0) continue;
    const kept = updates.some(([prior, next]) => equals(entryOf(prior, key), entryOf(next, key)));
    facts.set(key, { ...facts.get(key), kept });
  }
  return { facts, legacy: created.legacy, timeouts: created.timeouts };
}

/**
 * Protocol 5 answers a validation with the provider block and its defaults. Those mostly come from
 * the environment, so none is taken for a constant.
 */
export async function recoverProvider(provider: Unconfigured): Promise<Recovered> {
  const { members } = provider.schema.provider;
  const type = wireType(members);
  const config = { msgpack: encodeMsgpack(smallestConfig(members), type) };
  const reply = await provider.ask((it, context) => it.validateProviderConfig({ config }, context));
  const prepared = isFailure(reply) ? null : decodeReply(reply.preparedConfig, type);
  const defaults = Object.entries(members).flatMap(([name, { optional }]) => {
    const value = entryOf(prepared, name);
    return optional && value !== null && typeof value !== "object"
      ? [[name, { settlesOn: value }] as const]
      : [];
  });
  return { facts: new Map(defaults) };
}

async function plan(planner: Planner, prior: Value, config: Value): Promise<Planned | undefined> {
  const result = await planner.plan(prior, config);
  return isFailure(result) ? undefined : result;
}

async function whenLeftOut(planner: Planner, { inSet, member, unset, valueIn }: Variation) {
  const first = unset && (await plan(planner, null, unset));
  if (!unset || !first) return {};
  const value = valueIn(first.planned);
  if (member.kind === "block") return { computed: !isWhollyKnown(value) };
  if (value === null || !isWhollyKnown(value)) return {};
  // The legacy SDK has no defaults for collections, and plans "" for any unset string in a set.
  const isFiller =
    typeof value === "object"
      ? value.kind !== "decimal" && partsOf(value).length === 0
      : inSet && value === "";
  if (first.legacy && isFiller) return {};
  const second = await plan(planner, null, unset);
  const steady = second && equals(value, valueIn(second.planned));
  return steady ? { default: value } : { varyingDefault: true };
}

/** A whole-number argument refuses a fraction, or drops it. */
async function whenFractional(planner: Planner, variation: Variation): Promise<Facts> {
  const { member, set, withValue, valueIn } = variation;
  if (member.kind !== "attribute" || member.type.kind !== "number" || member.writeOnly) return {};
  const config = withValue(FRACTION);
  const planned = await plan(planner, null, config);
  if (!planned || valueIn(planned.planned) !== FRACTION) return { integer: true };
  const refusal = await planner.validate(config);
  if (!refusal) return { integer: false };
  const saysSo = /whole number|integer/i.test(refusal.failure);
  return saysSo || !(await planner.validate(set)) ? { integer: true } : {};
}
