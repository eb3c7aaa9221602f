import {
  attributeOf,
  DiagnosticsError,
  errorAt,
  fieldsOf,
  fill,
  hasErrors,
  isMapping,
  mapChildren,
  originOf,
  type SchemaNode,
  withAttribute,
} from "@planwright/schema/internal";
import { type Diagnostic, isWhollyKnown, type Path, unknown, type Value } from "@planwright/types";
import { planProblems } from "./check-plan.ts";
import { type Comparison, identical, unchanged, unchangedByUser } from "./comparison.ts";
import type { Draft } from "./draft.ts";
import { type Explanation, Notebook } from "./explanation.ts";
import { fits } from "./fits.ts";
import { markUnconfigured } from "./mark.ts";
import { modify } from "./modify.ts";
import { rootPlace } from "./place.ts";
import { judgeReplacement } from "./replacement.ts";
import { attempt, type Run, type Surroundings } from "./run.ts";
import { settle } from "./settle.ts";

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
  const { root, config, prior, surroundings } = request;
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
      if (request.legacy && prior !== null)
        draft.planned = settle(root, draft.planned, prior, true);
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
  const { config, prior } = draft;
  let { planned } = draft;
  if (config === null) return { planned: null, requiresReplace: [], explanation: [] };

  let requiresReplace: Path[] = legacy ? (draft.replace ?? []) : [];
  if (prior !== null && !legacy) {
    if (!draft.replace && fits(root, planned, prior, identical)) {
      return {
        planned: withBookkeeping(root, prior, planned),
        requiresReplace,
        explanation: notebook?.explain(planned, false) ?? [],
      };
    }
    requiresReplace = await judgeReplacement(config, planned, prior, run);
    // The root's own path would always be dropped, so its attributes stand in for it.
    if (requiresReplace.some((path) => path.length === 0)) {
      requiresReplace = differing(root, planned, prior, unchangedByUser);
    }
    if (requiresReplace.length === 0 && !updatable) {
      requiresReplace = differing(root, planned, prior, unchanged);
      for (const path of requiresReplace)
        notebook?.note(path, "replace", "it changes, and the resource has no update");
      if (requiresReplace.length === 0 && !draft.replace)
        planned = settle(root, planned, prior, true);
    }
    if (draft.replace && requiresReplace.length === 0) {
      [planned, requiresReplace] = replaceOutright({ ...draft, planned }, run);
    }
  }
  return {
    planned: withPlainUnknowns(root, planned),
    requiresReplace,
    explanation: notebook?.explain(planned, true) ?? [],
  };
}

/** Terraform drops a path whose value stays the same, so something has to differ. */
function replaceOutright(
  { config, prior, planned, replace = [] }: Draft,
  run: Run,
): [Value, Path[]] {
  const { root } = run;
  const changes = differing(root, planned, prior, identical);
  const blamed = changes.filter(([step]) => replace.some(([asked]) => asked === step));
  const fresh = changes.length > 0 ? planned : markUnconfigured(root, config, planned);
  const paths =
    blamed.length > 0
      ? blamed
      : changes.length > 0
        ? changes
        : differing(root, fresh, prior, identical).slice(0, 1);
  for (const path of paths) run.notebook?.note(path, "replace", "modifyPlan asked for replacement");
  if (paths.length === 0) {
    run.diagnostics.push(
      errorAt(
        { root, path: [] },
        "Replacement cannot be planned",
        () =>
          "modifyPlan asked for replacement, but Terraform replaces only when a value changes, and none does. This is a provider bug. Give the resource a computed attribute, such as id.",
      ),
    );
  }
  return [fresh, paths];
}

function differing(root: SchemaNode, planned: Value, prior: Value, how: Comparison): Path[] {
  return fieldsOf(root)
    .filter(
      ({ name, node }) => !fits(node, attributeOf(planned, name), attributeOf(prior, name), how),
    )
    .map(({ step }) => [step]);
}

/** A change to `timeouts` alone is saved, and disturbs nothing else. */
export function withBookkeeping(root: SchemaNode, value: Value, source: Value): Value {
  return fieldsOf(root).reduce(
    (result, { name, node }) =>
      node.bookkeeping && isMapping(result)
        ? withAttribute(result, name, attributeOf(source, name))
        : result,
    value,
  );
}

/** Law 5: the engine's own unknowns become real. */
export function withPlainUnknowns(node: SchemaNode, value: Value): Value {
  if (typeof value !== "object" || value === null || isWhollyKnown(value)) return value;
  const origin = originOf(value);
  return origin && origin !== "configuration"
    ? unknown()
    : mapChildren(node, value, withPlainUnknowns);
}
