import { tfplugin6 } from "@planwright/protocol";
import type { ProviderClient } from "@planwright/protocol/client";
import { type Json, stringifyJson, valueToJson } from "@planwright/types";
import { sample } from "../../probe/values.ts";
import { paired, type SchemaChange } from "../../schema/change.ts";
import { objectType, type ProviderSchema, type TypeSchema } from "../../schema/model.ts";

/** How this SDK and Go's framework refuse a version that they have no upgrader for. */
const REFUSAL = /^State is too old|expecting an implementation for version/m;

/** Opens `state` as saved at `version`, and gives the errors as text. */
type Open = (version: number, state: Json) => Promise<string>;

/** A schema does not list its upgraders, so this asks the provider to upgrade each old version. */
export async function missingUpgraders(
  service: Pick<ProviderClient, "upgradeResourceState" | "upgradeResourceIdentity">,
  before: ProviderSchema,
  after: ProviderSchema,
): Promise<SchemaChange[]> {
  const kinds = [
    {
      noun: "resource",
      types: paired(before.resources, after.resources),
      upgrade: (typeName: string, version: bigint, json: Uint8Array) =>
        service.upgradeResourceState({ typeName, version, rawState: { json } }),
    },
    {
      noun: "identity of",
      types: paired(before.identities, after.identities),
      upgrade: (typeName: string, version: bigint, json: Uint8Array) =>
        service.upgradeResourceIdentity({ typeName, version, rawIdentity: { json } }),
    },
  ];
  const missing: SchemaChange[] = [];
  for (const { noun, types, upgrade } of kinds) {
    for (const [name, old, current] of types) {
      if (!old || !current || current.version <= old.version) continue;
      const open: Open = async (version, state) => {
        const json = new TextEncoder().encode(stringifyJson(state));
        const { diagnostics } = await upgrade(name, BigInt(version), json);
        return diagnostics
          .filter(({ severity }) => severity !== tfplugin6.Diagnostic_Severity.WARNING)
          .map(({ summary, detail }) => `${summary}: ${detail}`)
          .join("\n");
      };
      if (await lacksUpgrader(open, old, current)) {
        const change = `has no upgrader from version ${old.version}`;
        missing.push({ subject: `${noun} ${name}`, path: "", change, impact: "state" });
      }
    }
  }
  return missing;
}

/**
 * The legacy SDK and the shim refuse no version: they read the old state by the new schema. So
 * nothing upgraded a state that fails just as it does under the current version. Any other error
 * comes from an upgrader that dislikes made-up values.
 */
async function lacksUpgrader(open: Open, old: TypeSchema, current: TypeSchema): Promise<boolean> {
  const state = sampleState(old);
  const errors = await open(old.version, state);
  if (errors === "") return false;
  if (REFUSAL.test(errors)) return true;
  if (errors !== (await open(current.version, state))) return false;
  // A provider that opens nothing, such as a child that has crashed, proves nothing.
  return (await open(current.version, sampleState(current))) === "";
}

/** An object as a state file holds it, with no part null or empty. */
function sampleState({ members }: TypeSchema): Json {
  const type = objectType(members);
  return valueToJson(sample(type), type);
}
