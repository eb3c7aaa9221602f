import { type EngineRequest, type Plan, runEngine } from "@planwright/plan/internal";
import { attributeOf, fieldsOf, type SchemaNode } from "@planwright/schema/internal";
import { equals } from "@planwright/types";
import { contextFor } from "../handler/context.ts";
import type { Call } from "../service/call.ts";
import { choicesIn } from "./api-choices.ts";
import type { PlanRequest } from "./implementation.ts";
import type { UntypedResourceOptions } from "./options.ts";
import { markRecorded, unrecordedIn, withoutImportedAdditions } from "./unrecorded.ts";

export async function planResource(
  root: SchemaNode,
  options: UntypedResourceOptions,
  request: PlanRequest,
  call: Call,
): Promise<Plan> {
  const { config, prior, privateData, explain } = request;
  // The second plan of a replacement still carries the old object's private data.
  if (prior === null) markRecorded(root, null, privateData);
  const modifyPlan: EngineRequest["modifyPlan"] =
    options.modifyPlan &&
    ((context) =>
      options.modifyPlan?.(contextFor(call, root, Object.assign(context, { privateData }))));
  const updatable = options.update !== undefined;
  const unrecorded = unrecordedIn(privateData);
  const chosenByApi = choicesIn(privateData);
  const plan = await call.wait(() =>
    runEngine({
      root,
      config,
      prior,
      provider: call,
      modifyPlan,
      updatable,
      unrecorded,
      chosenByApi,
      explain,
    }),
  );
  const updates = config !== null && plan.requiresReplace.length === 0;
  const kept = updates ? withoutImportedAdditions(root, prior, plan.planned, privateData) : prior;
  const narrowed = fieldsOf(root).filter(
    ({ name }) => kept !== prior && !equals(attributeOf(kept, name), attributeOf(prior, name)),
  );
  for (const { name, step } of narrowed) {
    const detail = `${name} was imported whole, with whatever the API adds. The part that the configuration leaves out stops being managed, and is not removed.`;
    call.diagnostics.push({
      severity: "warning",
      summary: "Only the configured part is managed",
      detail,
      path: [step],
    });
  }
  return plan;
}
