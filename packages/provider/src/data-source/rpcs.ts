import type { ProviderService, RpcResponse } from "@planwright/protocol";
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

    readDataSource: ({ typeName, config }, context) =>
      respond(
        session,
        context,
        `Reading ${typeName} failed`,
        {} as RpcResponse<"readDataSource">,
        async (call, reply) => {
          const { root, read } = registry.get("data source", typeName);
          reply.state = call.encode(root, await read(call.decode(root, config), call));
        },
      ),
  };
}
