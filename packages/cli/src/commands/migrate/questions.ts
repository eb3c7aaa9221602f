// What the old provider is asked about a group of arguments at one depth.
import { equals, isWhollyKnown, type Value } from "@planwright/types";
import { contentsOf } from "@planwright/types/internal";
import { type Argument, otherValue, withSet, withUnset } from "../../probe/arguments.ts";
import type { Planned, Planner } from "../../probe/planner.ts";
import type { PriorFrom } from "../../probe/priors.ts";
import { isFailure } from "../../probe/unconfigured.ts";
import { type Variables, variableBehind } from "../../probe/variables.ts";
import type { Facts } from "./facts.ts";

/** One resource type that is being probed. */
export interface Inquiry {
  readonly planner: Planner;
  /** Plans with `variables` set. */
  readonly marked: Planner;
  readonly variables: Variables;

  /** The smallest configuration. */
  readonly base: Value;
  readonly legacy: boolean;
  readonly priorFrom: PriorFrom;
  /** Gains each update that shows which computed values are kept. */
  readonly updates: [prior: Value, planned: Value][];
  factsOf(argument: Argument): Facts;
}

export interface Question {
  suits(argument: Argument, inquiry: Inquiry): boolean;
  /** Adds to the facts, and gives the arguments that need a smaller group. */
  ask(group: readonly Argument[], inquiry: Inquiry): Promise<readonly Argument[]>;
}

const FRACTION = 1.5;

async function plan(planner: Planner, prior: Value, config: Value): Promise<Planned | undefined> {
  const result = await planner.plan(prior, config);
  return isFailure(result) ? undefined : result;
}

function hasKind({ member }: Argument, kind: string): boolean {
  return member.kind === "attribute" && member.type.kind === kind && !member.writeOnly;
}

/** Defaults, and blocks that are computed. */
export const whenLeftOut: Question = {
  suits: ({ member }) => !member.required,
  async ask(group, { planner, marked, variables, base, legacy, factsOf }) {
    const config = group.reduce(withUnset, base);
    const first = await plan(planner, null, config);
    if (!first) return group;
    const second = await plan(marked, null, config);
    // A variable's value suits no bool, so a failure casts doubt on those alone.
    const again = second ?? (await plan(planner, null, config));
    for (const argument of group) {
      const facts = factsOf(argument);
      const [value, other] = [
        argument.valueIn(first.planned),
        argument.valueIn(again?.planned ?? null),
      ];
      if (argument.member.kind === "block") {
        facts.computed = !isWhollyKnown(value);
        continue;
      }
      // The legacy SDK has no defaults for collections, and plans "" for any unset string in a set.
      const isFiller =
        typeof value === "object"
          ? value?.kind !== "decimal" && contentsOf(value).length === 0
          : argument.inSet && value === "";
      const hasDefault = value !== null && isWhollyKnown(value) && !(legacy && isFiller);
      const variable = equals(value, other) ? undefined : variableBehind(variables, other);
      const steady = equals(value, other) && (second || typeof value !== "boolean");
      if (variable) facts.variable = variable;
      if (hasDefault && (steady || variable)) facts.default = value;
      else if (hasDefault) facts.varyingDefault = true;
    }
    return [];
  },
};

/** A whole-number argument refuses a fraction, or drops it. */
export const whenFractional: Question = {
  suits: (argument) => hasKind(argument, "number"),
  async ask(group, { planner, base, factsOf }) {
    const config = group.reduce((all, each) => each.withValue(all, FRACTION), base);
    // Validation comes first, because the legacy SDK dies of planning such a fraction.
    const refusal = await planner.validate(config);
    const saying =
      refusal?.problems?.filter(({ text }) => /whole number|integer/i.test(text)) ?? [];
    if (saying.length > 0) {
      const named = new Set(saying.map(({ at }) => at));
      const whole = group.filter(({ name }) => group.length === 1 || named.has(name));
      for (const each of whole) factsOf(each).integer = true;
      return group.filter(({ name }) => !named.has(name));
    }
    const planned = await plan(planner, null, config);
    if (!planned && group.length > 1) return group;
    const plannable = planned ?? (await plan(planner, null, group.reduce(withSet, base)));
    for (const each of plannable ? group : []) {
      factsOf(each).integer = !planned || each.valueIn(planned.planned) !== FRACTION;
    }
    return [];
  },
};

/** ForceNew, and values that are rewritten or whose change is suppressed. */
export const whenChanged: Question = {
  suits: () => true,
  async ask(group, inquiry) {
    const { planner, priorFrom, base, legacy, updates, factsOf } = inquiry;
    const set = group.reduce(withSet, base);
    const created = await plan(planner, null, set);
    if (!created) return group;
    for (const each of group) {
      const { member, valueIn } = each;
      factsOf(each).rewritten =
        member.kind === "attribute" &&
        !member.writeOnly &&
        !equals(valueIn(created.planned), valueIn(set));
    }

    const editable = group.filter(
      (each) => !each.member.required || otherValue(each, set) !== undefined,
    );
    if (editable.length === 0) return [];
    const prior = priorFrom(created.planned);
    const edit = (config: Value, each: Argument) => {
      const other = otherValue(each, set);
      return other === undefined ? withUnset(config, each) : each.withValue(config, other);
    };
    const edited = await plan(planner, prior, editable.reduce(edit, set));
    if (!edited) return editable;
    const replaces = edited.action === "replace";
    // If a made-up state is replaced as it stands, a replacement says nothing of these arguments.
    if (replaces && (await plan(planner, prior, set))?.action === "replace") return editable;
    // The legacy SDK answers a replacement with the plan for a new object.
    if (edited.action === "update" || (replaces && !legacy)) updates.push([prior, edited.planned]);

    const isNamed = ({ name }: Argument) =>
      edited.replacing.some((it) => `${it}.`.startsWith(`${name}.`));
    const answered = new Set(replaces && group.length > 1 ? editable.filter(isNamed) : editable);
    for (const each of answered) {
      // Plan logic can replace for one top-level argument only while another is set.
      if (replaces && group.length > 1 && each.depth === 0) {
        await whenChanged.ask([each], inquiry);
        continue;
      }
      const ignored =
        !each.member.writeOnly && equals(each.valueIn(edited.planned), each.valueIn(prior));
      if (ignored) factsOf(each).suppressed = otherValue(each, set) !== undefined;
      else factsOf(each).forceNew = replaces;
    }
    return editable.filter((each) => !answered.has(each));
  },
};

/** The legacy SDK plans a default of "" only in place of an earlier value. */
export const whenRemoved: Question = {
  suits(argument, { legacy, factsOf }) {
    const { member, inSet } = argument;
    const facts = factsOf(argument);
    const isOpen = facts.default === undefined && !facts.varyingDefault && facts.forceNew === false;
    return (
      legacy &&
      isOpen &&
      hasKind(argument, "string") &&
      !member.required &&
      !member.computed &&
      !inSet
    );
  },
  async ask(group, { planner, priorFrom, base, factsOf }) {
    const set = group.reduce(withSet, base);
    const created = await plan(planner, null, set);
    const unset = group.reduce(withUnset, set);
    const removed = created && (await plan(planner, priorFrom(created.planned), unset));
    if (removed?.action !== "update") return group;
    for (const each of group) if (each.valueIn(removed.planned) === "") factsOf(each).default = "";
    return [];
  },
};
