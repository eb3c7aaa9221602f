import type { ProviderService, RpcResponse } from "@planwright/protocol";
import { ProviderError } from "@planwright/schema/internal";
import { unknown, type Value } from "@planwright/types";
import { PrivateStore } from "../handler/private-data.ts";
import { identityOf } from "../identity/rpcs.ts";
import { IdentityTracker } from "../identity/track.ts";
import { orDefer } from "../service/deferral.ts";
import { respond } from "../service/respond.ts";
import type { Session } from "../service/session.ts";
import { requireValid } from "../service/validate-config.ts";
import { encodeState } from "./encode-state.ts";
import { markImported } from "./unrecorded.ts";

export function importRpc(session: Session): Pick<ProviderService, "importResourceState"> {
  return {
    importResourceState: (request, context) =>
      respond(
        session,
        context,
        `Importing ${request.typeName} failed`,
        {} as RpcResponse<"importResourceState">,
        async (call, reply) => {
          const { typeName, id } = request;
          const resource = session.registry.get("resource", typeName);
          call.root = resource.root;
          call.remember(resource.root, null);
          const byId = resource.import;
          if (!byId) {
            throw new ProviderError("Import is not supported", {
              detail: `${typeName} cannot be imported. Create it with Terraform, or ask the provider's authors to add import.`,
            });
          }
          const privateData = new PrivateStore(undefined, call, resource);
          const identity = new IdentityTracker(resource, call, request.identity);
          const byIdentity = async (): Promise<Value> => {
            const { root, import: run } = identityOf(resource, typeName);
            await requireValid(call, root, identity.value);
            return run({ identity: identity.value, privateData }, call);
          };

          reply.deferred = await orDefer(call, request, async () => {
            const hasId = id !== "" || !request.identity;
            const state = await (hasId ? byId({ id, privateData }, call) : byIdentity());
            identity.guess(state, privateData);
            markImported(resource.root, privateData);
            reply.importedResources = [
              {
                typeName,
                state: encodeState(call, resource, state),
                private: privateData.encode(),
                identity: identity.wire,
              },
            ];
          });
          if (reply.deferred)
            reply.importedResources = [{ typeName, state: call.encode(resource.root, unknown()) }];
        },
      ),
  };
}
