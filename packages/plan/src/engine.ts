import {
  DiagnosticsError,
  hasErrors,
  type SchemaNode,
  withOpenElements,
} from "@planwright/schema/internal";
import type { Diagnostic, Path, Value } from "@planwright/types";
import { pairWithPrior } from "./laws/1-pair.ts";
import { fillConfig, respell } from "./laws/2-fill.ts";
import { modify, type WalkSteps } from "./laws/3-modify.ts";
import { openComputedObject } from "./laws/4-computed-objects.ts";
import { changesNothing, withRealUnknowns, withSdkOwned } from "./laws/5-unknowns.ts";
import { judgeChange } from "./laws/7-replace.ts";
import { planProblems } from "./laws/8-check.ts";
import { type Explanation, Trace } from "./laws/9-explain.ts";
import type { PlanContext, ProviderAccess } from "./laws/context.ts";
import { rootCursor } from "./laws/cursor.ts";
import { type ModifyPlanContext, runModifyPlan } from "./modify-plan/context.ts";

/** The outcome of planning one resource. */
export interface Plan {
  /** Null for a destroy. With an error among the diagnostics, it is not to be used. */
  readonly planned: Value;
  /** The paths that force replacement, as Terraform is to be told them. */
  readonly requiresReplace: readonly Path[];
  readonly diagnostics: readonly Diagnostic[];
  /** Why each value is unknown, kept or replacing. */
  readonly explanation: readonly Explanation[];
}

export interface EngineRequest {
  readonly root: SchemaNode;
  /** Null for a destroy. */
  readonly config: Value;
  /** Null for a create. */
  readonly prior: Value;
  readonly provider: ProviderAccess;
  readonly modifyPlan?: ((context: ModifyPlanContext<never>) => unknown) | undefined;
  /** False when the resource has no `update`, so that any change but a respelling replaces. */
  readonly updatable: boolean;
  readonly unrecorded?: PlanContext["unrecorded"];
  readonly chosenByApi?: PlanContext["chosenByApi"];
  readonly explain: boolean;
}

/** Plans one resource. What an author's code throws comes back as a diagnostic. */
export async function runEngine(request: EngineRequest): Promise<Plan> {
  const {
    root,
    prior,
    provider,
    unrecorded = new Set<string>(),
    chosenByApi = new Set<string>(),
  } = request;
  const diagnostics: Diagnostic[] = [];
  const trace = request.explain ? new Trace(root) : undefined;
  try {
    return {
      ...(await applyLaws(request, {
        root,
        provider,
        unrecorded,
        chosenByApi,
        diagnostics,
        trace,
      })),
      diagnostics,
    };
  } catch (thrown) {
    if (!(thrown instanceof DiagnosticsError)) throw thrown;
    diagnostics.push(...thrown.diagnostics);
    return { planned: prior, requiresReplace: [], diagnostics, explanation: [] };
  }
}

/** The nine planning laws. Each has its file in `laws/`, and docs/planning.md states them. */
async function applyLaws(
  request: EngineRequest,
  planning: PlanContext,
): Promise<Omit<Plan, "diagnostics">> {
  const { root, prior, updatable } = request;
  const config = withOpenElements(root, request.config);

  const filled = fillConfig(config, planning); // law 2
  // Law 3 is a walk, which applies these at each value that it visits.
  const atEachValue: WalkSteps = {
    pair: pairWithPrior, // law 1
    respell, // law 2
    openComputedObject, // law 4
  };
  const modified = await modify(rootCursor(root, config, prior), filled, atEachValue, planning); // law 3
  // Law 6, in laws/6-mark.ts, is what `modifyPlan` calls as `markComputedUnknown`.
  const draft = await runModifyPlan(
    request.modifyPlan,
    { config, prior, planned: modified },
    planning,
  );
  if (config === null) return { planned: null, requiresReplace: [], explanation: [] };

  const empty = changesNothing(root, draft); // law 5
  const change = empty
    ? { ...draft, requiresReplace: [] }
    : await judgeChange(draft, updatable, planning); // law 7
  const planned = empty
    ? withSdkOwned(root, prior, draft.planned)
    : withRealUnknowns(root, change.planned); // law 5
  if (!hasErrors(planning.diagnostics))
    planning.diagnostics.push(...planProblems(root, config, prior, planned)); // law 8
  const explanation = planning.trace?.explain(change.planned, !empty) ?? []; // law 9
  return { planned, requiresReplace: change.requiresReplace, explanation };
}
