import type { Explanation } from "@planwright/plan";
import { createLogger } from "@planwright/protocol";
import type { ProviderImplementation } from "../definition/definition.ts";
import type { Lease } from "../ephemeral/implementation.ts";
import { Secrets } from "../secrets/secrets.ts";
import type { CallHost } from "./call.ts";
import type { Registry } from "./registry.ts";

/** What the calls to one provider process share. */
export interface Session extends CallHost {
  readonly provider: ProviderImplementation;
  readonly registry: Registry;

  /** The ephemeral resources that are open. */
  readonly leases: Map<string, Lease>;

  /** By plan request, who wants its explanation. Tests do. */
  readonly explanationListeners: WeakMap<object, (explanation: readonly Explanation[]) => void>;
}

export function createSession(provider: ProviderImplementation, registry: Registry): Session {
  return {
    provider,
    registry,
    log: createLogger(),
    running: new Set(),
    leases: new Map(),
    explanationListeners: new WeakMap(),
    secrets: new Secrets(),
    configuration: "absent",
    settings: null,
  };
}
