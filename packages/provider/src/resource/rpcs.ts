import type { ProviderService, RpcResponse } from "@planwright/protocol";
import { hasErrors, withoutWriteOnly } from "@planwright/schema/internal";
import { unknownsToNull, type Value } from "@planwright/types";
import { IdentityTracker } from "../identity/track.ts";
import { PrivateStore } from "../private-data.ts";
import { type Call, UNKNOWN_PROVIDER } from "../service/call.ts";
import { orDefer, placeholderFor } from "../service/deferral.ts";
import { receiveMeta } from "../service/provider-meta.ts";
import { respond } from "../service/respond.ts";
import type { Session } from "../service/session.ts";
import { validateConfig } from "../service/validate-config.ts";
import { pathToWire } from "../service/wire.ts";
import type { ResourceImplementation } from "./implementation.ts";

type Rpcs =
  "validateResourceConfig" | "planResourceChange" | "applyResourceChange" | "readResource";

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
          preliminary: session.configuration === "absent",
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
          const privateData = new PrivateStore(request.priorPrivate, call, resource);
          await receiveMeta(call, request.providerMeta);
          // The second plan of a replacement still carries the old object's identity.
          const identity = new IdentityTracker(
            resource,
            call,
            prior === null ? undefined : request.priorIdentity,
          );
          identity.glean(prior);
          reply.plannedIdentity = identity.wire;
          reply.legacyTypeSystem = resource.legacy;
          const work = async (): Promise<void> => {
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
            if (prior !== null && plan.requiresReplace.length === 0)
              identity.checkUpdate(plan.planned);
            reply.plannedState = call.encode(resource.root, plan.planned);
            reply.requiresReplace = plan.requiresReplace.map(pathToWire);
            reply.plannedPrivate = privateData.encode();
          };
          reply.deferred = await orDefer(call, request, work, config);
          if (!reply.deferred) return;
          reply.plannedState = call.encode(resource.root, placeholderFor(resource.root, config));
          reply.plannedPrivate = request.priorPrivate;
        },
      ),

    applyResourceChange: (request, context) => {
      const unchanged: RpcResponse<"applyResourceChange"> = {
        newState: request.priorState,
        private: request.plannedPrivate,
        newIdentity: request.plannedIdentity,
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
          const privateData = new PrivateStore(request.plannedPrivate, call, resource);
          call.failure = `${planned === null ? "Deleting" : prior === null ? "Creating" : "Updating"} ${request.typeName} failed`;
          reply.legacyTypeSystem = resource.legacy;
          const identity = new IdentityTracker(
            resource,
            call,
            prior === null ? undefined : request.plannedIdentity,
          );
          let saved = prior;
          // Encoded at once, so that a state that cannot be encoded leaves the one before it standing.
          const save = (state: Value): void => {
            call.remember(resource.root, state);
            reply.newState = encodeState(call, resource, state);
            saved = unknownsToNull(state);
          };
          try {
            await receiveMeta(call, request.providerMeta);
            await resource.apply({ config, prior, planned, privateData, save }, call);
            if (saved !== null && !hasErrors(call.diagnostics)) identity.follow(saved, "update");
          } finally {
            identity.glean(saved);
            reply.newIdentity = saved === null ? undefined : identity.wire;
            reply.private = privateData.encode();
          }
        },
      );
    },

    readResource: (request, context) => {
      const unchanged: RpcResponse<"readResource"> = {
        newState: request.currentState,
        private: request.private,
        newIdentity: request.currentIdentity,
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
          const privateData = new PrivateStore(request.private, call, resource);
          const identity = new IdentityTracker(resource, call, request.currentIdentity);
          await receiveMeta(call, request.providerMeta);
          try {
            reply.deferred = await orDefer(call, request, async () => {
              const fresh = await resource.read({ state, privateData }, call);
              if (fresh !== null && !hasErrors(call.diagnostics))
                identity.confirm(fresh, privateData);
              if (hasErrors(call.diagnostics)) return;
              reply.newState = encodeState(call, resource, fresh);
              reply.private = privateData.encode();
              reply.newIdentity = fresh === null ? undefined : identity.wire;
            });
          } catch (thrown) {
            if ((thrown as Error | undefined)?.message !== UNKNOWN_PROVIDER) throw thrown;
            const detail =
              "An argument of the provider depends on a value that only apply can tell, so this plan starts from the saved state.";
            call.diagnostics.push({ severity: "warning", summary: "Not refreshed", detail });
          }
        },
      );
    },
  };
}
