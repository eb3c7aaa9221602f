import type { ProviderService, RpcResponse } from "@planwright/protocol";
import { hasErrors } from "@planwright/schema/internal";
import { identityOf } from "../identity/rpcs.ts";
import { encodeState } from "../resource/encode-state.ts";
import { Secrets } from "../secrets/secrets.ts";
import { respond, respondInParts, takeDiagnostics } from "../service/respond.ts";
import type { Session } from "../service/session.ts";
import { validateConfig, validBlock } from "../service/validate-config.ts";

export function listRpcs(
  session: Session,
): Pick<ProviderService, "validateListResourceConfig" | "listResource"> {
  const { registry } = session;
  return {
    validateListResourceConfig: ({ typeName, config }, context) =>
      respond(session, context, "Validation failed", {}, (call) =>
        validateConfig(call, registry.get("list resource", typeName), config),
      ),

    listResource: (request, context) =>
      respondInParts<RpcResponse<"listResource">>(
        session,
        context,
        `Listing ${request.typeName} failed`,
        async function* (call) {
          const { typeName, includeResourceObject: includeResource } = request;
          const { root, list } = registry.get("list resource", typeName);
          const resource = registry.get("resource", typeName);
          const identityRoot = identityOf(resource, typeName).root;
          const config = await validBlock(call, root, request.config);
          const limit = request.limit > 0 ? Number(request.limit) : Number.POSITIVE_INFINITY;
          call.remember(resource.root, null);
          let count = 0;
          let last: object | undefined;
          for await (const found of list({ config, limit, includeResource }, call)) {
            // One object's secrets must not garble another's name.
            const secrets = new Secrets(call.secrets);
            secrets.add(resource.root, found.state);
            const event = {
              displayName: secrets.redact(found.displayName),
              identity: { identityData: call.encode(identityRoot, found.identity) },
              resourceObject: includeResource
                ? encodeState(call, resource, found.state)
                : undefined,
            };
            if (hasErrors(call.diagnostics)) return;
            if (++count >= limit) {
              last = event;
              break;
            }
            yield { ...event, diagnostic: takeDiagnostics(call) };
          }
          // At the limit Terraform hangs up and may end the process, so the iterator closes first.
          if (last) yield { ...last, diagnostic: takeDiagnostics(call) };
        },
        (diagnostic) => (diagnostic.length > 0 ? { diagnostic } : undefined),
      ),
  };
}
