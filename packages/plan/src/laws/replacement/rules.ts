import {
  awaitsConfiguration,
  Holds,
  isConfigured,
  mapChildren,
  meaningOf,
  type SchemaNode,
  toPlain,
} from "@planwright/schema/internal";
import type { Path, Value } from "@planwright/types";
import { matches } from "../../compare/matches.ts";
import { equivalentOrComputed } from "../../compare/modes.ts";
import { attempt, type PlanContext, withProviderAccess } from "../context.ts";
import { type Case, casesBelow, replacementRules } from "./cases.ts";
import { isUnrecorded } from "./unrecorded.ts";

/** The paths at which `requiresReplace` fires, as Terraform is to be told them. */
export async function judgeReplacement(
  config: Value,
  planned: Value,
  prior: Value,
  planning: PlanContext,
): Promise<Path[]> {
  if (!(planning.root.holds & Holds.replacement)) return [];
  const reported = new Set<Path>();
  const isReported = (path: Path): boolean => reported.has(path);
  const top: Case = { node: planning.root, path: [], config, planned, prior, enclosure: undefined };

  // A stack and no recursion, so that only a value that differs costs a promise.
  const stack: Iterator<Case>[] = [[top].values()];
  for (let level = stack.at(-1); level; level = stack.at(-1)) {
    const { done, value: each } = level.next();
    if (done) {
      stack.pop();
      continue;
    }
    if (each.enclosure && isReported(each.enclosure) && !planning.trace) continue;
    if (
      each.inExisting &&
      each.prior === null &&
      each.node.unreadable &&
      isUnrecorded(planning, each.path)
    )
      continue;
    const hasRule = replacementRules(each.node).length > 0;
    if (hasRule && matches(each.node, each.planned, each.prior, equivalentOrComputed)) continue;
    const reason = hasRule ? await reasonToReplace(each, planning) : undefined;
    if (reason) {
      planning.trace?.note(each.path, "replace", reason);
      reported.add(each.enclosure ?? each.path);
    } else {
      stack.push(casesBelow(each, isReported));
    }
  }
  return [...reported];
}

/** For a value that differs from its partner. */
async function reasonToReplace(each: Case, planning: PlanContext): Promise<string | undefined> {
  const { node, path, config, planned, prior } = each;
  for (const { when } of replacementRules(node)) {
    if (when === "configured" && config !== undefined && !isConfigured(node, config)) continue;
    if (awaitsConfiguration(node, planned)) {
      return "it requires replacement, and may change once it is known";
    }
    if (typeof when !== "function") return "it requires replacement, and it changes";
    const holds = await attempt(planning, path, () => {
      const context = {
        path,
        prior: toPlain(node, prior, "state"),
        planned: toPlain(node, asConfigured(node, planned), "open"),
      };
      return when(withProviderAccess(context, planning) as never);
    });
    if (holds) return "it changes, and its condition for replacement holds";
  }
  return undefined;
}

function asConfigured(node: SchemaNode, value: Value): Value {
  return mapChildren(node, meaningOf(value), asConfigured);
}
