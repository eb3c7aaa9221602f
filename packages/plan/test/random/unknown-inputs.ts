import {
  isBlock,
  isComputedOnly,
  isSequence,
  mapChildren,
  type SchemaNode,
  sizeOf,
} from "@planwright/schema/internal";
import { isWhollyKnown, type Unknown, unknown, type Value } from "@planwright/types";
import type { Dice } from "./dice.ts";

/** What each unknown input turns out to be. */
export const outcomes = new WeakMap<Unknown, Value>();

/** `config` as the first plan sees it: about `rate` percent of its parts are unknown. */
export function withUnknownInputs(
  node: SchemaNode,
  config: Value,
  dice: Dice,
  rate: number,
): Value {
  const hideParts = () =>
    mapChildren(node, config, (child, value, step) => {
      // A `dynamic` block hides all the blocks of its name, and needs one to describe.
      const possible = isBlock(child)
        ? step.kind === "attribute" && Boolean(sizeOf(value))
        : !isComputedOnly(child);
      if (!possible || !dice.chance(rate)) return withUnknownInputs(child, value, dice, rate);
      const refined = typeof value === "string" && dice.chance(30);
      const hidden = { ...unknown(refined ? { notNull: true, prefix: value.slice(0, 1) } : {}) };
      outcomes.set(hidden, value);
      return hidden;
    });
  const value = hideParts();
  if (node.structure.kind !== "set" || !isSequence(value) || !dice.chance(rate * 2)) return value;

  // An extra element that turns out to equal another, so that the set shrinks.
  const again = hideParts();
  const twin = isSequence(again) ? again.elements.find((each) => !isWhollyKnown(each)) : undefined;
  return twin === undefined ? value : { kind: "set", elements: [...value.elements, twin] };
}
