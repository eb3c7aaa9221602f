import type { Path, Unknown } from "@planwright/types";
import type { Reporter } from "../model/errors.ts";
import type { StockKind } from "../model/hooks.ts";
import type { Open } from "./views.ts";

/** What a modifier knows about the one value that it plans. */
export interface ModifierContext<T, Client = unknown> extends Reporter<T> {
  /** What the user wrote. */
  readonly config: Open<T> | null;
  /** This value in the state. Null on create, and in an element that is new. */
  readonly prior: T | null;
  /** The plan so far, with its children finished. */
  readonly planned: Open<T> | null;
  readonly path: Path;
  readonly signal: AbortSignal;
  /** Typed where the attribute was built with the provider's own `s`. */
  readonly client: Client;
  /** False while the provider's own configuration is unknown. Using `client` then throws. */
  readonly configured: boolean;
}

/** A modifier of your own. It returns the value to plan, or nothing to leave the plan alone. */
export type ModifierFunction<T, Client = unknown> = (
  context: ModifierContext<T, Client>,
) => Open<T> | null | undefined | Promise<Open<T> | null | undefined>;

/** What a `requiresReplace` condition sees. It is asked only when the two values differ. */
export interface ReplacementContext<T, Client = unknown> {
  readonly prior: T | null;
  /** Only computed parts can be unknown: an unknown from the configuration always replaces. */
  readonly planned:
    | (T extends string | number | boolean | bigint ? T : Exclude<Open<T>, Unknown>)
    | null;
  readonly path: Path;
  readonly signal: AbortSignal;
  readonly client: Client;
}

/** What a derivation gets beside its inputs. */
export interface DerivationContext<Client = unknown> {
  readonly signal: AbortSignal;
  readonly client: Client;
}

/** A modifier that the plan engine carries out itself. Get one from a function such as `derive`. */
export type StockModifier<T, Client = unknown> = StockKind & {
  /** Never set. It ties the modifier to the types that it suits. */
  readonly suits?: (value: T, client: Client) => void;
};

/** What `useStateForUnknown` makes. It tells the types that an update's plan has the value. */
export type KeepModifier<Flag = "kept"> = StockModifier<unknown> & { readonly flag?: Flag };

/** Anything that `.plan()` takes. */
export type Modifier<T, Client = unknown> = ModifierFunction<T, Client> | StockModifier<T, Client>;
