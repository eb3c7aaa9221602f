import type { ProviderService } from "@planwright/protocol";
import { actionRpcs } from "../action/rpcs.ts";
import { dataSourceRpcs } from "../data-source/rpcs.ts";
import { implementationOf, type Provider } from "../definition/define-provider.ts";
import { buildProduct, type Definition } from "../definition/definition.ts";
import { closeLeases, ephemeralRpcs } from "../ephemeral/rpcs.ts";
import { functionRpcs } from "../function/rpcs.ts";
import { identityRpcs } from "../identity/rpcs.ts";
import { listRpcs } from "../list/rpcs.ts";
import { generateConfigRpc } from "../resource/generate-config.ts";
import { importRpc } from "../resource/import-rpc.ts";
import { resourceRpcs } from "../resource/rpcs.ts";
import { storedStateRpcs } from "../resource/stored-state-rpcs.ts";
import { stateStoreRpcs } from "../state-store/rpcs.ts";
import { behaviorRpc } from "./behavior-rpc.ts";
import { providerRpcs } from "./provider-rpcs.ts";
import { Registry } from "./registry.ts";
import { createSession, type Session } from "./session.ts";

export interface RunningService {
  readonly service: ProviderService;
  readonly session: Session;
  readonly close: () => Promise<void>;
}

/** A provider as the protocol's calls, with no transport. */
export function createService(
  provider: Pick<Provider, "load">,
  definitions: readonly Definition[],
): RunningService {
  const registry = new Registry(definitions);
  const session = createSession(implementationOf(provider), registry);
  const own: ProviderService = {
    ...providerRpcs(session),
    ...resourceRpcs(session),
    ...storedStateRpcs(session),
    ...dataSourceRpcs(session),
    ...importRpc(session),
    ...generateConfigRpc(session),
    ...identityRpcs(session),
    ...ephemeralRpcs(session),
    ...listRpcs(session),
    ...functionRpcs(session),
    ...actionRpcs(session),
    ...stateStoreRpcs(session),
  };

  const layers = registry.names("layer").map((name) => registry.get("layer", name));
  const service = layers.reduce((inner, layer) => layer.wrap(inner, session.provider), own);
  const built = buildProduct();
  const prebuilt = built && {
    getProviderSchema: async () => built.schema(),
    getResourceIdentitySchemas: async () => ({ identitySchemas: built.identitySchemas() }),
  };
  return {
    service: { ...service, ...behaviorRpc(session, service), ...prebuilt },
    session,
    close: async () => {
      await Promise.all([closeLeases(session), ...layers.map((layer) => layer.close?.())]);
    },
  };
}
