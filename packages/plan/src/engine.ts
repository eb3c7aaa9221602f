import {
  DiagnosticsError,
  fill,
  hasErrors,
  type SchemaNode,
  withOpenElements,
} from "@planwright/schema/internal";
import type { Diagnostic, Path, Value } from "@planwright/types";
import { planProblems } from "./check-plan.ts";
import {
  type Change,
  changesNothing,
  judgeChange,
  withBookkeeping,
  withPlainUnknowns,
} from "./conclude.ts";
import type { Draft } from "./draft.ts";
import { type Explanation, Notebook } from "./explanation.ts";
import { modify } from "./modify.ts";
import { rootPlace } from "./place.ts";
import { attempt, type Run, type Surroundings } from "./run.ts";
import { keepPrior } from "./settle.ts";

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
  readonly surroundings: Surroundings;
  /** The last word on the plan, after the attributes' modifiers. */
  readonly finish?: ((draft: Draft, run: Run) => unknown) | undefined;
  /** False when the resource has no `update`, so that any change but a respelling replaces. */
  readonly updatable: boolean;
  readonly explain: boolean;
  /** Go's `helper/schema` meaning: a computed value keeps its prior, and `finish` judges laws 5, 7 and 8. */
  readonly legacy?: boolean;
}

/** The nine planning laws, in order. docs/planning.md states them. */
export async function runEngine(request: EngineRequest): Promise<Plan> {
  const { root, prior, surroundings } = request;
  const config = withOpenElements(root, request.config);
  const run: Run = {
    root,
    surroundings,
    diagnostics: [],
    notebook: request.explain ? new Notebook(root) : undefined,
  };
  try {
    const draft: Draft = { config, prior, planned: null };
    if (config !== null) {
      draft.planned = await modify(rootPlace(root, config, prior), fill(root, config), run);
      if (request.legacy && prior !== null) draft.planned = keepPrior(root, draft.planned, prior);
    }
    const { finish } = request;
    if (finish) await attempt(run, [], () => finish(draft, run));
    const plan = await conclude(draft, request, run);
    if (!request.legacy && !hasErrors(run.diagnostics)) {
      run.diagnostics.push(...planProblems(root, config, prior, plan.planned));
    }
    return { ...plan, diagnostics: run.diagnostics };
  } catch (thrown) {
    if (!(thrown instanceof DiagnosticsError)) throw thrown;
    return {
      planned: prior,
      requiresReplace: [],
      diagnostics: [...run.diagnostics, ...thrown.diagnostics],
      explanation: [],
    };
  }
}

async function conclude(
  draft: Draft,
  { updatable, legacy }: EngineRequest,
  run: Run,
): Promise<Omit<Plan, "diagnostics">> {
  const { root, notebook } = run;
  const { config, prior, planned } = draft;
  if (config === null) return { planned: null, requiresReplace: [], explanation: [] };
  if (!legacy && changesNothing(root, draft)) {
    const explanation = notebook?.explain(planned, false) ?? [];
    return { planned: withBookkeeping(root, prior, planned), requiresReplace: [], explanation };
  }

  let change: Change = { planned, requiresReplace: [] };
  if (legacy) change = { planned, requiresReplace: draft.replace ?? [] };
  else if (prior !== null) change = await judgeChange(draft, updatable, run);
  return {
    planned: withPlainUnknowns(root, change.planned),
    requiresReplace: change.requiresReplace,
    explanation: notebook?.explain(change.planned, true) ?? [],
  };
}
