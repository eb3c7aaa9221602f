import { isUnknown, type Value } from "@planwright/types";
import type { RawValues } from "../data/reader.ts";
import { type BlockField, type Field, isPrimitive, type PrimitiveField } from "../schema/field.ts";
import { mapMembers } from "../values/access.ts";
import { parseKey, valueAtKey } from "../values/members.ts";
import { stateOf, textOf } from "../values/text.ts";
import { diffResource } from "./plan.ts";
import type { Diff } from "./tree.ts";
import { APPLYING, type View } from "./views.ts";
import { asWanted } from "./wanted.ts";

/** The change that `create` or `update` is to make, from prior state to plan. */
export function changeToApply(
  root: BlockField,
  raw: Required<RawValues>,
): { diff: Diff; view: View } {
  const diff = diffResource(root, unsetUnknowns(root, raw.plan), raw, true);
  return { diff, view: withOriginals(root, raw.config) };
}

/** The change that a data source or the provider reads: from nothing to its configuration. */
export function changeToConfigure(root: BlockField, config: Value): { diff: Diff; view: View } {
  return { diff: diffResource(root, config, { config }), view: withOriginals(root, config) };
}

/** Go treats an unknown string, number or bool as unset, so a handler reads its prior value. */
function unsetUnknowns(field: Field, value: Value): Value {
  return isPrimitive(field) && isUnknown(value) ? null : mapMembers(field, value, unsetUnknowns);
}

/**
 * Handlers read a changed value as it was before `stateFunc`. Go carries it in the plan's private
 * data; taking it from the configuration keeps it out of there.
 */
function withOriginals(root: BlockField, config: Value): View {
  const wanted = asWanted(root, config);
  const storedText = (field: PrimitiveField, value: Value) => textOf(field, stateOf(field, value));
  // A set's element has another hash once `stateFunc` has run, so it is found by what it became.
  const inSets = new Map<Field, Map<string, Value>>();
  const collect = (field: Field, value: Value): Value => {
    if (isPrimitive(field) && field.options.stateFunc) {
      inSets.set(field, (inSets.get(field) ?? new Map()).set(storedText(field, value), value));
    }
    return mapMembers(field, value, collect);
  };
  collect(root, wanted);

  const originalOf = ({ field, key, change }: Diff): Value => {
    if (!isPrimitive(field) || !field.options.stateFunc || !change || change.value === null)
      return null;
    const stored = textOf(field, change.value);
    const here = valueAtKey(root, wanted, parseKey(root, key) ?? []);
    return here !== null && storedText(field, here) === stored
      ? here
      : (inSets.get(field)?.get(stored) ?? null);
  };
  return { ...APPLYING, primitive: (diff) => originalOf(diff) ?? APPLYING.primitive(diff) };
}
