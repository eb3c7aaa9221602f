import type { Eventually } from "../handler/context.ts";

type Join<Path, Name> = Path extends "" ? `${Name & string}` : `${Path & string}.${Name & string}`;

/** What keeps `Got` from being a `Want`, in words, or never. */
type Cause<Got, Want, Path = ""> = [Got] extends [Want]
  ? never
  : [Got, NonNullable<Want>] extends [readonly (infer G)[], readonly (infer W)[]]
    ? Cause<G, W, `${Path & string}[*]`>
    : [Got, NonNullable<Want>] extends [object, object]
      ? MemberCause<Got, NonNullable<Want>, Path>
      : `${Path extends "" ? "the result" : Path & string} ${[NonNullable<Got>] extends [Want] ? "may be null or undefined" : "has the wrong type"}`;

type MemberCause<Got, Want, Path> = {
  [Name in keyof Want]-?: Name extends keyof Got
    ? Cause<Got[Name], Want[Name], Join<Path, Name>>
    : undefined extends Want[Name]
      ? never
      : `${Join<Path, Name>} is missing`;
}[keyof Want];

/**
 * What a handler may return: only `Want`. `Got` is inferred as what it does return. The compiler prints
 * an alias with its arguments, so an error starts with the cause.
 */
export type Expected<_Cause, Want, Got> = Eventually<Want> | ([Got] extends [never] ? Got : never);

/** The same for an optional handler, where the compiler prints the function's type and not its result's. */
export type Handler<Why, Context, Want, Got> = (context: Context) => Expected<Why, Want, Got>;

/** The template makes the compiler print several causes, and not the name of their union. */
export type CauseOf<Got, Want> = NoInfer<`${Cause<Exclude<Awaited<Got>, null>, Want> & string}`>;
