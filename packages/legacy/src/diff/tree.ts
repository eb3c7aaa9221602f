import type { Path, Value } from "@planwright/types";
import type { Field } from "../schema/field.ts";

/** A difference that Go would record under one dotted key. */
export interface Change {
  /** The new value, or a collection's new count. Null where it is removed or left unset. */
  readonly value: Value;
  readonly removed: boolean;
  readonly forcesNew: boolean;
}

/** One place in the comparison of prior state and configuration. */
export interface Diff {
  readonly field: Field;
  /** The dotted key. */
  readonly key: string;
  /** What to report if a change here forces a replacement. */
  readonly path: Path;
  readonly prior: Value;
  /** The configured value, with defaults. */
  readonly wanted: Value;
  change?: Change;
  /** A block's fields, or the members of a collection that was looked into, removed ones too. */
  readonly members: Map<string, Diff>;
}

/** The place and all below it. */
export function* descend(diff: Diff): Generator<Diff> {
  yield diff;
  for (const member of diff.members.values()) yield* descend(member);
}

export function hasChanges(diff: Diff): boolean {
  if (diff.change !== undefined) return true;
  for (const member of diff.members.values()) if (hasChanges(member)) return true;
  return false;
}

/** The dotted key of a place's own change. That of a collection is its count. */
export function changeKey({ field, key }: Diff): string {
  if (!("element" in field)) return key;
  return `${key}.${field.kind === "map" ? "%" : "#"}`;
}
