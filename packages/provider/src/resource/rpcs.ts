import type { ProviderService, RpcResponse } from "@planwright/protocol";
import { hasErrors, ProviderError, withoutWriteOnly } from "@planwright/schema/internal";
import { unknownsToNull, type Value } from "@planwright/types";
import { PrivateStore } from "../private-data.ts";
import { type Call, UNKNOWN_PROVIDER } from "../service/call.ts";
import { respond } from "../service/respond.ts";
import type { Session } from "../service/session.ts";
import { validateConfig } from "../service/validate-config.ts";
import { pathToWire } from "../service/wire.ts";
import type { ResourceImplementation } from "./implementation.ts";

type Rpcs =
  | "validateResourceConfig"
  | "planResourceChange"
  | "applyResourceChange"
  | "readResource"
  | "importResourceState";

/** Whatever an implementation returns, a state is known and holds nothing write-only. */
export function encodeState(
  call: Call,
  { root }: ResourceImplementation,
  state: Value,
): { msgpack: Uint8Array } {
  return call.encode(root, unknownsToNull(withoutWriteOnly(root, state)));
}

export function resourceRpcs(session: Session): Pick<ProviderService, Rpcs> {
  const { registry } = session;
  return {
    validateResourceConfig: ({ typeName, config, clientCapabilities }, context) =>
      respond(session, context, "Validation failed", {}, (call) =>
        validateConfig(call, registry.get("resource", typeName), config, {
          writeOnlyAllowed: clientCapabilities?.writeOnlyAttributesAllowed ?? false,
        }),
      ),

    planResourceChange: (request, context) =>
      respond(
        session,
        context,
        "Planning failed",
        {} as RpcResponse<"planResourceChange">,
        async (call, reply) => {
          const resource = registry.get("resource", request.typeName);
          const config = call.decode(resource.root, request.config);
          const prior = call.decode(resource.root, request.priorState);
          const privateData = new PrivateStore(request.priorPrivate, call);
          const listener = session.explanationListeners.get(request);
          const explain = listener !== undefined || session.log.enabled("debug");
          const plan = await resource.plan({ config, prior, privateData, explain }, call);
          call.remember(resource.root, plan.planned);
          call.diagnostics.push(...plan.diagnostics);
          listener?.(plan.explanation);
          for (const { path, outcome, reason } of plan.explanation) {
            call.log.debug(
              `Plan of ${request.typeName}: ${path} is ${outcome === "replace" ? "replacing" : outcome}: ${reason}`,
            );
          }
          if (hasErrors(call.diagnostics)) return;
          reply.plannedState = call.encode(resource.root, plan.planned);
          reply.requiresReplace = plan.requiresReplace.map(pathToWire);
          reply.plannedPrivate = privateData.encode();
          reply.legacyTypeSystem = resource.legacy;
        },
      ),

    applyResourceChange: (request, context) => {
      const unchanged: RpcResponse<"applyResourceChange"> = {
        newState: request.priorState,
        private: request.plannedPrivate,
      };
      return respond(
        session,
        context,
        `Applying ${request.typeName} failed`,
        unchanged,
        async (call, reply) => {
          const resource = registry.get("resource", request.typeName);
          const config = call.decode(resource.root, request.config);
          const prior = call.decode(resource.root, request.priorState);
          const planned = call.decode(resource.root, request.plannedState);
          const privateData = new PrivateStore(request.plannedPrivate, call);
          call.failure = `${planned === null ? "Deleting" : prior === null ? "Creating" : "Updating"} ${request.typeName} failed`;
          reply.legacyTypeSystem = resource.legacy;
          // Encoded at once, so that a state that cannot be encoded leaves the one before it standing.
          const save = (state: Value): void => {
            call.remember(resource.root, state);
            reply.newState = encodeState(call, resource, state);
          };
          try {
            await resource.apply({ config, prior, planned, privateData, save }, call);
          } finally {
            reply.private = privateData.encode();
          }
        },
      );
    },

    readResource: (request, context) => {
      const unchanged: RpcResponse<"readResource"> = {
        newState: request.currentState,
        private: request.private,
      };
      return respond(
        session,
        context,
        `Reading ${request.typeName} failed`,
        unchanged,
        async (call, reply) => {
          const resource = registry.get("resource", request.typeName);
          const state = call.decode(resource.root, request.currentState);
          if (state === null) return;
          const privateData = new PrivateStore(request.private, call);
          try {
            const fresh = await resource.read({ state, privateData }, call);
            if (hasErrors(call.diagnostics)) return;
            reply.newState = encodeState(call, resource, fresh);
            reply.private = privateData.encode();
          } catch (thrown) {
            if ((thrown as Error | undefined)?.message !== UNKNOWN_PROVIDER) throw thrown;
            const detail =
              "An argument of the provider depends on a value that only apply can tell, so this plan starts from the saved state.";
            call.diagnostics.push({ severity: "warning", summary: "Not refreshed", detail });
          }
        },
      );
    },

    importResourceState: ({ typeName, id }, context) =>
      respond(
        session,
        context,
        `Importing ${typeName} failed`,
        {} as RpcResponse<"importResourceState">,
        async (call, reply) => {
          const resource = registry.get("resource", typeName);
          call.root = resource.root;
          if (!resource.import) {
            throw new ProviderError("Import is not supported", {
              detail: `${typeName} cannot be imported. Create it with Terraform, or ask the provider's authors to add import.`,
            });
          }
          const privateData = new PrivateStore(undefined, call);
          const state = encodeState(
            call,
            resource,
            await resource.import({ id, privateData }, call),
          );
          reply.importedResources = [{ typeName, state, private: privateData.encode() }];
        },
      ),
  };
}
