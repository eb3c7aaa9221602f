import {
  childAt,
  everyChild,
  isMapping,
  isSequence,
  originOf,
  parsePath,
  type SchemaNode,
  type Selector,
  selects,
} from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import { matches } from "./matches.ts";
import { equivalent, type Mode } from "./modes.ts";
import { partnersIn } from "./pair-elements.ts";

/** Whether anything at `path` differs from its partner. What is absent counts as null. */
export function changedAt(
  node: SchemaNode,
  planned: Value,
  prior: Value,
  path: string,
  mode: Mode = equivalent,
): boolean {
  return differs(node, planned, prior, parsePath(node, path).selectors, mode);
}

function differs(
  node: SchemaNode,
  planned: Value,
  prior: Value,
  selectors: readonly Selector[],
  mode: Mode,
): boolean {
  const [selector, ...rest] = selectors;
  if (!selector || originOf(planned)) return !matches(node, planned, prior, mode);

  const partnerOf = partnersIn(node, planned, prior, mode);
  const compared = new Set<Value>();
  const sameAsPartners = everyChild(node, planned, (child, value, step) => {
    if (!selects(selector, step)) return true;
    const partner = partnerOf(step) ?? null;
    compared.add(partner);
    return !differs(child, value, partner, rest, mode);
  });
  const nothingRemoved = (): boolean =>
    everyChild(node, prior, (child, value, step) => {
      const stays =
        isSequence(planned) &&
        selector.kind === "all" &&
        (isMapping(value) || step.kind === "element")
          ? compared.has(value)
          : childAt(planned, step) !== undefined;
      return stays || !selects(selector, step) || !differs(child, null, value, rest, mode);
    });
  return !sameAsPartners || !nothingRemoved();
}
