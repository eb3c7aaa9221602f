import type { ProviderService, RpcResponse } from "@planwright/protocol";
import { fieldsOf, isRequired, ProviderError } from "@planwright/schema/internal";
import type { ResourceImplementation } from "../resource/implementation.ts";
import { respond } from "../service/respond.ts";
import type { Session } from "../service/session.ts";
import { descriptionOf, typeToWire } from "../service/wire-schema.ts";
import type { IdentityImplementation, IdentitySchema } from "./implementation.ts";

type Rpcs = "getResourceIdentitySchemas" | "upgradeResourceIdentity";

export function identityOf(
  { identity }: ResourceImplementation,
  typeName: string,
): IdentityImplementation {
  if (identity) return identity;
  throw new ProviderError("Resource has no identity", {
    detail: `In this version of the provider, ${typeName} has no identity. Use its id instead.`,
  });
}

export function identityRpcs(session: Session): Pick<ProviderService, Rpcs> {
  const { registry } = session;
  return {
    getResourceIdentitySchemas: (_request, context) =>
      respond(
        session,
        context,
        "Invalid provider schema",
        {} as RpcResponse<"getResourceIdentitySchemas">,
        (_call, reply) => {
          reply.identitySchemas = Object.fromEntries(
            registry.identities().map(([name, schema]) => [name, identityToWire(schema)]),
          );
        },
      ),

    upgradeResourceIdentity: ({ typeName, version, rawIdentity }, context) =>
      respond(
        session,
        context,
        `Opening the identity of ${typeName} failed`,
        {} as RpcResponse<"upgradeResourceIdentity">,
        async (call, reply) => {
          const json = rawIdentity?.json;
          // Saved before the resource had an identity. The next read gives it one.
          if (!json?.length || new TextDecoder().decode(json).trim() === "null") return;
          const identity = identityOf(registry.get("resource", typeName), typeName);
          if (Number(version) > identity.version) {
            throw new ProviderError("Identity is from a newer provider", {
              detail: `The identity of this ${typeName} was saved at version ${version}, and this provider knows up to ${identity.version}. Upgrade the provider.`,
            });
          }
          const stored = { format: "json", json } as const;
          const upgraded = await identity.upgrade({ stored, version: Number(version) }, call);
          reply.upgradedIdentity = { identityData: call.encode(identity.root, upgraded) };
        },
      ),
  };
}

function identityToWire({ root, version }: IdentitySchema) {
  return {
    version: BigInt(version),
    identityAttributes: fieldsOf(root).map(({ name, node }) => ({
      name,
      type: typeToWire(node),
      requiredForImport: isRequired(node),
      optionalForImport: !isRequired(node),
      description: descriptionOf(node),
    })),
  };
}
