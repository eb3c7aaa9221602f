import {
  applyIgnoreChanges,
  changeTest,
  exact,
  matches,
  resultProblems,
  whereKnown,
} from "@planwright/plan/internal";
import { hasErrors } from "@planwright/schema/internal";
import { contextFor, plainObject } from "../handler/context.ts";
import { GONE, unlessRefused } from "../handler/refusal.ts";
import { applyTimeout } from "../handler/timeouts.ts";
import type { Call } from "../service/call.ts";
import { rememberChoices } from "./api-choices.ts";
import type { ApplyRequest } from "./implementation.ts";
import { mapReply } from "./map-result.ts";
import type { UntypedResourceOptions } from "./options.ts";
import { type SavedResource, SavedState } from "./saved-state.ts";
import { markRecorded, withoutImportedAdditions } from "./unrecorded.ts";

/** Calls `create`, `update` or `delete`. `SavedState` decides what is saved at each step. */
export async function applyChange(
  resource: SavedResource,
  options: UntypedResourceOptions,
  request: ApplyRequest,
  call: Call,
): Promise<void> {
  const { root } = resource;
  const { prior, planned, privateData, save } = request;
  const operation = planned === null ? "delete" : prior === null ? "create" : "update";
  // Without `update`, or for a change to `timeouts` alone, there is nothing to tell the API.
  if (operation === "update" && (!options.update || matches(root, planned, prior, exact))) {
    markRecorded(root, planned, privateData);
    rememberChoices(root, planned, request.config, privateData);
    return save(planned);
  }

  applyTimeout(call, operation, options.timeouts, planned ?? prior);
  const config =
    operation === "update"
      ? applyIgnoreChanges(root, request.config, planned, prior)
      : request.config;
  const saved = new SavedState(resource, call, { config, prior, planned });
  const checkpoint = (partial: unknown): void => {
    save(saved.afterCheckpoint(partial));
    call.cancellation.reconsider();
  };
  const common = contextFor(call, root, { privateData, checkpoint });
  if (operation === "delete") {
    const state = plainObject(root, prior, "state");
    await call.wait(() => unlessRefused(options.delete({ ...common, state }), GONE));
    return save(null);
  }

  const change = {
    ...common,
    planned: plainObject(root, planned, "state"),
    config: plainObject(root, config, "config"),
  };
  const differs = changeTest(root, whereKnown);
  const before = withoutImportedAdditions(root, prior, planned, privateData);
  const changed = (path: string): boolean => differs(planned, before, path);
  if (operation === "create") call.cancellation.spareWhile(() => !saved.hasCheckpoint);
  const returned = await call.wait(() =>
    operation === "create"
      ? options.create(change)
      : options.update?.({ ...change, prior: plainObject(root, before, "state"), changed }),
  );

  const source = `${operation}()`;
  const result = await mapReply(root, options, returned, planned, call).catch((thrown: unknown) => {
    // The object exists, so as much of the reply as fits is saved. Its other faults would only mislead.
    const reported = call.diagnostics.length;
    save(saved.afterResult(returned, source));
    call.diagnostics.length = reported;
    throw thrown;
  });
  const state = saved.afterResult(result, source);
  rememberChoices(root, state, config, privateData);
  save(state);
  markRecorded(root, state, privateData);
  if (!hasErrors(call.diagnostics))
    call.diagnostics.push(...resultProblems(root, planned, state, source));
}
