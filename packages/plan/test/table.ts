import { describe, expect, test } from "vitest";
import { nestings } from "./nestings.ts";
import { UNKNOWN } from "./support.ts";

/** One object's schema, configuration and prior state, and what must be planned for it. */
export interface Row {
  readonly name: string;
  readonly shape: object;
  /** The object's own modifiers. */
  readonly modifiers?: readonly unknown[];
  /** `at(name)` is the path of one of the object's attributes. */
  readonly modifyPlan?: (context, at: (name: string) => string) => unknown;
  readonly updatable?: boolean;
  readonly prior?: object;
  readonly config: object;
  /** Something outside the object changes too. */
  readonly renamed?: boolean;
  /** `edits` leaves out unkeyed sets, where an edited element is new. `no sets` leaves out all. */
  readonly needs?: "edits" | "no sets";
  readonly action: "create" | "no-op" | "update" | "replace";
  /** Defaults to `prior`. */
  readonly planned?: object;
  /** The attribute that forces replacement. */
  readonly cause?: string;
}

/** Runs each row in every nesting mode that it applies to. */
export function inEveryNesting(rows: readonly Row[]): void {
  describe.each(rows)("$name", (row) => {
    const applies = ({ followsEdits, isSet }) =>
      row.needs === "no sets" ? !isSet : followsEdits || row.needs !== "edits";
    test.each(nestings.filter(applies))("$name", async (nesting) => {
      const { diagnostics, action, object, planned, replaces } = await nesting.plan(row);
      expect(diagnostics).toEqual([]);
      expect({ action, object }).toEqual({ action: row.action, object: row.planned ?? row.prior });
      if (row.cause) expect(replaces).toEqual([nesting.replacePath(row.cause)]);
      // Law 5, for a computed value outside the object.
      expect(planned.revision).toEqual(
        action === "no-op" || (row.updatable === false && action === "update") ? "1" : UNKNOWN,
      );
    });
  });
}

/** Object and block syntax, in each of the given collections. */
export function collections(...kinds: ("list" | "set" | "map")[]) {
  return kinds.flatMap((kind) => ["object", "block"].map((syntax) => ({ kind, syntax })));
}
