import { isUnknown, type Value } from "@planwright/types";
import type { RawValues } from "../data/reader.ts";
import { type BlockField, type Field, isPrimitive } from "../schema/field.ts";
import { mapMembers } from "../values/access.ts";
import { toPlain } from "../values/plain.ts";
import { parseText, textOf } from "../values/text.ts";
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
  const originals = new Map<Field, Map<string, Value>>();
  const collect = (field: Field, value: Value): Value => {
    if (!isPrimitive(field)) return mapMembers(field, value, collect);
    const { stateFunc } = field.options;
    if (stateFunc !== undefined && value !== null && !isUnknown(value)) {
      const stored = parseText(field, stateFunc(toPlain(field, value) as never));
      originals.set(field, (originals.get(field) ?? new Map()).set(textOf(field, stored), value));
    }
    return value;
  };
  collect(root, asWanted(root, config));
  return {
    ...APPLYING,
    primitive(diff) {
      const { field, change } = diff;
      const changed = isPrimitive(field) && change !== undefined && change.value !== null;
      const original = changed ? originals.get(field)?.get(textOf(field, change.value)) : undefined;
      return original ?? APPLYING.primitive(diff);
    },
  };
}
