import {
  applyIgnoreChanges,
  changedAt,
  exact,
  keepComputedUnreadables,
  matches,
  resultProblems,
  whereKnown,
} from "@planwright/plan/internal";
import { hasErrors, isRecord, type SchemaNode, toPlain } from "@planwright/schema/internal";
import { contextFor } from "../context.ts";
import { acceptResult, overlay } from "../result.ts";
import type { Call } from "../service/call.ts";
import { applyTimeout } from "../timeouts.ts";
import type { ApplyRequest } from "./implementation.ts";
import type { UntypedResourceOptions } from "./options.ts";

/** Calls `create`, `update` or `delete`, and saves the truest state there is at every step. */
export async function applyChange(
  root: SchemaNode,
  options: UntypedResourceOptions,
  request: ApplyRequest,
  call: Call,
): Promise<void> {
  const { config, prior, planned, privateData, save } = request;
  const operation = planned === null ? "delete" : prior === null ? "create" : "update";
  const handler = options[operation];
  // A respelling without `update`, or a change to `timeouts` alone, has nothing to tell the API.
  if (!handler || (operation === "update" && matches(root, planned, prior, exact)))
    return save(planned);

  applyTimeout(call, operation, options.timeouts, planned ?? prior);
  let lastSaved = prior;
  const checkpoint = (partial: unknown): void => {
    const known = lastSaved ?? planned;
    const whole = overlay(root, toPlain(root, known, "state"), partial);
    lastSaved = acceptResult(call, root, whole, { source: "checkpoint()", known, complete: false });
    save(lastSaved);
  };
  const common = { privateData, checkpoint };
  const run = (context: object): Promise<unknown> =>
    call.wait(() => handler(contextFor(call, root, context)));
  if (operation === "delete") {
    await run({ ...common, state: toPlain(root, prior, "state") });
    return save(null);
  }

  const inForce =
    operation === "update" ? applyIgnoreChanges(root, config, planned, prior) : config;
  const change = {
    ...common,
    planned: toPlain(root, planned, "state"),
    config: toPlain(root, inForce, "config"),
  };
  const changed = (path: string): boolean => changedAt(root, planned, prior, path, whereKnown);
  const returned = await run(
    operation === "create" ? change : { ...change, prior: toPlain(root, prior, "state"), changed },
  );

  const source = `${operation}()`;
  const accepted = acceptResult(call, root, returned, {
    source,
    known: planned,
    complete: true,
    lastSaved,
  });
  // With no result to go by, a checkpoint or the prior state is truer than the plan.
  if (!isRecord(returned) && lastSaved !== null) return;
  const state = prior === null ? accepted : keepComputedUnreadables(root, accepted, prior);
  save(state);
  if (!hasErrors(call.diagnostics))
    call.diagnostics.push(...resultProblems(root, planned, state, source));
}
