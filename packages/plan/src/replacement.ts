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
import { unchangedByUser } from "./comparison.ts";
import { fits } from "./fits.ts";
import { type Case, casesBelow, replacementRules } from "./replacement-cases.ts";
import { attempt, type Run, withSurroundings } from "./run.ts";

/** Law 7: the paths at which `requiresReplace` fires, as Terraform is to be told them. */
export async function judgeReplacement(
  config: Value,
  planned: Value,
  prior: Value,
  run: Run,
): Promise<Path[]> {
  if (!(run.root.holds & Holds.replacement)) return [];
  const reported = new Set<Path>();
  const isReported = (path: Path): boolean => reported.has(path);
  const top: Case = { node: run.root, path: [], config, planned, prior, enclosure: undefined };

  // A stack and no recursion, so that only a value that differs costs a promise.
  const stack: Iterator<Case>[] = [[top].values()];
  for (let level = stack.at(-1); level; level = stack.at(-1)) {
    const { done, value: each } = level.next();
    if (done) {
      stack.pop();
      continue;
    }
    if (each.enclosure && isReported(each.enclosure) && !run.notebook) continue;
    const hasRule = replacementRules(each.node).length > 0;
    if (hasRule && fits(each.node, each.planned, each.prior, unchangedByUser)) continue;
    const reason = hasRule ? await reasonToReplace(each, run) : undefined;
    if (reason) {
      run.notebook?.note(each.path, "replace", reason);
      reported.add(each.enclosure ?? each.path);
    } else {
      stack.push(casesBelow(each, isReported));
    }
  }
  return [...reported];
}

/** For a value that differs from its partner. */
async function reasonToReplace(each: Case, run: Run): Promise<string | undefined> {
  const { node, path, config, planned, prior } = each;
  for (const { when } of replacementRules(node)) {
    if (when === "configured" && config !== undefined && !isConfigured(node, config)) continue;
    if (awaitsConfiguration(node, planned)) {
      return "it requires replacement, and may change once it is known";
    }
    if (typeof when !== "function") return "it requires replacement, and it changes";
    const holds = await attempt(run, path, () => {
      const context = {
        path,
        prior: toPlain(node, prior, "state"),
        planned: toPlain(node, asConfigured(node, planned), "open"),
      };
      return when(withSurroundings(context, run) as never);
    });
    if (holds) return "it changes, and its condition for replacement holds";
  }
  return undefined;
}

function asConfigured(node: SchemaNode, value: Value): Value {
  return mapChildren(node, meaningOf(value), asConfigured);
}
