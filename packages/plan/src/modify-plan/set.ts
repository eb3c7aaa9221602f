import {
  childAt,
  isProvisional,
  mapChildren,
  objectOf,
  originOf,
  provisional,
  type SchemaNode,
  type Selector,
  selects,
} from "@planwright/schema/internal";
import {
  isValueError,
  type Path,
  type Value,
  ValueError,
  within,
} from "@planwright/types/internal";
import { fromAuthor } from "../compare/keep-precision.ts";
import { pairWithPrior } from "../laws/1-pair.ts";
import type { PlanContext } from "../laws/context.ts";
import { noteChoice } from "../laws/modifiers.ts";

/** `modifyPlan`'s `set`: the plan with `plain` at each place that `selectors` lead to. */
export function setPath(
  draft: { readonly planned: Value; readonly prior: Value },
  selectors: readonly Selector[],
  plain: unknown,
  planning: PlanContext,
): Value {
  const place = (node: SchemaNode, planned: Value, prior: Value, path: Path): Value => {
    try {
      const value = fromAuthor(node, plain, [planned, prior]);
      noteChoice({ path, prior }, value, "planned by modifyPlan", planning);
      return value;
    } catch (error) {
      throw isValueError(error) ? within(error, ...path) : error;
    }
  };

  const descend = (node: SchemaNode, planned: Value, prior: Value, path: Path): Value => {
    const selector = selectors[path.length];
    if (!selector) return place(node, planned, prior, path);
    // Law 4: a known child makes its computed object known.
    const opens = isProvisional(planned) && selector.kind === "attribute";
    const parent = opens ? objectOf(node, () => provisional) : planned;
    // What is unknown now is set when Terraform plans again.
    if (originOf(parent)) return parent;
    if (selector.kind !== "all" && childAt(parent, selector) === undefined) {
      throw new ValueError(
        path,
        "set() names a place inside this value, which is null or has no such element",
      );
    }
    const { partnerOf } = pairWithPrior(node, parent, prior);
    return mapChildren(node, parent, (child, value, step) =>
      selects(selector, step)
        ? descend(child, value, partnerOf(step) ?? null, [...path, step])
        : value,
    );
  };
  return descend(planning.root, draft.planned, draft.prior, []);
}
