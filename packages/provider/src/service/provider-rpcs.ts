import type { ProviderService, RpcResponse } from "@planwright/protocol";
import { hasErrors } from "@planwright/schema/internal";
import type { Kind } from "../definition/definition.ts";
import { functionToWire } from "../function/rpcs.ts";
import { respond } from "./respond.ts";
import type { Session } from "./session.ts";
import { type Configurable, validateConfig } from "./validate-config.ts";
import { schemaToWire } from "./wire-schema.ts";

const serverCapabilities = {
  planDestroy: true,
  getProviderSchemaOptional: true,
  moveResourceState: true,
  generateResourceConfig: true,
};

type Rpcs =
  | "getMetadata"
  | "getProviderSchema"
  | "validateProviderConfig"
  | "configureProvider"
  | "stopProvider";

export function providerRpcs(session: Session): Pick<ProviderService, Rpcs> {
  const { provider, registry } = session;
  const typesOf = (kind: Kind) => registry.names(kind).map((typeName) => ({ typeName }));
  const withResult = ({ root }: Configurable) => schemaToWire(root, { hasResult: true });
  const configOnly = ({ root }: Configurable) => schemaToWire(root, { hasResult: false });
  return {
    getMetadata: async () => ({
      serverCapabilities,
      resources: typesOf("resource"),
      dataSources: typesOf("data source"),
      ephemeralResources: typesOf("ephemeral resource"),
      listResources: typesOf("list resource"),
      actions: typesOf("action"),
      stateStores: typesOf("state store"),
      functions: registry.names("function").map((name) => ({ name })),
    }),

    getProviderSchema: (_request, context) =>
      respond(
        session,
        context,
        "Invalid provider schema",
        { serverCapabilities } as RpcResponse<"getProviderSchema">,
        (_call, reply) => {
          reply.provider = configOnly(provider);
          reply.providerMeta = provider.meta && configOnly({ root: provider.meta });
          reply.resourceSchemas = registry.describe("resource", ({ root, version }) =>
            schemaToWire(root, { version, hasResult: true }),
          );
          reply.dataSourceSchemas = registry.describe("data source", ({ root, version = 0 }) =>
            schemaToWire(root, { version, hasResult: true }),
          );
          reply.ephemeralResourceSchemas = registry.describe("ephemeral resource", withResult);
          reply.listResourceSchemas = registry.describe("list resource", configOnly);
          reply.stateStoreSchemas = registry.describe("state store", configOnly);
          reply.actionSchemas = registry.describe("action", (action) => ({
            schema: configOnly(action),
          }));
          reply.functions = registry.describe("function", functionToWire);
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
      for (const call of session.running) if (call.stoppable) call.cancel();
      return {};
    },
  };
}
