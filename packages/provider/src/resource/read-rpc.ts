import type { ProviderService, RpcRequest, RpcResponse } from "@planwright/protocol";
import { hasErrors } from "@planwright/schema/internal";
import { PrivateStore } from "../handler/private-data.ts";
import { IdentityTracker } from "../identity/track.ts";
import type { Call } from "../service/call.ts";
import { orDefer } from "../service/deferral.ts";
import { receiveMeta } from "../service/provider-meta.ts";
import { respond } from "../service/respond.ts";
import type { Session } from "../service/session.ts";
import { encodeState } from "./encode-state.ts";

type Reply = RpcResponse<"readResource">;

export function readRpc(session: Session): Pick<ProviderService, "readResource"> {
  return {
    readResource: (request, context) => {
      const unchanged: Reply = {
        newState: request.currentState,
        private: request.private,
        newIdentity: request.currentIdentity,
      };
      return respond(
        session,
        context,
        `Reading ${request.typeName} failed`,
        unchanged,
        (call, reply) => read(session, call, request, reply),
      );
    },
  };
}

async function read(
  session: Session,
  call: Call,
  request: RpcRequest<"readResource">,
  reply: Reply,
): Promise<void> {
  const resource = session.registry.get("resource", request.typeName);
  const state = call.decode(resource.root, request.currentState);
  if (state === null) return;
  const privateData = new PrivateStore(request.private, call, resource);
  const identity = new IdentityTracker(resource, call, request.currentIdentity);
  await receiveMeta(call, session.provider.meta, request.providerMeta);
  reply.deferred = await orDefer(call, request, async () => {
    const fresh = await resource.read({ state, privateData }, call).catch((thrown: unknown) => {
      if (call.clientRefusals === 0) throw thrown;
      return state;
    });
    // Whatever `read` made of a missing client, even "gone", says nothing of the object.
    if (call.clientRefusals > 0) {
      const detail =
        "An argument of the provider depends on a value that only apply can tell, so this plan starts from the saved state.";
      call.diagnostics.splice(0, Number.POSITIVE_INFINITY, {
        severity: "warning",
        summary: "Not refreshed",
        detail,
      });
      return;
    }
    if (fresh !== null && !hasErrors(call.diagnostics)) identity.confirm(fresh, privateData);
    if (hasErrors(call.diagnostics)) return;
    reply.newState = encodeState(call, resource, fresh);
    reply.private = privateData.encode();
    reply.newIdentity = fresh === null ? undefined : identity.wire;
  });
}
