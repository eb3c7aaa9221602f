import { waitUntilGone } from "@planwright/provider";
import { isSuccess } from "../client/reply.ts";
import type { ObjectCall } from "./context.ts";
import { finish, pollTarget } from "./polling.ts";
import { check, find, isGone, send } from "./requests.ts";

export async function destroy(call: ObjectCall): Promise<void> {
  const { model, state, signal } = call;
  if (!model.delete) {
    return call.warn("The object was not deleted", {
      detail: "The API has no way to delete it. It has only left the state.",
    });
  }
  const reply = await send(call, model.delete, state);
  if (!isSuccess(reply)) {
    // A second delete may be refused in another way than a read is.
    if (isGone(model, reply) || !(await find(call, state).catch(() => true))) return;
    check(call, reply);
  }
  if (pollTarget(model.delete, reply)) await finish(call, model.delete, reply, state);
  else if (reply.status !== 202 && !model.ready) return;
  await waitUntilGone(() => find(call, state), { signal, delay: "100ms" });
}
