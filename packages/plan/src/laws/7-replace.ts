// Law 7: replacement is judged last, on final values, each against its partner.

import { attributeOf, errorAt, fieldsOf, type SchemaNode } from "@planwright/schema/internal";
import type { Path, Value } from "@planwright/types";
import { matches } from "../compare/matches.ts";
import { equivalent, equivalentOrComputed, exact, type Mode } from "../compare/modes.ts";
import { markUnconfigured, unmarked } from "./6-mark.ts";
import type { Draft, PlanContext } from "./context.ts";
import { keepPrior } from "./keep-prior.ts";
import { judgeReplacement } from "./replacement/rules.ts";
import { adoptUnrecorded } from "./replacement/unrecorded.ts";

/** A change to a resource. `planned` still has the engine's own unknowns. */
export interface Change {
  readonly planned: Value;
  readonly requiresReplace: readonly Path[];
}

/** Whether the change is an update or a replacement, and on account of what. */
export async function judgeChange(
  draft: Draft,
  updatable: boolean,
  planning: PlanContext,
): Promise<Change> {
  const { root } = planning;
  const { config, planned } = draft;
  if (draft.prior === null) return { planned, requiresReplace: [] };
  const adoption = adoptUnrecorded(draft, !updatable || draft.replace !== undefined, planning);
  const changes = (mode: Mode): Path[] => differing(root, adoption.planned, adoption.prior, mode);

  const fired = await judgeReplacement(config, adoption.planned, adoption.prior, planning);
  // The root's own path would always be dropped, so its attributes stand in for it.
  if (fired.some((path) => path.length === 0))
    return { planned, requiresReplace: changes(equivalentOrComputed) };
  if (fired.length > 0) return { planned, requiresReplace: fired };

  // What `modifyPlan` marked on account of an adopted value is no change either.
  const impossible = updatable
    ? []
    : changes(adoption.warnings.length > 0 ? equivalentOrComputed : equivalent);
  if (impossible.length > 0) {
    return replacing(planned, impossible, "it changes, and the resource has no update", planning);
  }
  if (draft.replace && !onlyAdopts(root, draft, changes(equivalentOrComputed)))
    return replaceOutright(draft, planning);

  planning.diagnostics.push(...adoption.warnings);
  // Without `update` no handler runs, so nothing would fill in an unknown.
  return {
    planned: updatable ? planned : keepPrior(root, unmarked(root, planned), adoption.prior, true),
    requiresReplace: [],
  };
}

/** Whether the changes that `modifyPlan` can have asked about are all to values that were never recorded. */
function onlyAdopts(
  root: SchemaNode,
  { planned, prior, replace = [] }: Draft,
  real: Path[],
): boolean {
  const asked = (paths: Path[]): Path[] => (replace.length > 0 ? among(paths, replace) : paths);
  return (
    asked(real).length === 0 &&
    asked(differing(root, planned, prior, equivalentOrComputed)).length > 0
  );
}

function among(paths: Path[], wanted: readonly Path[]): Path[] {
  return paths.filter(([step]) => wanted.some(([asked]) => asked === step));
}

/** Terraform drops a path whose value stays the same, so something has to differ. */
function replaceOutright(
  { config, prior, planned, replace = [] }: Draft,
  planning: PlanContext,
): Change {
  const { root } = planning;
  const reason = "modifyPlan asked for replacement";
  const changes = differing(root, planned, prior, exact);
  const blamed = among(changes, replace);
  if (changes.length > 0)
    return replacing(planned, blamed.length > 0 ? blamed : changes, reason, planning);

  const fresh = markUnconfigured(root, config, planned);
  const computed = differing(root, fresh, prior, exact).slice(0, 1);
  if (computed.length === 0) {
    const detail = `${reason}, but Terraform replaces only when a value changes, and none does. This is a provider bug. Give the resource a computed attribute, such as id.`;
    planning.diagnostics.push(
      errorAt({ root, path: [] }, "Replacement cannot be planned", () => detail),
    );
  }
  return replacing(fresh, computed, reason, planning);
}

function replacing(planned: Value, paths: Path[], reason: string, planning: PlanContext): Change {
  for (const path of paths) planning.trace?.note(path, "replace", reason);
  return { planned, requiresReplace: paths };
}

/** The paths of the top-level attributes that differ. */
function differing(root: SchemaNode, planned: Value, prior: Value, mode: Mode): Path[] {
  return fieldsOf(root)
    .filter(
      ({ name, node }) =>
        !matches(node, attributeOf(planned, name), attributeOf(prior, name), mode),
    )
    .map(({ step }) => [step]);
}
