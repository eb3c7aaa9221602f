import {
  childAt,
  declares,
  elementOf,
  Holds,
  isComputedWithoutDefault,
  isNested,
  isSequence,
  mapChildren,
  type SchemaNode,
  unwrapNullOrUnknown,
} from "@planwright/schema/internal";
import {
  isUnknown,
  isWhollyKnown,
  type Sequence,
  setOf,
  unknownsToNull,
  type Value,
} from "@planwright/types";
import { matches } from "../compare/matches.ts";
import { whereKnown } from "../compare/modes.ts";
import { type PartnerOf, type Partners, partnersAmong, pick } from "../compare/pair-elements.ts";
import { holdsIssued } from "./issued.ts";
import { withoutMask } from "./masks.ts";
import { pairResults } from "./pair.ts";
import { reconcileDynamic } from "./reconcile-dynamic.ts";

/**
 * What to save for a handler's result. Wherever it means the same as `known` (the plan after an
 * apply, the state on a refresh), that value is kept with its spelling, digits and types. `known`
 * also fills what is unreadable, and the gaps that `fromPlain` left.
 */
export function reconcile(node: SchemaNode, result: Value, known: Value | undefined): Value {
  if (node.writeOnly) return null;
  if (isUnknown(result)) return known === undefined ? null : unknownsToNull(known);
  if (known === undefined || isUnknown(unwrapNullOrUnknown(known)))
    return reconcileChildren(node, node.unreadable ? withoutMask(result) : result, nothing);
  if (node.unreadable && isWhollyKnown(known)) return known;
  if (
    result === null &&
    (node.unreadable || (isComputedWithoutDefault(node) && holdsIssued(node, known)))
  )
    return unknownsToNull(known);
  const comparedWhole =
    node.equivalences.length > 0 || !isNested(node) || !(node.holds & needsWalk);
  if (comparedWhole && isWhollyKnown(known) && matches(node, known, result, whereKnown))
    return known;
  if (node.structure.kind === "dynamic") return reconcileDynamic(result, known);
  if (typeof result !== "object" || result === null) return result;

  if (!isSequence(result) || !isSequence(known) || !elementOf(node)) {
    return reconcileChildren(node, result, (step) => childAt(known, step));
  }
  const partners = pairResults(node, result, known);
  const merged = reconcileChildren(node, result, partnersAmong(known.elements, partners));
  const reorders = node.structure.kind === "list" && declares(node, "order");
  return reorders && isSequence(merged) ? inKnownOrder(merged, partners) : merged;
}

const nothing: PartnerOf = () => undefined;

function reconcileChildren(node: SchemaNode, result: Value, knownAt: PartnerOf): Value {
  const merged = mapChildren(node, result, (child, value, step) =>
    reconcile(child, value, knownAt(step)),
  );
  // Only now, with their unreadable parts back, is it clear which elements are the same.
  const mayRepeat = node.structure.kind === "set" && node.holds & Holds.unreadable;
  return mayRepeat && isSequence(merged) ? setOf(merged.elements) : merged;
}

const needsWalk = Holds.computed | Holds.unreadable | Holds.writeOnly | Holds.dynamic | Holds.block;

function inKnownOrder(list: Sequence, partners: Partners): Sequence {
  const rank = (index: number): number =>
    (partners[index] ?? -1) < 0 ? Number.MAX_SAFE_INTEGER : (partners[index] ?? 0);
  return {
    kind: list.kind,
    elements: pick(
      list.elements,
      [...list.elements.keys()].sort((a, b) => rank(a) - rank(b)),
    ),
  };
}
