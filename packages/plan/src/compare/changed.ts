import {
  alignSiblings,
  childAt,
  everyChild,
  isMapping,
  isSequence,
  originOf,
  type ParsedPath,
  parsePath,
  type SchemaNode,
  type Selector,
} from "@planwright/schema/internal";
import { type PathStep, type Value, valueAt } from "@planwright/types";
import { matches } from "./matches.ts";
import { matchesDynamic } from "./matches-dynamic.ts";
import { equivalent, type Mode } from "./modes.ts";
import { type PartnerOf, partnersIn } from "./pair-elements.ts";

/** Whether anything at a path differs from its partner. What is absent counts as null. */
export type ChangeTest = (planned: Value, prior: Value, path: string) => boolean;

/** It remembers how each collection was paired, so that asking once per element stays linear. */
export function changeTest(root: SchemaNode, mode: Mode = equivalent): ChangeTest {
  const partners = remembering((node, planned, prior) => partnersIn(node, planned, prior, mode));

  const differs = (
    node: SchemaNode,
    written: Value,
    prior: Value,
    path: ParsedPath,
    depth: number,
  ): boolean => {
    const planned = alignSiblings(node, written, prior);
    const selector = path.selectors[depth];
    if (!selector || originOf(planned)) {
      const whole = !matches(node, planned, prior, mode);
      return whole && (selector !== undefined || membersDiffer(planned, prior, path.members, mode));
    }
    const below = (child: SchemaNode, value: Value, partner: Value | undefined): boolean =>
      differs(child, value, partner ?? null, path, depth + 1);
    const partnerOf = partners(node, planned, prior);
    if (selector.kind !== "all") {
      const child = path.nodes[depth + 1] ?? node;
      const value = childAt(planned, selector);
      return value === undefined
        ? below(child, null, childAt(prior, selector))
        : below(child, value, partnerOf(selector));
    }

    const compared = new Set<Value | undefined>();
    const sameAsPartners = everyChild(node, planned, (child, value, step) => {
      compared.add(partnerOf(step) ?? null);
      return !below(child, value, partnerOf(step));
    });
    const nothingRemoved = (): boolean =>
      everyChild(node, prior, (child, value, step) => {
        const byPartner = isSequence(planned) && (isMapping(value) || step.kind === "element");
        const stays = byPartner ? compared.has(value) : childAt(planned, step) !== undefined;
        return stays || !below(child, null, value);
      });
    return !sameAsPartners || !nothingRemoved();
  };
  return (planned, prior, path) => differs(root, planned, prior, parsePath(root, path), 0);
}

/** For a path that goes on inside two dynamic values, which are known to differ somewhere. */
function membersDiffer(
  planned: Value,
  prior: Value,
  members: readonly Selector[],
  mode: Mode,
): boolean {
  const [selector, ...rest] = members;
  if (!selector) return true;
  if (originOf(planned)) return !matchesDynamic(planned, prior, mode);
  const steps =
    selector.kind === "all" ? [...memberSteps(planned), ...memberSteps(prior)] : [selector];
  return steps.some((step) => {
    const [after = null, before = null] = [planned, prior].map((each) => valueAt(each, [step]));
    return !matchesDynamic(after, before, mode) && membersDiffer(after, before, rest, mode);
  });
}

function memberSteps(value: Value): PathStep[] {
  if (isSequence(value)) return value.elements.map((_, index) => ({ kind: "index", index }));
  if (isMapping(value)) return Object.keys(value.entries).map((key) => ({ kind: "key", key }));
  return typeof value === "object" && value?.kind === "dynamic" ? memberSteps(value.value) : [];
}

/** Memoises a pairing by the identity of the planned collection. */
export function remembering(
  pair: (node: SchemaNode, planned: Value, prior: Value) => PartnerOf,
): (node: SchemaNode, planned: Value, prior: Value) => PartnerOf {
  const known = new WeakMap<object, { readonly prior: Value; readonly partnerOf: PartnerOf }>();
  return (node, planned, prior) => {
    if (!isSequence(planned)) return pair(node, planned, prior);
    const last = known.get(planned);
    if (last?.prior === prior) return last.partnerOf;
    const partnerOf = pair(node, planned, prior);
    known.set(planned, { prior, partnerOf });
    return partnerOf;
  };
}
