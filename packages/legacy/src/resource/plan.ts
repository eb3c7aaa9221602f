import { type Draft, type Notebook, planProblems, runEngine } from "@planwright/plan/internal";
import type { ResourceImplementation } from "@planwright/provider/internal";
import {
  forEachChild,
  hasErrors,
  isProvisional,
  type SchemaNode,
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
import { contextOf, metaOf } from "./handlers.ts";
import { type Model, withTimeoutsOf } from "./model.ts";
import { configuredTimeouts, storeTimeouts } from "./timeouts.ts";
import { logTolerated } from "./tolerated.ts";

/** The engine pairs elements and keeps computed values. Go's rules then have the last word. */
export function plannerFor(
  model: Model,
  customizeDiff: CustomizeDiffFunc | undefined,
): ResourceImplementation["plan"] {
  return async ({ config, prior, privateData, explain }, call) => {
    const plan = await call.wait(() =>
      runEngine({
        root: model.root,
        config,
        prior,
        explain,
        surroundings: call,
        updatable: true,
        legacy: true,
        async finish(draft, { notebook }) {
          if (config === null) return;
          const raw = { config, state: prior, plan: unsetProvisional(model.whole, draft.planned) };
          const { planned, differs, replace } = await finishPlan(
            model.fields,
            raw,
            customizeDiff && ((d) => customizeDiff(contextOf(call), d, metaOf(call))),
          );
          if (differs) storeTimeouts(privateData, configuredTimeouts(model.timeouts, config));
          draft.planned = planned === prior ? prior : withTimeoutsOf(model, planned, config);
          // Terraform drops a path whose value stays the same.
          draft.replace = replace.filter(
            (path) => !equals(valueAt(prior, path) ?? null, valueAt(planned, path) ?? null),
          );
          if (notebook) explainPlan(model.root, draft, notebook);
        },
      }),
    );
    if (!hasErrors(plan.diagnostics))
      logTolerated(call, () => planProblems(model.root, config, prior, plan.planned));
    return plan;
  };
}

function explainPlan(
  root: SchemaNode,
  { config, planned, replace = [] }: Draft,
  notebook: Notebook,
): void {
  for (const path of replace) notebook.note(path, "replace", "it changes, and forceNew is set");
  const visit = (node: SchemaNode, value: Value, path: Path): void => {
    if (isUnknown(value) && isWhollyKnown(valueAt(config, path.slice(0, 1)) ?? null)) {
      notebook.note(path, "unknown", "it is computed, and has no prior or customizeDiff said so");
    }
    forEachChild(node, value, (child, member, step) => visit(child, member, [...path, step]));
  };
  visit(root, planned, []);
}

/** Go decides for itself whether a computed value without a prior is unknown. */
function unsetProvisional(field: Field, value: Value): Value {
  return isProvisional(value) ? null : mapMembers(field, value, unsetProvisional);
}
