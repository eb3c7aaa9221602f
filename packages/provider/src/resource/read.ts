import type { Value } from "@planwright/types";
import { contextFor, plainObject } from "../handler/context.ts";
import { applyTimeout } from "../handler/timeouts.ts";
import type { Call } from "../service/call.ts";
import { followChoices } from "./api-choices.ts";
import type { ReadRequest } from "./implementation.ts";
import { mapReply } from "./map-result.ts";
import type { UntypedResourceOptions } from "./options.ts";
import { afterRead, type SavedResource } from "./saved-state.ts";

export async function readState(
  resource: SavedResource,
  options: UntypedResourceOptions,
  request: ReadRequest,
  call: Call,
): Promise<Value> {
  const { root } = resource;
  const { state, privateData } = request;
  applyTimeout(call, "read", options.timeouts, state);
  const context = contextFor(call, root, { state: plainObject(root, state, "state"), privateData });
  const reply = await call.wait(() => options.read(context));
  if (reply === null) return null;
  const fresh = afterRead(
    resource,
    call,
    await mapReply(root, options, reply, state, call),
    request,
  );
  followChoices(root, fresh, state, privateData);
  return fresh;
}
