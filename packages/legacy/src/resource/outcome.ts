// What every hook of a legacy resource gets, and how its failure is reported.
import type { Call } from "@planwright/provider/internal";
import { publicPath } from "@planwright/schema/internal";
import type { Diagnostic } from "@planwright/types";
import type { Context } from "./definition.ts";

export function contextOf(call: Call): Context {
  return { signal: call.signal, log: call.log };
}

/** The CLI wraps a detail's lines but not a summary's, so Go's `ExpectError` patterns need the summary. */
export function reportingAsGo<Request, Result>(run: (request: Request, call: Call) => Result) {
  return (request: Request, call: Call): Result => {
    call.messageIsSummary = true;
    return run(request, call);
  };
}

/** A returned error is `return d.set(…)`, or `return err` ported to the letter. */
export function report(outcome: unknown, call: Call): void {
  if (outcome instanceof Error) throw outcome;
  if (!Array.isArray(outcome)) return;
  const { root } = call;
  for (const each of outcome as (Diagnostic | null)[]) {
    if (each?.severity !== "error" && each?.severity !== "warning") continue;
    const path = each.path && root && publicPath(root, each.path);
    call.diagnostics.push({ ...each, detail: each.detail ?? "", path });
  }
}
