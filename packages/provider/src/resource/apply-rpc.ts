import type { ProviderService, RpcRequest, RpcResponse } from "@planwright/protocol";
import { hasErrors } from "@planwright/schema/internal";
import { unknownsToNull, type Value } from "@planwright/types";
import { PrivateStore } from "../handler/private-data.ts";
import { IdentityTracker } from "../identity/track.ts";
import type { Call } from "../service/call.ts";
import { receiveMeta } from "../service/provider-meta.ts";
import { reportThrown, respond } from "../service/respond.ts";
import type { Session } from "../service/session.ts";
import { encodeState } from "./encode-state.ts";
import { reportOrphan } from "./orphans.ts";

type Reply = RpcResponse<"applyResourceChange">;

export function applyRpc(session: Session): Pick<ProviderService, "applyResourceChange"> {
  return {
    applyResourceChange: (request, context) => {
      const unchanged: Reply = {
        newState: request.priorState,
        private: request.plannedPrivate,
        newIdentity: request.plannedIdentity,
      };
      return respond(
        session,
        context,
        `Applying ${request.typeName} failed`,
        unchanged,
        (call, reply) => apply(session, call, request, reply),
      );
    },
  };
}

async function apply(
  session: Session,
  call: Call,
  request: RpcRequest<"applyResourceChange">,
  reply: Reply,
): Promise<void> {
  const { typeName } = request;
  const resource = session.registry.get("resource", typeName);
  const config = call.decode(resource.root, request.config);
  const prior = call.decode(resource.root, request.priorState);
  const planned = call.decode(resource.root, request.plannedState);
  const privateData = new PrivateStore(request.plannedPrivate, call, resource);
  call.failure = `${planned === null ? "Deleting" : prior === null ? "Creating" : "Updating"} ${typeName} failed`;
  reply.legacyTypeSystem = resource.legacy;
  const identity = new IdentityTracker(
    resource,
    call,
    prior === null ? undefined : request.plannedIdentity,
  );

  const states: Value[] = [];
  try {
    await receiveMeta(call, session.provider.meta, request.providerMeta);
    await resource.apply(
      { config, prior, planned, privateData, save: (state) => void states.push(state) },
      call,
    );
  } catch (thrown) {
    reportThrown(call, thrown);
  }
  // Only the last state is encoded, unless it cannot be and the one before it has to stand.
  let saved = prior;
  for (const state of states.toReversed()) {
    try {
      call.remember(resource.root, state);
      reply.newState = encodeState(call, resource, state);
      saved = unknownsToNull(state);
      break;
    } catch (thrown) {
      reportThrown(call, thrown);
    }
  }

  if (saved !== null && !hasErrors(call.diagnostics)) identity.follow(saved, "update");
  identity.glean(saved);
  reply.newIdentity = saved === null ? undefined : identity.wire;
  reply.private = privateData.encode();
  if (prior === null) reportOrphan(call, resource, typeName, saved);
}
