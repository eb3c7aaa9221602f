import type { Explanation } from "@planwright/plan";
import { createLogger, type Logger } from "@planwright/protocol";
import type { ProviderImplementation } from "../definition.ts";
import type { Lease } from "../ephemeral/implementation.ts";
import { Secrets } from "../secrets/secrets.ts";
import type { Call } from "./call.ts";
import type { Registry } from "./registry.ts";

/** What the calls to one provider process share. */
export interface Session {
  readonly provider: ProviderImplementation;
  readonly registry: Registry;
  readonly log: Logger;
  readonly running: Set<Call>;
  /** The ephemeral resources that are open. */
  readonly leases: Map<string, Lease>;
  /** The secrets in the provider's own configuration. */
  secrets: Secrets;
  /** `absent` until Terraform configures the provider, and `unknown` if it could not yet. */
  configuration: { readonly client: unknown } | "absent" | "unknown";
  /** Set once the provider's code has called `process.exit`. No new work begins after that. */
  exitRequest?: Error | undefined;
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
  };
}
