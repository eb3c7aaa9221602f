import type { ResourceDiff } from "../data/resource-diff.ts";
import type { Context, CustomizeDiffFunc } from "../resource/definition.ts";
import type { Key, TopKey, ValueAt } from "../schema/infer.ts";
import type { SchemaMap } from "../schema/schema.ts";

type Maybe<T> = T | Promise<T>;
type Condition<S extends SchemaMap, Meta> = (
  ctx: Context,
  d: ResourceDiff<S>,
  meta: Meta,
) => Maybe<boolean>;
type OnValue<T, Meta, Result> = (ctx: Context, value: T, meta: Meta) => Maybe<Result>;
type OnChange<T, Meta, Result> = (ctx: Context, old: T, next: T, meta: Meta) => Maybe<Result>;

/** Runs every function, and then fails with all of their errors. */
export function all<S extends SchemaMap, Meta>(
  ...funcs: CustomizeDiffFunc<S, Meta>[]
): CustomizeDiffFunc<S, Meta> {
  return async (ctx, d, meta) => {
    const errors: unknown[] = [];
    for (const func of funcs) {
      try {
        await func(ctx, d, meta);
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length === 1) throw errors[0];
    const messages = errors.map(
      (error) => (error as Partial<Error> | null)?.message ?? String(error),
    );
    if (errors.length > 1) throw new AggregateError(errors, messages.join("\n"));
  };
}

/** Runs the functions in order, and stops at the first error. */
export function sequence<S extends SchemaMap, Meta>(
  ...funcs: CustomizeDiffFunc<S, Meta>[]
): CustomizeDiffFunc<S, Meta> {
  return async (ctx, d, meta) => {
    for (const func of funcs) await func(ctx, d, meta);
  };
}

/** Runs `func` if the condition holds. This is Go's `If`. */
export function when<S extends SchemaMap, Meta>(
  condition: Condition<S, Meta>,
  func: CustomizeDiffFunc<S, Meta>,
): CustomizeDiffFunc<S, Meta> {
  return async (ctx, d, meta) => {
    if (await condition(ctx, d, meta)) await func(ctx, d, meta);
  };
}

/** Runs `func` if the condition holds for the key's new value. */
export function ifValue<S extends SchemaMap, Meta, K extends string>(
  key: Key<S, K>,
  condition: OnValue<ValueAt<S, K>, Meta, boolean>,
  func: CustomizeDiffFunc<S, Meta>,
): CustomizeDiffFunc<S, Meta> {
  return when((ctx, d, meta) => condition(ctx, d.get<K>(key), meta), func);
}

/** Runs `func` if the condition holds for the key's old and new values. */
export function ifValueChange<S extends SchemaMap, Meta, K extends string>(
  key: Key<S, K>,
  condition: OnChange<ValueAt<S, K>, Meta, boolean>,
  func: CustomizeDiffFunc<S, Meta>,
): CustomizeDiffFunc<S, Meta> {
  return when((ctx, d, meta) => condition(ctx, ...d.getChange<K>(key), meta), func);
}

/** Plans a computed field as unknown if the condition holds. */
export function computedIf<S extends SchemaMap, Meta, K extends string>(
  key: TopKey<S, K>,
  condition: Condition<S, Meta>,
): CustomizeDiffFunc<S, Meta> {
  return when(condition, (_, d) => d.setNewComputed<K>(key));
}

/** Replaces the resource if the condition holds and the key has a change. */
export function forceNewIf<S extends SchemaMap, Meta, K extends string>(
  key: Key<S, K>,
  condition: Condition<S, Meta>,
): CustomizeDiffFunc<S, Meta> {
  return when(condition, (_, d) => {
    if (d.hasChange<K>(key)) d.forceNew<K>(key);
  });
}

/** Replaces the resource if the key has a change for which the condition holds. */
export function forceNewIfChange<S extends SchemaMap, Meta, K extends string>(
  key: Key<S, K>,
  condition: OnChange<ValueAt<S, K>, Meta, boolean>,
): CustomizeDiffFunc<S, Meta> {
  return forceNewIf<S, Meta, K>(key, (ctx, d, meta) =>
    condition(ctx, ...d.getChange<K>(key), meta),
  );
}

/** Lets `check` throw at the key's new value. */
export function validateValue<S extends SchemaMap, Meta, K extends string>(
  key: Key<S, K>,
  check: OnValue<ValueAt<S, K>, Meta, void>,
): CustomizeDiffFunc<S, Meta> {
  return (ctx, d, meta) => check(ctx, d.get<K>(key), meta);
}

/** Lets `check` throw at the key's old and new values. */
export function validateChange<S extends SchemaMap, Meta, K extends string>(
  key: Key<S, K>,
  check: OnChange<ValueAt<S, K>, Meta, void>,
): CustomizeDiffFunc<S, Meta> {
  return (ctx, d, meta) => check(ctx, ...d.getChange<K>(key), meta);
}
