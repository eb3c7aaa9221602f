import type { ProviderService } from "@planwright/protocol";
import { dataSourceRpcs } from "../data-source/rpcs.ts";
import { implementationOf, type Provider } from "../define-provider.ts";
import { buildProduct, type Definition } from "../definition.ts";
import { resourceRpcs } from "../resource/rpcs.ts";
import { storedStateRpcs } from "../resource/stored-state-rpcs.ts";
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
  const own = {
    ...providerRpcs(session),
    ...resourceRpcs(session),
    ...storedStateRpcs(session),
    ...dataSourceRpcs(session),
  } as ProviderService;

  const layers = registry.names("layer").map((name) => registry.get("layer", name));
  const service = layers.reduce((inner, layer) => layer.wrap(inner, session.provider), own);
  const built = buildProduct();
  return {
    service: built ? { ...service, getProviderSchema: async () => built.schema() } : service,
    session,
    close: async () => {
      await Promise.all(layers.map((layer) => layer.close?.()));
    },
  };
}
