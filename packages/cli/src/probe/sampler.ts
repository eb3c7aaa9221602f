import { equals, type Value } from "@planwright/types";
import { type Argument, isSet, otherValue, withSet, withUnset } from "./arguments.ts";
import { candidates, distinct } from "./candidates.ts";
import { type Failure, isFailure, type Problem } from "./unconfigured.ts";
import { hasChildren, holding, objectsIn } from "./values.ts";

/** Values that are known to have been written for an argument, in examples or a state. */
export type Hints = (argument: Argument) => readonly Value[];

/** Why a provider refuses a configuration, if it does. */
export type Check = (config: Value) => Promise<Failure | undefined>;

/** How many configurations one search may try. */
const BUDGET = 400;

/**
 * Finds configurations that a provider accepts, by local search: it edits an argument that an error
 * names, and keeps the edit if that error goes away.
 */
export class Sampler {
  readonly #check: Check;
  readonly #byName: ReadonlyMap<string, Argument>;
  readonly #hints: Hints;
  /** The values that have ended an error, to try first the next time. */
  readonly #learnt = new Map<Argument, Value>();

  constructor(check: Check, all: readonly Argument[], hints: Hints) {
    this.#check = check;
    this.#byName = new Map(all.map((each) => [each.name, each]));
    this.#hints = hints;
  }

  async accepts(config: Value): Promise<boolean> {
    return (await this.#check(config)) === undefined;
  }

  /** A valid configuration near `start`, in which `kept` stays set. */
  async repair(start: Value, kept?: Argument): Promise<Value | Failure> {
    let [config, refusal, budget] = [start, await this.#check(start), BUDGET];
    search: while (refusal?.cause === "refusal") {
      const { problems = [] } = refusal;
      for (const problem of problems) {
        for (const [argument, edited] of this.#edits(config, problem, kept)) {
          if (budget-- === 0) break search;
          const next = await this.#check(edited);
          if (next && next.cause !== "refusal") continue;
          const left = next?.problems ?? [];
          // An argument that was missing may bring errors of its own, which come next.
          const supplied =
            !isSet(argument, config) && !left.some(({ text }) => text === problem.text);
          if (left.length >= problems.length && !supplied) continue;
          if (isSet(argument, edited)) this.#learnt.set(argument, argument.valueIn(edited));
          [config, refusal] = [edited, next];
          continue search;
        }
      }
      break;
    }
    return refusal ?? config;
  }

  /** A valid configuration that differs from `config` in the argument alone. */
  async changed(config: Value, argument: Argument): Promise<Value | undefined> {
    const { member, valueIn, withValue } = argument;
    const other = otherValue(argument, config);
    if (other === undefined) return undefined;
    const refusal = await this.#check(withValue(config, other));
    if (!refusal) return withValue(config, other);
    if (refusal.cause !== "refusal") return undefined;
    if (hasChildren(member)) {
      // The search mends first elements, so the new one goes first for that time.
      const reversed = (value: Value) =>
        holding(member, objectsIn(member, value).toReversed(), value);
      const mended = await this.repair(withValue(config, reversed(other)), argument);
      return isFailure(mended) ? undefined : withValue(config, reversed(valueIn(mended)));
    }
    for (const value of this.#values(argument, refusal.failure).slice(0, BUDGET)) {
      if (equals(value, valueIn(config))) continue;
      if (await this.accepts(withValue(config, value))) return withValue(config, value);
    }
    return undefined;
  }

  /** The arguments that an error is about, or names. */
  named({ at, text }: Problem): Argument[] {
    const words = text.replace(/\.\d+\b|\[\d+\]/g, "").match(/\w+(\.\w+)*/g) ?? [];
    const parent = at.replace(/\.?[^.]*$/, "");
    const names = [at, ...words.flatMap((word) => [word, `${at}.${word}`, `${parent}.${word}`])];
    return [...new Set(names.flatMap((name) => this.#byName.get(name) ?? []))];
  }

  *#edits(
    config: Value,
    problem: Problem,
    kept: Argument | undefined,
  ): Iterable<[Argument, Value]> {
    const named = this.named(problem);
    // The protocol's paths end at a set.
    const inside = [...this.#byName.values()].filter(
      (each) => each.inSet && each.name.startsWith(`${problem.at}.`) && isSet(each, config),
    );
    // An error that names nothing is about what was last added, or about something required.
    const others = kept ? [kept] : [...this.#byName.values()].filter((each) => isSet(each, config));
    const suspects = [
      ...new Set([...named, ...inside, ...(kept || named.length === 0 ? others : [])]),
    ];
    for (const each of suspects) {
      if (!isSet(each, config)) yield [each, withSet(config, each)];
    }
    const present = suspects.filter((each) => isSet(each, config));
    for (const each of present) {
      const isNeeded = each.member.required || `${kept?.name}.`.startsWith(`${each.name}.`);
      // A wrong value is better mended than dropped, unless it is one too many.
      if (!isNeeded && named.length > 1) yield [each, withUnset(config, each)];
    }
    for (const each of present) {
      for (const value of this.#values(each, problem.text))
        yield [each, each.withValue(config, value)];
    }
  }

  #values(argument: Argument, text: string): Value[] {
    const { member } = argument;
    if (member.kind !== "attribute") return [];
    const learnt = this.#learnt.get(argument) ?? null;
    const guesses = candidates(member.type, `${text}\n${member.description ?? ""}`);
    return distinct([learnt, ...this.#hints(argument), ...guesses]).filter((each) => each !== null);
  }
}
