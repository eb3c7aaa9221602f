import type { Logger } from "@planwright/protocol";
import {
  type AnyReporter,
  DiagnosticsError,
  type PlainView,
  type Reporter,
  reporterAt,
  type SchemaNode,
  type State,
  toPlain,
  unsetSetting,
  withDefaults,
  withProviderSettings,
} from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import { isWhollyKnown } from "@planwright/types";
import type { Call } from "../service/call.ts";
import type { PrivateData } from "./private-data.ts";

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
  /** False while the provider's own configuration is unknown. Using `client` then throws. */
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

/** What the SDK gives every handler. Each handler's public type shows the part that suits it. */
export type CommonContext = Omit<HandlerContext, keyof AnyReporter> &
  AnyReporter &
  DeferralContext &
  MetaContext<unknown>;

/** An object's attributes, for a schema whose types only its author knows. */
export type PlainObject = Record<string, unknown>;

export function plainObject(root: SchemaNode, value: Value, view: PlainView): PlainObject {
  return (toPlain(root, value, view) ?? {}) as PlainObject;
}

/** Adds what every handler gets to `own`, whose getters stay lazy. */
export function contextFor<Own extends object>(
  call: Call,
  root: SchemaNode,
  own: Own,
): Own & CommonContext {
  const common: CommonContext = {
    ...reporterAt({ root, path: [] }, call.diagnostics),
    signal: call.signal,
    log: call.log,
    client: call.client,
    configured: call.configured,
    meta: call.meta,
    defer: (reason) => call.defer(reason),
  };
  return Object.assign(own, common);
}

/** For a concept that has no plan: `config` with the defaults that it takes from the provider block. */
export function withProviderDefaults(call: Call, root: SchemaNode, config: Value): Value {
  const filled = withProviderSettings(root, config, call.settings, (node, path) => {
    throw new DiagnosticsError([unsetSetting(root, node, path)]);
  });
  if (filled !== config && !isWhollyKnown(filled)) call.requireClient();
  return filled;
}

/** The context of a concept that has no plan: its `config` is what the user wrote, with defaults. */
export function inputFor<Own extends object>(
  call: Call,
  root: SchemaNode,
  config: Value,
  own: Own,
): Own & CommonContext & { readonly config: PlainObject } {
  const input = plainObject(root, withDefaults(root, config), "config");
  return contextFor(call, root, { ...own, config: input });
}

/** What every handler of a resource gets. */
export interface ResourceContext<S, Client = unknown> extends HandlerContext<State<S>, Client> {
  readonly privateData: PrivateData;
}
