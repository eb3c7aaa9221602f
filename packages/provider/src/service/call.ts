import { AsyncLocalStorage } from "node:async_hooks";
import type { Logger } from "@planwright/protocol";
import {
  errorAt,
  ProviderError,
  type SchemaNode,
  toWire,
  wireType,
} from "@planwright/schema/internal";
import type { Diagnostic, Value } from "@planwright/types";
import { encodeFromSources, noSources } from "@planwright/types/internal";
import { Secrets } from "../secrets/secrets.ts";
import { Cancellation } from "./cancellation.ts";
import { explainError } from "./explain-error.ts";
import { decodeValue, type WireValue } from "./wire.ts";

/** What a call needs of its session. */
export interface CallHost {
  readonly log: Logger;
  readonly running: Set<Call>;
  /** The secrets in the provider's own configuration. */
  secrets: Secrets;
  /** `absent` until Terraform configures the provider, and `unknown` if it could not yet. */
  configuration: { readonly client: unknown } | "absent" | "unknown";
  /** The provider block, with its defaults and any unknowns. */
  settings: Value;
  readonly provider: { readonly mapError?: ((error: unknown) => unknown) | undefined };
  /** Set once the provider's code has called `process.exit`. No new work begins after that. */
  exitRequest?: Error | undefined;
}

/** The call whose code is running, where the runtime can tell. */
export const currentCall = new AsyncLocalStorage<Call>();

/** One request from Terraform: its diagnostics, secrets and cancellation. */
export class Call {
  readonly session: CallHost;
  readonly diagnostics: Diagnostic[];
  readonly secrets: Secrets;
  /** The schema that paths in errors refer to. */
  root: SchemaNode | undefined;
  /** The summary of an error that brings none of its own. */
  failure: string;
  /** Whether such an error's own message takes that place, as in Go's legacy SDK. */
  messageIsSummary = false;
  /** The identity that came with the request. On the shim, handlers replace it. */
  identity: Value = null;
  /** The module's `provider_meta` block, as handlers see it. */
  meta: unknown = null;
  /** Why the author's code asked to wait for a later round, if it did. */
  deferral: string | undefined;
  /** False for work that Ctrl-C must not cut short, such as saving a state. */
  stoppable = true;
  /** How often the client was needed while the provider's configuration was unknown. */
  clientRefusals = 0;
  readonly cancellation = new Cancellation();
  #sources = noSources();

  constructor(session: CallHost, failure: string, whole?: Call) {
    this.session = session;
    this.failure = failure;
    this.diagnostics = whole?.diagnostics ?? [];
    this.secrets = whole?.secrets ?? new Secrets(session.secrets);
    session.running.add(this);
  }

  get signal(): AbortSignal {
    return this.cancellation.signal;
  }

  get log(): Logger {
    return this.session.log;
  }

  get configured(): boolean {
    return typeof this.session.configuration === "object";
  }

  get settings(): Value {
    return this.session.settings;
  }

  explain(thrown: unknown): Promise<unknown> {
    return explainError(thrown, this.session.provider.mapError);
  }

  /** Without a client, a stand-in that throws when it is used, so that a context can be destructured. */
  get client(): unknown {
    if (this.configured) return this.requireClient();
    const refuse = (): never => this.requireClient() as never;
    return new Proxy(() => {}, { get: refuse, apply: refuse, has: refuse, ownKeys: refuse });
  }

  requireClient(): unknown {
    const { configuration } = this.session;
    if (typeof configuration === "object") return configuration.client;
    if (configuration === "absent") {
      throw new ProviderError("Provider is not configured", {
        detail:
          "Terraform has not configured the provider for this call, so it has no client. This is a provider bug.",
      });
    }
    this.clientRefusals++;
    throw new ProviderError("Provider configuration is not known yet", {
      detail:
        "This needs the provider's client, but an argument of the provider depends on a value that only apply can tell. Apply what it depends on first, with -target.",
    });
  }

  decode(root: SchemaNode, wire: WireValue | undefined): Value {
    this.root ??= root;
    const value = decodeValue(root, wire, this.#sources);
    this.remember(root, value);
    return value;
  }

  encode(root: SchemaNode, value: Value): { msgpack: Uint8Array } {
    const wire = toWire(root, value, (path) => {
      this.diagnostics.push(
        errorAt(
          { root, path },
          "Elements differ in type",
          (place) =>
            `${place} has another type than in the elements before it, which Terraform cannot hold. This is a provider bug. Make the whole collection s.dynamic().`,
        ),
      );
    });
    return { msgpack: encodeFromSources(wire, wireType(root), this.#sources) };
  }

  /** Keeps the secrets in `value` out of this call's messages and logs. */
  remember(root: SchemaNode, value: Value): void {
    this.secrets.add(root, value);
  }

  abort(reason: ProviderError): void {
    this.cancellation.abort(reason);
  }

  cancel(): void {
    this.cancellation.interrupt(
      new ProviderError("Cancelled", {
        detail: "The operation was interrupted before it finished.",
      }),
    );
  }

  abortAfter(milliseconds: number, reason: () => ProviderError): void {
    this.cancellation.after(milliseconds, () => this.cancellation.interrupt(reason()));
  }

  /** Runs an author's code. If that ignores an abort, this gives up on it after the grace period. */
  wait<Result>(work: () => Result | PromiseLike<Result>): Promise<Result> {
    if (this.session.exitRequest && this.stoppable) return Promise.reject(this.session.exitRequest);
    return this.cancellation.race(() =>
      currentCall.run(this, async () => {
        try {
          return await work();
        } catch (thrown) {
          throw await this.explain(thrown);
        }
      }),
    );
  }

  /** Runs a part of this call that has a timeout of its own. */
  async aside<Result>(work: (part: Call) => Promise<Result>): Promise<Result> {
    const part = new Call(this.session, this.failure, this);
    const abort = (): void => part.abort(this.signal.reason);
    this.signal.addEventListener("abort", abort);
    try {
      return await work(part);
    } catch (thrown) {
      throw part.signal.aborted ? part.signal.reason : thrown;
    } finally {
      this.signal.removeEventListener("abort", abort);
      part.end();
    }
  }

  /** Throws, and `orDefer` makes a deferral of that where the client allows one. */
  defer(reason: string): never {
    this.deferral = String(reason);
    throw new ProviderError("This has to wait for a later run", {
      detail: `${reason}\n\nThis version of Terraform or OpenTofu cannot defer it. Apply what it depends on first, with -target.`,
    });
  }

  end(): void {
    this.session.running.delete(this);
    // Whatever the author's code has left running keeps this call alive, but need not keep its request.
    this.#sources = noSources();
    this.cancellation.end();
  }
}
