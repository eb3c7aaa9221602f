import {
  checkSchema,
  type PathOf,
  rootOf,
  type Schema,
  type State,
  withOpenElements,
} from "@planwright/schema/internal";
import type { Diagnostic, Value } from "@planwright/types";
import { type EngineRequest, type Plan, runEngine } from "./engine.ts";
import { withRealUnknowns } from "./laws/5-unknowns.ts";
import { markPaths, markUnconfigured } from "./laws/6-mark.ts";
import { planProblems } from "./laws/8-check.ts";
import type { ModifyPlanContext } from "./modify-plan/context.ts";
import { resultProblems } from "./result/check.ts";

/** What `planChange` takes. */
export interface PlanOptions<S extends Schema, Client = unknown> {
  readonly schema: S;
  /** Null for a destroy. */
  readonly config: Value;
  /** Null for a create. */
  readonly prior: Value;
  readonly modifyPlan?: (context: ModifyPlanContext<S, Client>) => void | Promise<void>;
  /** False for a resource that has no `update`. */
  readonly updatable?: boolean;
  readonly client?: Client;
  readonly signal?: AbortSignal;
}

/** Plans one resource from its configuration and prior state. It needs no server and does no I/O. */
export async function planChange<S extends Schema, Client = unknown>(
  options: PlanOptions<S, Client>,
): Promise<Plan> {
  const { config, prior, modifyPlan, client, signal = new AbortController().signal } = options;
  const root = rootOf(options.schema);
  checkSchema(root, "resource", "the resource");
  return runEngine({
    root,
    config,
    prior,
    provider: { signal, client, configured: true, settings: null },
    modifyPlan: modifyPlan as EngineRequest["modifyPlan"],
    updatable: options.updatable ?? true,
    explain: true,
  });
}

/**
 * `plan` with computed values unknown: those at `paths`, or all that have no default. It never
 * touches a configured value, and throws for a path that is not computed.
 */
export function markComputedUnknown<S extends Schema>(options: {
  readonly schema: S;
  readonly config: Value;
  readonly plan: Value;
  readonly paths?: PathOf<State<S>> | readonly PathOf<State<S>>[];
}): Value {
  const { config, plan, paths } = options;
  const root = rootOf(options.schema);
  const names: readonly string[] | undefined = typeof paths === "string" ? [paths] : paths;
  return withRealUnknowns(
    root,
    names ? markPaths(root, config, plan, names) : markUnconfigured(root, config, plan),
  );
}

/** Every way in which Terraform would refuse `plan` for this configuration and prior state. */
export function checkPlan(options: {
  readonly schema: Schema;
  readonly config: Value;
  readonly prior: Value;
  readonly plan: Value;
}): Diagnostic[] {
  const root = rootOf(options.schema);
  return planProblems(root, withOpenElements(root, options.config), options.prior, options.plan);
}

/** Every place where `result`, an applied state or a second plan, breaks what `plan` promised. */
export function checkResult(options: {
  readonly schema: Schema;
  readonly plan: Value;
  readonly result: Value;
}): Diagnostic[] {
  return resultProblems(rootOf(options.schema), options.plan, options.result, "The provider");
}
