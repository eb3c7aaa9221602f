import { labelFactories } from "../../builders/factories.ts";
import type { Relation } from "../../model/hooks.ts";
import type { Check } from "../validator.ts";
import {
  type AnyNumber,
  type LengthBounds,
  length,
  multipleOf,
  type NumberBounds,
  range,
} from "./bounds.ts";
import { cidr, type IpOptions, ip, json, matches, timestamp, url, uuid } from "./formats.ts";
import {
  anyOf,
  type ChoiceOptions,
  type ChoiceValidator,
  choice,
  keys,
  type MapValidator,
  unique,
} from "./members.ts";

/** The stock validators. No message holds the value. */
export interface Validators {
  /** A string's length, in Unicode code points. A collection has `minItems` and `maxItems`. */
  length(bounds: LengthBounds): Check<string>;
  /** A string in which `pattern` is found. `message` reads like "must be in lower case". */
  matches(pattern: RegExp, message?: string): Check<string>;
  /** An absolute URL, by default with the scheme `http` or `https`. */
  url(options?: { readonly schemes?: readonly string[] }): Check<string>;
  /** An IP address. */
  ip(options?: IpOptions): Check<string>;
  /** An IP address with a prefix length. */
  cidr(options?: IpOptions): Check<string>;
  /** A UUID of any version, with hyphens. */
  uuid(): Check<string>;
  /** An RFC 3339 date and time, as Terraform's `timestamp()` writes it. */
  timestamp(): Check<string>;
  /** JSON text. */
  json(): Check<string>;

  /** A number within limits, compared exactly. */
  range(bounds: NumberBounds): Check<AnyNumber>;
  /** A whole number of `step`s, in exact decimal arithmetic. */
  multipleOf(step: AnyNumber): Check<AnyNumber>;
  /** One of these strings or numbers. `s.enum` gives literal types too. */
  oneOf<Choice extends string | AnyNumber>(
    choices: readonly Choice[],
    options?: ChoiceOptions,
  ): ChoiceValidator<Choice>;
  /** None of these strings or numbers. */
  noneOf<Choice extends string | AnyNumber>(
    choices: readonly Choice[],
    options?: ChoiceOptions,
  ): ChoiceValidator<Choice>;

  /** A list in which no element is written twice. */
  unique(): Check<readonly unknown[]>;
  /** A map whose keys all pass `check`. For its values, validate the element. */
  keys(check: Check<string>): MapValidator;
  /** A value that passes at least one of `checks`. */
  anyOf<T>(checks: readonly Check<T>[]): Check<T>;

  /** On an object: if `path` is set, none of `others` may be. */
  conflictsWith<const Name extends string>(path: Name, others: readonly Name[]): Relation<Name>;
  /** On an object: if `path` is set, all of `others` must be. */
  requiredWith<const Name extends string>(path: Name, others: readonly Name[]): Relation<Name>;
  /** On an object: one of these is set, and only one. */
  exactlyOneOf<const Name extends string>(paths: readonly Name[]): Relation<Name>;
  /** On an object: one or more of these are set. */
  atLeastOneOf<const Name extends string>(paths: readonly Name[]): Relation<Name>;
}

function relation<Name>(rule: Relation["rule"], paths: readonly Name[]): Relation<Name> {
  return { kind: "relation", rule, paths };
}

/** The stock validators. */
export const v: Validators = {
  length,
  matches,
  url,
  ip,
  cidr,
  uuid,
  timestamp,
  json,
  range,
  multipleOf,
  oneOf: (choices, options) => choice(true, choices, options) as never,
  noneOf: (choices, options) => choice(false, choices, options) as never,
  unique,
  keys,
  anyOf,
  conflictsWith: (path, others) => relation("conflictsWith", [path, ...others]),
  requiredWith: (path, others) => relation("requiredWith", [path, ...others]),
  exactlyOneOf: (paths) => relation("exactlyOneOf", paths),
  atLeastOneOf: (paths) => relation("atLeastOneOf", paths),
};

labelFactories(v, "v.");
