import { SchemaError } from "../model/errors.ts";

/** Every option of a type. As a record, it cannot fall behind the type. */
export type OptionNames<Options> = Readonly<Record<keyof Options, true>>;

/**
 * Bun and most test runners check no types, and a misspelt option would silently do nothing: with
 * `updates` for `update`, every change replaces. An instance of a class may have fields of its own.
 */
export function requireKnownOptions(
  owner: string,
  options: object,
  known: Readonly<Record<string, true>>,
): void {
  if (typeof options !== "object" || options === null) {
    throw new SchemaError(`${owner} takes an object of options: ${Object.keys(known).join(", ")}.`);
  }
  if (Object.getPrototypeOf(options) !== Object.prototype) return;
  const stray = Object.keys(options).find((name) => !Object.hasOwn(known, name));
  if (stray === undefined) return;
  throw new SchemaError(
    `${owner} has no option "${stray}". Its options are ${Object.keys(known).join(", ")}.`,
  );
}

/** A definition's options, for authors whom no compiler has told: none misspelt, no handler missing. */
export function requireOptions(
  owner: string,
  options: object,
  known: Readonly<Record<string, true>>,
  handlers: readonly string[],
): void {
  requireKnownOptions(owner, options, known);
  const missing = handlers.filter(
    (name) => typeof (options as Record<string, unknown>)[name] !== "function",
  );
  if (missing.length > 0)
    throw new SchemaError(`${owner} needs these functions: ${missing.join(", ")}.`);
}
