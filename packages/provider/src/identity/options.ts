import type { Input, Result, State } from "@planwright/schema/internal";
import type { Eventually, ResourceContext } from "../handler/context.ts";
import type { StateConverter } from "../resource/converters.ts";

/** What tells one remote object from all others, for import and `terraform query`. */
export interface IdentityOptions<S, I, Client = unknown, Imported extends string = never> {
  /** Strings, numbers, bools and lists of them. An import may leave out an optional one. */
  readonly schema: I;
  /** The identity of a state. By default, its attributes of the same names. */
  readonly from?: (context: {
    readonly state: State<S>;
    readonly client: Client;
  }) => NoInfer<Result<I>>;
  /**
   * The state from which an import by identity starts, with all that the resource's `import` sets.
   * By default, the identity's attributes of the same names.
   */
  readonly toState?: (
    context: ResourceContext<S, Client> & { readonly identity: NoInfer<Input<I>> },
  ) => Eventually<Partial<Result<S>> & Pick<Result<S>, Imported & keyof Result<S>>>;
  /** The identity can change during the object's life. Otherwise a change is an error. */
  readonly mutable?: boolean;
  /** The identity's own version. Raise it, and add an upgrader, when a stored one no longer fits. */
  readonly version?: number;
  /** For each older version, how its identity, given as `state`, becomes that of the next. */
  readonly upgraders?: Readonly<Record<number, StateConverter>>;
}
