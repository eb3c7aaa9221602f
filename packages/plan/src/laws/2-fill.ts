// Law 2: defaults are filled in, and a value that is equivalent to its prior takes that spelling.

import {
  alignSiblings,
  declares,
  fill,
  Holds,
  isPrimitive,
  labelOf,
  mapChildren,
  unknownSpelling,
  unsetSetting,
  unwrapNullOrUnknown,
  withProviderSettings,
} from "@planwright/schema/internal";
import { equals, isUnknown, unknown, type Value } from "@planwright/types";
import { matches } from "../compare/matches.ts";
import { equivalent } from "../compare/modes.ts";
import type { PlanContext } from "./context.ts";
import type { Cursor } from "./cursor.ts";

/** Defaults go in, write-only values become null, and other computed values provisionally unknown. */
export function fillConfig(config: Value, { root, provider, diagnostics }: PlanContext): Value {
  if (config === null) return null;
  return withProviderSettings(root, fill(root, config), provider.settings, (node, path) =>
    diagnostics.push(unsetSetting(root, node, path)),
  );
}

/**
 * A string, number or bool that is equivalent to its prior takes that spelling. Collections
 * do not, since a part that is unknown now could change the outcome in the second plan.
 */
export function respell(cursor: Cursor, value: Value, planning: PlanContext): Value {
  const { node, spelling } = cursor;
  if (declares(node, "siblings")) return respellBySiblings(cursor, value);
  if (!(node.holds & Holds.equivalence) || !isPrimitive(node) || value === null) return value;
  if (isUnknown(value)) return value.refinements ? unknown() : value;
  if (cursor.inSet && cursor.undecided) return unknownSpelling(value);
  if (
    unwrapNullOrUnknown(spelling) === null ||
    equals(value, spelling) ||
    !matches(node, value, spelling, equivalent)
  )
    return value;
  planning.trace?.note(cursor.path, "kept", "it is equivalent to the prior value");
  return spelling;
}

function respellBySiblings({ node, spelling, inSet, undecided }: Cursor, object: Value): Value {
  if (!inSet || !undecided) return alignSiblings(node, object, spelling);
  const targets = node.equivalences.flatMap((rule) =>
    rule.kind === "siblings" ? rule.target : [],
  );
  return mapChildren(node, object, (_, value, step) =>
    targets.includes(String(labelOf(step))) && value !== null && !isUnknown(value)
      ? unknownSpelling(value)
      : value,
  );
}
