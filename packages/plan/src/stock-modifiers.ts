import type {
  DerivationContext,
  PathOf,
  ReplacementContext,
  StockModifier,
} from "@planwright/schema";
import {
  type KeepModifier,
  labelFactories,
  requireKnownOptions,
} from "@planwright/schema/internal";

/**
 * A computed value keeps its prior instead of becoming unknown. Null is kept only with `keepNull`. On a nested
 * object, or a collection of them, it keeps the shape and leaves each child to its own modifiers;
 * with `deep` it keeps all of it.
 */
export function useStateForUnknown(
  options: { readonly deep?: boolean; readonly keepNull?: boolean } = {},
): KeepModifier {
  requireKnownOptions("useStateForUnknown()", options, { deep: true, keepNull: true });
  return { kind: "keep", deep: options.deep ?? false, keepNull: options.keepNull ?? false };
}

/**
 * For an optional and computed argument: when the user removes it, an update to `value` is planned.
 * Where it was never set, the API's own choice stands.
 */
export function resetTo<T>(value: NoInfer<T>): StockModifier<T> {
  return { kind: "reset", value };
}

/**
 * A change replaces the resource: always, only while the value is `"configured"`, or when a
 * condition holds. An unknown from the configuration counts as a change.
 */
export function requiresReplace<T = unknown, Client = unknown>(
  options: {
    readonly when?:
      | "configured"
      | ((context: ReplacementContext<T, Client>) => boolean | Promise<boolean>);
  } = {},
): StockModifier<T, Client> {
  requireKnownOptions("requiresReplace()", options, { when: true });
  return { kind: "replace", when: options.when ?? "always" };
}

/** On an object: its computed attribute `target` keeps its prior unless one of `inputs` changes. */
export function keepUnlessChanged<T>(
  target: NoInfer<keyof T & string>,
  inputs: readonly NoInfer<PathOf<T>>[],
): StockModifier<T> {
  return { kind: "keepUnless", target, inputs };
}

/**
 * On an object: plans its computed attribute `target` from its attributes `inputs`. While one of
 * them is unknown, so is the target. Terraform plans twice, so `compute` must repeat its answer.
 */
export function derive<
  T,
  Client,
  Target extends keyof T & string,
  const Input extends keyof T & string,
>(
  target: Target,
  inputs: readonly Input[],
  compute: (
    inputs: Pick<T, Input>,
    context: DerivationContext<Client>,
  ) => NoInfer<T[Target] | Promise<T[Target]>>,
): StockModifier<T, Client> {
  return { kind: "derive", target, inputs, compute };
}

labelFactories({ useStateForUnknown, requiresReplace, keepUnlessChanged, derive, resetTo });
