import { originOf } from "@planwright/schema/internal";
import { satisfiesRefinements, type Unknown, type Value } from "@planwright/types";

/** What counts as the same when a pattern, which may hold unknowns, is compared with a value. */
export interface Mode {
  /** Whether the schema's equivalences count. */
  readonly equivalence: boolean;
  /** Whether values that an author cannot tell apart are the same: as doubles, or as JSON. */
  readonly asAuthorSees: boolean;
  /** Whether `unknown`, on the left, may stand for `value`. */
  readonly accepts: (unknown: Unknown, value: Value) => boolean;
  /** Whether several elements of a set, on the left, may have become one. */
  readonly setsShrink?: boolean;
  /** Whether a difference in `timeouts` counts. */
  readonly comparesTimeouts?: boolean;
  /** Whether a null that the user wrote must have the same type too. */
  readonly nullsHaveTypes?: boolean;
}

const provisionalOnly = (unknown: Unknown): boolean => originOf(unknown) === "provisional";

/** Equal but for provisional unknowns: nothing to save. */
export const exact: Mode = {
  equivalence: false,
  asAuthorSees: false,
  accepts: provisionalOnly,
  nullsHaveTypes: true,
};

/** Equivalent but for provisional unknowns: what `changed` and pairing ask. */
export const equivalent: Mode = {
  equivalence: true,
  asAuthorSees: true,
  accepts: provisionalOnly,
};

/** Equivalent but for unknowns that are the engine's own: no reason to replace. */
export const equivalentOrComputed: Mode = {
  equivalence: true,
  asAuthorSees: true,
  accepts: (unknown) => originOf(unknown) !== "configuration",
};

/** Equivalent wherever known. */
export const whereKnown: Mode = { equivalence: true, asAuthorSees: true, accepts: () => true };

/** What is left of a value after a trip through an author's code. */
export const asAuthorSees: Mode = {
  equivalence: false,
  asAuthorSees: true,
  accepts: (unknown, value) => unknown === value,
};

/** Terraform's test of a result, or a second plan, against the plan. */
export const keepsPlan: Mode = {
  equivalence: false,
  asAuthorSees: false,
  accepts: ({ refinements }, value) =>
    !refinements || originOf(value) !== undefined || satisfiesRefinements(value, refinements),
  setsShrink: true,
  comparesTimeouts: true,
};
