import type { Schema, State, Upgraded } from "@planwright/schema/internal";
import type { Json } from "@planwright/types";
import type { BaseContext, Eventually } from "../handler/context.ts";

/** What an upgrader or a move gets. The provider is not configured yet, so there is no client. */
export interface ConvertContext<Old> extends BaseContext {
  readonly state: Old;
}

/** A converter that knows the old schema. `fromSchema` makes one. */
export interface TypedConverter<New = unknown> {
  readonly schema: Schema;
  readonly convert: (context: never) => Eventually<New>;
}

/**
 * Turns one shape of state into another. A function takes and returns JSON as the state file has it,
 * where a dynamic value is `{ type, value }`. `fromSchema` gives typed, plain values instead.
 */
export type StateConverter =
  ((context: ConvertContext<Record<string, Json>>) => Eventually<object>) | TypedConverter;

type Previous<N extends number, Count extends unknown[] = []> = [
  ...Count,
  unknown,
]["length"] extends N
  ? Count["length"]
  : Count["length"] extends 99
    ? never
    : Previous<N, [...Count, unknown]>;

/** Upgraders by the version that each starts from. The last one gives the current schema, `S`. */
export type Upgraders<S, Version extends number> = Readonly<Record<number, StateConverter>> & {
  readonly [From in number extends Version
    ? never
    : Version extends 0
      ? never
      : Previous<Version>]?:
    | ((context: ConvertContext<Record<string, Json>>) => Eventually<StoredAttributes<S>>)
    | TypedConverter<Upgraded<S>>;
};

/** A plain function returns the state file's JSON. The old attributes that it passes on have no types. */
type StoredAttributes<S> = { readonly [Name in keyof State<S>]?: unknown } & object;

/** A type whose objects a `moved` block can hand over. */
export interface Move {
  /** The whole name of the source type, such as `random_id`. */
  readonly type: string;
  /** The end of the source provider's address, such as `hashicorp/random`. By default, any. */
  readonly provider?: string;
  /** The schema version that `convert` reads. By default 0. */
  readonly version?: number;
  readonly convert: StateConverter;
}

/** A converter that reads the old state by its schema. It opens flatmap state too. */
export function fromSchema<Old extends Schema, New extends object>(
  schema: Old,
  convert: (context: ConvertContext<State<Old>>) => Eventually<New>,
): TypedConverter<New> {
  return { schema, convert };
}
