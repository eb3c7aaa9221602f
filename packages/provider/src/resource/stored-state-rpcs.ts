import type { ProviderService, RpcRequest, RpcResponse } from "@planwright/protocol";
import { ProviderError } from "@planwright/schema";
import { PrivateStore } from "../handler/private-data.ts";
import { IdentityTracker } from "../identity/track.ts";
import { respond } from "../service/respond.ts";
import type { Session } from "../service/session.ts";
import { encodeState } from "./encode-state.ts";
import type { StoredState } from "./stored.ts";
import { markMoved } from "./unrecorded.ts";

export function storedFrom(raw: RpcRequest<"upgradeResourceState">["rawState"]): StoredState {
  return raw?.json?.length
    ? { format: "json", json: raw.json }
    : { format: "flatmap", attributes: raw?.flatmap ?? {} };
}

export function storedStateRpcs(
  session: Session,
): Pick<ProviderService, "upgradeResourceState" | "moveResourceState"> {
  const { registry } = session;
  return {
    upgradeResourceState: ({ typeName, rawState, version }, context) =>
      respond(
        session,
        context,
        `Opening the state of ${typeName} failed`,
        {} as RpcResponse<"upgradeResourceState">,
        async (call, reply) => {
          const resource = registry.get("resource", typeName);
          call.root = resource.root;
          call.remember(resource.root, null);
          if (Number(version) > resource.version) {
            throw new ProviderError("State is from a newer provider", {
              detail: `This ${typeName} was saved at schema version ${version}, and this provider knows up to ${resource.version}. Upgrade the provider.`,
            });
          }
          const state = await resource.upgrade(
            { stored: storedFrom(rawState), version: Number(version) },
            call,
          );
          reply.upgradedState = encodeState(call, resource, state);
        },
      ),

    moveResourceState: (request, context) =>
      respond(
        session,
        context,
        `Moving ${request.sourceTypeName} to ${request.targetTypeName} failed`,
        {} as RpcResponse<"moveResourceState">,
        async (call, reply) => {
          const resource = registry.get("resource", request.targetTypeName);
          call.root = resource.root;
          call.remember(resource.root, null);
          if (!resource.move) {
            throw new ProviderError("Move is not supported", {
              detail: `Nothing can be moved to ${request.targetTypeName}. Use a removed block and an import block instead.`,
            });
          }
          const privateData = new PrivateStore(request.sourcePrivate, call, resource);
          const source = {
            provider: request.sourceProviderAddress,
            type: request.sourceTypeName,
            version: Number(request.sourceSchemaVersion),
          };
          const state = await resource.move(
            { ...source, stored: storedFrom(request.sourceState), privateData },
            call,
          );
          reply.targetState = encodeState(call, resource, state);
          const identity = new IdentityTracker(resource, call);
          identity.guess(state, privateData);
          markMoved(resource.root, state, privateData);
          reply.targetPrivate = privateData.encode();
          reply.targetIdentity = identity.wire;
        },
      ),
  };
}
