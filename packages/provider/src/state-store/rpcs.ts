import { type ProviderService, type RpcResponse, tfplugin6 } from "@planwright/protocol";
import { ProviderError } from "@planwright/schema/internal";
import { respond, respondInParts, takeDiagnostics } from "../service/respond.ts";
import type { Session } from "../service/session.ts";
import { validateConfig, validBlock } from "../service/validate-config.ts";
import { agreedChunkSize, join, split } from "./chunks.ts";
import type { ConfiguredStore } from "./implementation.ts";

type Rpcs =
  | "validateStateStoreConfig"
  | "configureStateStore"
  | "readStateBytes"
  | "writeStateBytes"
  | "lockState"
  | "unlockState"
  | "getStates"
  | "deleteState";

export function stateStoreRpcs(session: Session): Pick<ProviderService, Rpcs> {
  const { registry } = session;
  const stores = new Map<string, ConfiguredStore & { readonly chunkSize: number }>();
  const storeNamed = (typeName: string) => {
    registry.get("state store", typeName);
    const store = stores.get(typeName);
    if (store) return store;
    throw new ProviderError("State store is not configured", {
      detail: `Terraform used ${typeName} before configuring it. Run terraform init.`,
    });
  };

  return {
    validateStateStoreConfig: ({ typeName, config }, context) =>
      respond(session, context, "Validation failed", {}, (call) =>
        validateConfig(call, registry.get("state store", typeName), config),
      ),

    configureStateStore: ({ typeName, config, capabilities }, context) =>
      respond(
        session,
        context,
        `Configuring ${typeName} failed`,
        {} as RpcResponse<"configureStateStore">,
        async (call, reply) => {
          stores.delete(typeName);
          const { root, configure } = registry.get("state store", typeName);
          const value = await validBlock(call, root, config);
          const chunkSize = agreedChunkSize(capabilities?.chunkSize);
          stores.set(typeName, { ...configure(value), chunkSize });
          reply.capabilities = { chunkSize: BigInt(chunkSize) };
        },
      ),

    readStateBytes: ({ typeName, stateId }, context) =>
      respondInParts<RpcResponse<"readStateBytes">>(
        session,
        context,
        `Reading the state ${stateId} failed`,
        async function* (call) {
          const { read, chunkSize } = storeNamed(typeName);
          // Terraform takes every part for a chunk of the state, so a warning cannot travel alone.
          for (const chunk of split(await read(stateId, call), chunkSize))
            yield { ...chunk, diagnostics: takeDiagnostics(call) };
        },
        (diagnostics) =>
          diagnostics.some(({ severity }) => severity === tfplugin6.Diagnostic_Severity.ERROR)
            ? { diagnostics, range: {} }
            : undefined,
      ),

    writeStateBytes: (chunks, context) =>
      respond(session, context, "Writing the state failed", {}, async (call) => {
        call.stoppable = false;
        const { typeName, stateId, bytes } = await join(chunks);
        await storeNamed(typeName).write(stateId, bytes, call);
      }),

    lockState: ({ typeName, stateId, operation }, context) =>
      respond(
        session,
        context,
        `Locking the state ${stateId} failed`,
        {} as RpcResponse<"lockState">,
        async (call, reply) => {
          reply.lockId = await storeNamed(typeName).lock(stateId, operation, call);
        },
      ),

    unlockState: ({ typeName, stateId, lockId }, context) =>
      respond(session, context, `Unlocking the state ${stateId} failed`, {}, async (call) => {
        call.stoppable = false;
        await storeNamed(typeName).unlock(stateId, lockId, call);
      }),

    getStates: ({ typeName }, context) =>
      respond(
        session,
        context,
        "Listing the states failed",
        {} as RpcResponse<"getStates">,
        async (call, reply) => {
          reply.stateIds = await storeNamed(typeName).list(call);
        },
      ),

    deleteState: ({ typeName, stateId }, context) =>
      respond(session, context, `Deleting the state ${stateId} failed`, {}, async (call) => {
        await storeNamed(typeName).delete(stateId, call);
      }),
  };
}
