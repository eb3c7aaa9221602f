import {
  type Explanation,
  keepPriorBesideUnknowns,
  planProblems,
  Trace,
} from "@planwright/plan/internal";
import type { ResourceImplementation } from "@planwright/provider/internal";
import {
  fill,
  forEachChild,
  isProvisional,
  type SchemaNode,
  withOpenElements,
} from "@planwright/schema/internal";
import {
  equals,
  isUnknown,
  isWhollyKnown,
  type Path,
  type Value,
  valueAt,
} from "@planwright/types";
import { finishPlan } from "../diff/plan.ts";
import type { Field } from "../schema/field.ts";
import { mapMembers } from "../values/access.ts";
import type { CustomizeDiffFunc } from "./definition.ts";
import { identityOf } from "./handlers.ts";
import { type Model, withTimeoutsOf } from "./model.ts";
import { contextOf } from "./outcome.ts";
import { configuredTimeouts, storeTimeouts } from "./timeouts.ts";
import { logTolerated } from "./tolerated.ts";

/** Starts from the engine's defaults and kept computed values, and then follows Go's diff. */
export function plannerFor(
  model: Model,
  customizeDiff: CustomizeDiffFunc | undefined,
): ResourceImplementation["plan"] {
  const { root } = model;
  return async ({ config: written, prior, privateData, explain }, call) => {
    const config = withOpenElements(root, written);
    if (config === null)
      return { planned: null, requiresReplace: [], diagnostics: [], explanation: [] };
    const proposed = keepPriorBesideUnknowns(root, fill(root, config), prior ?? undefined);
    const raw = { config, state: prior, plan: unsetProvisional(model.whole, proposed) };
    const outcome = await call.wait(() =>
      finishPlan(
        model.fields,
        raw,
        customizeDiff &&
          ((d) =>
            customizeDiff(
              contextOf(call),
              { ...d, identity: identityOf(model, call) },
              call.client,
            )),
      ),
    );
    if (outcome.differs) storeTimeouts(privateData, configuredTimeouts(model.timeouts, config));
    const planned =
      outcome.planned === prior ? prior : withTimeoutsOf(model, outcome.planned, config);
    // Terraform drops a path whose value stays the same.
    const requiresReplace = outcome.replace.filter(
      (path) => !equals(valueAt(prior, path) ?? null, valueAt(planned, path) ?? null),
    );
    logTolerated(call, () => planProblems(root, config, prior, planned));
    const explanation = explain ? explainPlan(root, config, planned, requiresReplace) : [];
    return { planned, requiresReplace, diagnostics: [], explanation };
  };
}

function explainPlan(
  root: SchemaNode,
  config: Value,
  planned: Value,
  replace: readonly Path[],
): Explanation[] {
  const trace = new Trace(root);
  for (const path of replace) trace.note(path, "replace", "it changes, and forceNew is set");
  const visit = (node: SchemaNode, value: Value, path: Path): void => {
    if (isUnknown(value) && isWhollyKnown(valueAt(config, path.slice(0, 1)) ?? null)) {
      trace.note(path, "unknown", "it is computed, and has no prior or customizeDiff said so");
    }
    forEachChild(node, value, (child, member, step) => visit(child, member, [...path, step]));
  };
  visit(root, planned, []);
  return trace.explain(planned, true);
}

/** Go decides for itself whether a computed value without a prior is unknown. */
function unsetProvisional(field: Field, value: Value): Value {
  return isProvisional(value) ? null : mapMembers(field, value, unsetProvisional);
}
