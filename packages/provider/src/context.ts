import type { Logger } from "@planwright/protocol";
import { type Reporter, reporterAt, type SchemaNode } from "@planwright/schema/internal";
import type { Call } from "./service/call.ts";

/** A value, or a promise of one. */
export type Eventually<T> = T | PromiseLike<T>;

/** What every handler gets. Paths given to `warn` and `fail` point into `T`. */
export interface BaseContext<T = unknown> extends Reporter<T> {
  /** Aborts on Ctrl-C and on a timeout. Pass it to every request. */
  readonly signal: AbortSignal;
  /** Writes to Terraform's log, without sensitive values. */
  readonly log: Logger;
}

/** What every handler of a configured provider gets. */
export interface HandlerContext<T = unknown, Client = unknown> extends BaseContext<T> {
  /** What the provider's `configure` returned. */
  readonly client: Client;
  /** False while the provider's own configuration is unknown. Reading `client` then throws. */
  readonly configured: boolean;
}

/**
 * Adds what every handler gets to `own`. The result is `never`, because the handler's parameter
 * has types that only its author's schema knows.
 */
export function contextFor(call: Call, root: SchemaNode, own: object): never {
  Object.assign(own, reporterAt({ root, path: [] }, call.diagnostics), { log: call.log });
  if ("client" in own) return own as never;
  return Object.defineProperties(
    Object.assign(own, { signal: call.signal, configured: call.configured }),
    {
      client: { get: () => call.client },
    },
  ) as never;
}
