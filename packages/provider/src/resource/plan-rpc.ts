import type { ProviderService, RpcRequest, RpcResponse } from "@planwright/protocol";
import { hasErrors } from "@planwright/schema/internal";
import { PrivateStore } from "../handler/private-data.ts";
import { IdentityTracker } from "../identity/track.ts";
import type { Call } from "../service/call.ts";
import { orDefer, placeholderFor } from "../service/deferral.ts";
import { receiveMeta } from "../service/provider-meta.ts";
import { respond } from "../service/respond.ts";
import type { Session } from "../service/session.ts";
import { pathToWire } from "../service/wire.ts";

export function planRpc(session: Session): Pick<ProviderService, "planResourceChange"> {
  return {
    planResourceChange: (request, context) =>
      respond(
        session,
        context,
        "Planning failed",
        {} as RpcResponse<"planResourceChange">,
        (call, reply) => plan(session, call, request, reply),
      ),
  };
}

async function plan(
  session: Session,
  call: Call,
  request: RpcRequest<"planResourceChange">,
  reply: RpcResponse<"planResourceChange">,
): Promise<void> {
  const resource = session.registry.get("resource", request.typeName);
  const config = call.decode(resource.root, request.config);
  const prior = call.decode(resource.root, request.priorState);
  const privateData = new PrivateStore(request.priorPrivate, call, resource);
  await receiveMeta(call, session.provider.meta, request.providerMeta);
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
    if (prior !== null && plan.requiresReplace.length === 0) identity.checkUpdate(plan.planned);
    reply.plannedState = call.encode(resource.root, plan.planned);
    reply.requiresReplace = plan.requiresReplace.map(pathToWire);
    reply.plannedPrivate = privateData.encode();
  };
  reply.deferred = await orDefer(call, request, work, config);
  if (!reply.deferred) return;
  reply.plannedState = call.encode(resource.root, placeholderFor(resource.root, config));
  reply.plannedPrivate = request.priorPrivate;
}
