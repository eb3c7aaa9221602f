import type { ProviderService, RpcResponse } from "@planwright/protocol";
import { orDefer, placeholderFor } from "../service/deferral.ts";
import { receiveMeta } from "../service/provider-meta.ts";
import { respond } from "../service/respond.ts";
import type { Session } from "../service/session.ts";
import { validateConfig } from "../service/validate-config.ts";

export function dataSourceRpcs(
  session: Session,
): Pick<ProviderService, "validateDataResourceConfig" | "readDataSource"> {
  const { registry } = session;
  return {
    validateDataResourceConfig: ({ typeName, config }, context) =>
      respond(session, context, "Validation failed", {}, (call) =>
        validateConfig(call, registry.get("data source", typeName), config),
      ),

    readDataSource: (request, context) =>
      respond(
        session,
        context,
        `Reading ${request.typeName} failed`,
        {} as RpcResponse<"readDataSource">,
        async (call, reply) => {
          const { root, read } = registry.get("data source", request.typeName);
          const config = call.decode(root, request.config);
          await receiveMeta(call, session.provider.meta, request.providerMeta);
          reply.deferred = await orDefer(call, request, async () => {
            reply.state = call.encode(root, await read(config, call));
          });
          if (reply.deferred) reply.state = call.encode(root, placeholderFor(root, config));
        },
      ),
  };
}
