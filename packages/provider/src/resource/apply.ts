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
import { applyTimeout } from "../handler/timeouts.ts";
import type { Call } from "../service/call.ts";
import type { ApplyRequest } from "./implementation.ts";
import type { UntypedResourceOptions } from "./options.ts";
import { type SavedResource, SavedState } from "./saved-state.ts";
import { markRecorded } from "./unrecorded.ts";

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
    await call.wait(() => options.delete({ ...common, state: plainObject(root, prior, "state") }));
    return save(null);
  }

  const change = {
    ...common,
    planned: plainObject(root, planned, "state"),
    config: plainObject(root, config, "config"),
  };
  const differs = changeTest(root, whereKnown);
  const changed = (path: string): boolean => differs(planned, prior, path);
  if (operation === "create") call.cancellation.spareWhile(() => !saved.hasCheckpoint);
  const returned = await call.wait(() =>
    operation === "create"
      ? options.create(change)
      : options.update?.({ ...change, prior: plainObject(root, prior, "state"), changed }),
  );

  const source = `${operation}()`;
  const state = saved.afterResult(returned, source);
  save(state);
  markRecorded(root, state, privateData);
  if (!hasErrors(call.diagnostics))
    call.diagnostics.push(...resultProblems(root, planned, state, source));
}
