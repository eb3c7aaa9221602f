import type { ProviderClient } from "@planwright/protocol/client";
import { paired, type SchemaChange } from "../../schema/change.ts";
import type { ProviderSchema } from "../../schema/model.ts";

/** The SDK's words. Any other error comes from an upgrader that exists and dislikes an empty state. */
const NO_UPGRADER = "State is too old";

/** A schema does not list its upgraders, so this asks the provider to upgrade each old version. */
export async function missingUpgraders(
  service: ProviderClient,
  before: ProviderSchema,
  after: ProviderSchema,
): Promise<SchemaChange[]> {
  const empty = { json: new TextEncoder().encode("{}") };
  const kinds = [
    {
      noun: "resource",
      types: paired(before.resources, after.resources),
      upgrade: (typeName: string, version: bigint) =>
        service.upgradeResourceState({ typeName, version, rawState: empty }),
    },
    {
      noun: "identity of",
      types: paired(before.identities, after.identities),
      upgrade: (typeName: string, version: bigint) =>
        service.upgradeResourceIdentity({ typeName, version, rawIdentity: empty }),
    },
  ];
  const missing: SchemaChange[] = [];
  for (const { noun, types, upgrade } of kinds) {
    for (const [name, old, current] of types) {
      if (!old || !current || current.version <= old.version) continue;
      const { diagnostics } = await upgrade(name, BigInt(old.version));
      if (diagnostics.some(({ summary }) => summary === NO_UPGRADER)) {
        const change = `has no upgrader from version ${old.version}`;
        missing.push({ subject: `${noun} ${name}`, path: "", change, impact: "state" });
      }
    }
  }
  return missing;
}
