import {
  dynamicFromJson,
  hashValue,
  isUnknown,
  numberText,
  numberValue,
  ValueError,
} from "@planwright/types";
import { requireKnownOptions } from "../../builders/known-options.ts";
import { isThenable } from "../../equivalence/canonical.ts";
import { SchemaError } from "../../model/errors.ts";
import { type Check, type UnknownAwareValidator, withUnknowns } from "../validator.ts";
import type { AnyNumber } from "./bounds.ts";

/** A validator for strings if the choices are strings, and otherwise for numbers of any form. */
export type ChoiceValidator<Choice> = Check<NoInfer<Choice> extends string ? string : AnyNumber>;

/** A validator that suits any map. */
export type MapValidator = UnknownAwareValidator<Readonly<Record<string, unknown>>>;

/** How strings are compared with the choices. */
export interface ChoiceOptions {
  readonly ignoreCase?: boolean;
}

function spelling(value: string | AnyNumber): string {
  return typeof value === "string" ? JSON.stringify(value) : numberText(numberValue(value));
}

export function choice(
  wanted: boolean,
  choices: readonly (string | AnyNumber)[],
  options: ChoiceOptions = {},
): Check<string | AnyNumber> {
  requireKnownOptions(wanted ? "v.oneOf()" : "v.noneOf()", options, { ignoreCase: true });
  const { ignoreCase = false } = options;
  if (wanted && choices.length === 0) throw new SchemaError("v.oneOf() needs at least one choice.");
  const fold = (text: string): string => (ignoreCase ? text.toLowerCase() : text).normalize();
  const spellings = choices.map(spelling);
  const known = new Set(spellings.map(fold));
  // Naming the forbidden values would narrow down, or give away, a secret that is one of them.
  const message = wanted ? `must be one of ${spellings.join(", ")}` : "is not an allowed value";
  return (value) => (known.has(fold(spelling(value))) === wanted ? undefined : message);
}

export function unique(): Check<readonly unknown[]> {
  return (elements) => {
    const seen = new Map<string, number>();
    for (const [index, element] of elements.entries()) {
      const hash = hashValue(dynamicFromJson(element));
      const first = seen.get(hash);
      if (first !== undefined)
        return `must not repeat an element, but elements ${first} and ${index} are the same`;
      seen.set(hash, index);
    }
    return undefined;
  };
}

export function keys(check: Check<string>): MapValidator {
  // A map's keys are known even while its values are not.
  return withUnknowns<Record<string, unknown>>(async (map) => {
    for (const key of isUnknown(map) ? [] : Object.keys(map)) {
      const problem = await check(key);
      // The path names the key, and is cut short where the map is sensitive.
      if (problem !== undefined) throw new ValueError([{ kind: "key", key }], `the key ${problem}`);
    }
    return undefined;
  });
}

export function anyOf<T>(checks: readonly Check<T>[]): Check<T> {
  if (checks.length === 0) throw new SchemaError("v.anyOf() needs at least one check.");
  return (value) => {
    const problems = checks.map((check) => check(value));
    const verdict = (all: readonly unknown[]): string | undefined =>
      all.includes(undefined) ? undefined : all.join(", or ");
    // Validation awaits the verdict, so an async check works though its type does not say so.
    return problems.some(isThenable)
      ? (Promise.all(problems).then(verdict) as never)
      : verdict(problems);
  };
}
