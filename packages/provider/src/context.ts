import type { Logger } from "@planwright/protocol";
import {
  type Reporter,
  reporterAt,
  type SchemaNode,
  toPlain,
  withDefaults,
} from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import type { Call } from "./service/call.ts";

/** A value, or a promise of one. */
export type Eventually<T> =
  | T
  // Redundant, but with it the compiler names an async handler's mistake without a tour of `then`.
  | Promise<T>
  | PromiseLike<T>;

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

/** What a handler gets where its work can wait for a later round. */
export interface DeferralContext {
  /**
   * Ends the handler, and asks Terraform to come back after applying the rest. Where the client
   * cannot, the user gets an error with `reason`.
   * @experimental
   */
  readonly defer: (reason: string) => never;
}

/** What the handlers of resources and data sources get from the module that they are in. */
export interface MetaContext<Meta> {
  /** The module's `provider_meta` block, or null if it has none. */
  readonly meta: Meta | null;
}

/**
 * Adds what every handler gets to `own`. The result is `never`, because the handler's parameter
 * has types that only its author's schema knows.
 */
export function contextFor(call: Call, root: SchemaNode, own: object): never {
  Object.assign(own, reporterAt({ root, path: [] }, call.diagnostics), {
    log: call.log,
    meta: call.meta,
    defer: (reason: string) => call.defer(reason),
  });
  if ("client" in own) return own as never;
  return Object.defineProperties(
    Object.assign(own, { signal: call.signal, configured: call.configured }),
    {
      client: { get: () => call.client },
    },
  ) as never;
}

/** The context of a concept that has no plan: its `config` is what the user wrote, with defaults. */
export function inputFor(call: Call, root: SchemaNode, config: Value, own?: object): never {
  const input = toPlain(root, withDefaults(root, config), "config");
  return contextFor(call, root, { ...own, config: input });
}
