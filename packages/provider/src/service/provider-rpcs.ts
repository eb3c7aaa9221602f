import type { ProviderService, RpcResponse } from "@planwright/protocol";
import { hasErrors } from "@planwright/schema/internal";
import { respond } from "./respond.ts";
import type { Session } from "./session.ts";
import { validateConfig } from "./validate-config.ts";
import { schemaToWire } from "./wire-schema.ts";

const serverCapabilities = {
  planDestroy: true,
  getProviderSchemaOptional: true,
  moveResourceState: true,
};

type Rpcs =
  | "getMetadata"
  | "getProviderSchema"
  | "validateProviderConfig"
  | "configureProvider"
  | "stopProvider";

export function providerRpcs(session: Session): Pick<ProviderService, Rpcs> {
  const { provider, registry } = session;
  return {
    getMetadata: async () => ({
      serverCapabilities,
      resources: registry.names("resource").map((typeName) => ({ typeName })),
      dataSources: registry.names("data source").map((typeName) => ({ typeName })),
    }),

    getProviderSchema: (_request, context) =>
      respond(
        session,
        context,
        "Invalid provider schema",
        { serverCapabilities } as RpcResponse<"getProviderSchema">,
        (_call, reply) => {
          reply.provider = schemaToWire(provider.root, { hasResult: false });
          reply.resourceSchemas = registry.describe("resource", ({ root, version }) =>
            schemaToWire(root, { version, hasResult: true }),
          );
          reply.dataSourceSchemas = registry.describe("data source", ({ root }) =>
            schemaToWire(root, { hasResult: true }),
          );
        },
      ),

    validateProviderConfig: (request, context) =>
      respond(session, context, "Validation failed", {}, (call) =>
        validateConfig(call, provider, request.config),
      ),

    configureProvider: (request, context) =>
      respond(
        session,
        context,
        `Configuring the provider ${provider.name} failed`,
        {},
        async (call) => {
          session.configuration = "absent";
          const config = call.decode(provider.root, request.config);
          const configuration = await provider.configure(config, call, request.terraformVersion);
          session.secrets = call.secrets;
          if (!hasErrors(call.diagnostics)) session.configuration = configuration ?? "unknown";
        },
      ),

    stopProvider: async () => {
      for (const call of session.running) call.cancel();
      return {};
    },
  };
}
