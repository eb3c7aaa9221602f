import { getOwn } from "@planwright/types";
import type { ByName, Documented } from "./model.ts";

/**
 * What a change does to users: `state` loses stored state or leaves it unreadable, `replace` destroys
 * and recreates objects, `breaking` makes some users edit their configuration, `compatible` needs
 * nothing of them, and `wording` is only text. `unchecked` names what could not be compared.
 */
export type Impact = "state" | "replace" | "breaking" | "compatible" | "wording" | "unchecked";

/** A difference inside one type or function. */
export interface Difference {
  /** Dotted names, or empty for the type itself. */
  readonly path: string;
  /** Completes a sentence about the path: "is now required". */
  readonly change: string;
  readonly impact: Impact;
}

/** A difference between two providers' schemas. */
export interface SchemaChange extends Difference {
  /** Such as `resource acme_tour`. */
  readonly subject: string;
}

export function formatChange({ subject, path, change }: SchemaChange): string {
  return `${subject}: ${path && `${path} `}${change}`;
}

/** Every name in either record, sorted, with what each holds for it. */
export function paired<T>(before: ByName<T>, after: ByName<T>) {
  return Object.keys({ ...before, ...after })
    .sort()
    .map((name) => [name, getOwn(before, name), getOwn(after, name)] as const);
}

type Candidate = readonly [applies: boolean, change: string, impact: Impact];

/** Turns the rows that apply into differences at `path`. */
export function differences(path: string, candidates: readonly Candidate[]): Difference[] {
  return candidates.flatMap(([applies, change, impact]) =>
    applies ? { path, change, impact } : [],
  );
}

export function compareWording(path: string, before: Documented, after: Documented): Difference[] {
  const [was, is] = [before.deprecation !== undefined, after.deprecation !== undefined];
  return differences(path, [
    [was !== is, is ? "is now deprecated" : "is no longer deprecated", "compatible"],
    [
      was && is && before.deprecation !== after.deprecation,
      "has a new deprecation text",
      "wording",
    ],
    [before.description !== after.description, "has a new description", "wording"],
  ]);
}
