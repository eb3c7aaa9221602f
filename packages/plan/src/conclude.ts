import {
  attributeOf,
  errorAt,
  fieldsOf,
  isMapping,
  mapChildren,
  originOf,
  type SchemaNode,
  withAttribute,
} from "@planwright/schema/internal";
import { type Path, unknown, type Value } from "@planwright/types";
import { type Comparison, identical, unchanged, unchangedByUser } from "./comparison.ts";
import type { Draft } from "./draft.ts";
import { fits } from "./fits.ts";
import { markUnconfigured } from "./mark.ts";
import { judgeReplacement } from "./replacement.ts";
import type { Run } from "./run.ts";
import { settle } from "./settle.ts";

/** A change to an existing resource. `planned` still has the engine's own unknowns. */
export interface Change {
  readonly planned: Value;
  readonly requiresReplace: readonly Path[];
}

/** Law 5: whether the draft differs from the prior state only by provisional unknowns. */
export function changesNothing(root: SchemaNode, { planned, prior, replace }: Draft): boolean {
  return prior !== null && !replace && fits(root, planned, prior, identical);
}

/** Law 7: whether the change is an update or a replacement, and on account of what. */
export async function judgeChange(draft: Draft, updatable: boolean, run: Run): Promise<Change> {
  const { root } = run;
  const { config, planned, prior } = draft;
  const fired = await judgeReplacement(config, planned, prior, run);
  // The root's own path would always be dropped, so its attributes stand in for it.
  if (fired.some((path) => path.length === 0)) {
    return { planned, requiresReplace: differing(root, planned, prior, unchangedByUser) };
  }
  if (fired.length > 0) return { planned, requiresReplace: fired };

  const impossible = updatable ? [] : differing(root, planned, prior, unchanged);
  if (impossible.length > 0) {
    return replacing(planned, impossible, "it changes, and the resource has no update", run);
  }
  if (draft.replace) return replaceOutright(draft, run);
  // No handler runs for a respelling, so nothing would fill in an unknown.
  return { planned: updatable ? planned : settle(root, planned, prior, true), requiresReplace: [] };
}

/** Terraform drops a path whose value stays the same, so something has to differ. */
function replaceOutright({ config, prior, planned, replace = [] }: Draft, run: Run): Change {
  const { root } = run;
  const reason = "modifyPlan asked for replacement";
  const changes = differing(root, planned, prior, identical);
  const blamed = changes.filter(([step]) => replace.some(([asked]) => asked === step));
  if (changes.length > 0)
    return replacing(planned, blamed.length > 0 ? blamed : changes, reason, run);

  const fresh = markUnconfigured(root, config, planned);
  const computed = differing(root, fresh, prior, identical).slice(0, 1);
  if (computed.length === 0) {
    const detail = `${reason}, but Terraform replaces only when a value changes, and none does. This is a provider bug. Give the resource a computed attribute, such as id.`;
    run.diagnostics.push(
      errorAt({ root, path: [] }, "Replacement cannot be planned", () => detail),
    );
  }
  return replacing(fresh, computed, reason, run);
}

function replacing(planned: Value, paths: Path[], reason: string, run: Run): Change {
  for (const path of paths) run.notebook?.note(path, "replace", reason);
  return { planned, requiresReplace: paths };
}

/** The paths of the top-level attributes that differ. */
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
  if (typeof value !== "object" || value === null) return value;
  const origin = originOf(value);
  return origin && origin !== "configuration"
    ? unknown()
    : mapChildren(node, value, withPlainUnknowns);
}
