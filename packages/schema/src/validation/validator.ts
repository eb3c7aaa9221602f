import type { Path } from "@planwright/types";
import type { Open } from "../builders/views.ts";
import type { Reporter } from "../model/errors.ts";
import type { Relation, StandardSchema } from "../model/hooks.ts";
import type { PathOf } from "../model/path-expression.ts";

/** What a validator gets beside the value. Paths given to `warn` and `fail` start at the value. */
export interface ValidatorContext<T> extends Reporter<T> {
  readonly path: Path;
}

/**
 * A validator of your own. It sees only known, non-null values, and returns what is wrong, such as
 * "must end in .com", or nothing.
 */
export type ValidatorFunction<T> = (
  value: T,
  context: ValidatorContext<T>,
) => string | undefined | Promise<string | undefined>;

/** The simplest validator, which needs no context. Most of `v` makes these, and you can call them. */
export type Check<T> = (value: T) => string | undefined;

/** A validator that also runs while the value, or a part of it, is unknown. */
export interface UnknownAwareValidator<T> {
  readonly kind: "unknownAware";
  readonly check: (value: never, context: never) => unknown;
  /** Never set. It ties the validator to the types that it suits. */
  readonly suits?: (value: T) => void;
}

/** Anything that `.validate()` takes. */
export type Validator<T> =
  ValidatorFunction<T> | UnknownAwareValidator<T> | Relation<PathOf<T>> | StandardSchema;

/** Makes a validator that does not wait for unknowns. Unset attributes reach it as null. */
export function withUnknowns<T>(
  check: (value: Open<T>, context: ValidatorContext<T>) => ReturnType<ValidatorFunction<T>>,
): UnknownAwareValidator<T> {
  return { kind: "unknownAware", check };
}
