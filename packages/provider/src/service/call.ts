import type { Logger } from "@planwright/protocol";
import {
  errorAt,
  ProviderError,
  type SchemaNode,
  toWire,
  wireType,
} from "@planwright/schema/internal";
import {
  type Diagnostic,
  encodeFromSources,
  noSources,
  type Value,
} from "@planwright/types/internal";
import type { Eventually } from "../context.ts";
import { LONGEST_DELAY } from "../duration.ts";
import { Secrets } from "../secrets/secrets.ts";
import type { Session } from "./session.ts";
import { attributeErrorsTo } from "./stray-errors.ts";
import { decodeValue, type WireValue } from "./wire.ts";

/** How long a handler has, once `signal` aborts, to finish or reach a checkpoint. */
const GRACE_MILLISECONDS = 5000;

/** Thrown on reading `client` while the provider's configuration is unknown. */
export const UNKNOWN_PROVIDER = "Provider configuration is not known yet";

/** One request from Terraform: its diagnostics, secrets and cancellation. */
export class Call {
  readonly session: Session;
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
  readonly #controller = new AbortController();
  readonly #timers: NodeJS.Timeout[] = [];
  #sources = noSources();
  #giveUp: ((reason: unknown) => void) | undefined;
  #givenUp = false;

  constructor(session: Session, failure: string, whole?: Call) {
    this.session = session;
    this.failure = failure;
    this.diagnostics = whole?.diagnostics ?? [];
    this.secrets = whole?.secrets ?? new Secrets(session.secrets);
    session.running.add(this);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  get log(): Logger {
    return this.session.log;
  }

  get configured(): boolean {
    return typeof this.session.configuration === "object";
  }

  get client(): unknown {
    const { configuration } = this.session;
    if (typeof configuration === "object") return configuration.client;
    throw configuration === "unknown"
      ? new ProviderError(UNKNOWN_PROVIDER, {
          detail:
            "This needs the provider's client, but an argument of the provider depends on a value that only apply can tell. Apply what it depends on first, with -target.",
        })
      : new ProviderError("Provider is not configured", {
          detail:
            "Terraform has not configured the provider for this call, so it has no client. This is a provider bug.",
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
    if (this.signal.aborted) return;
    this.#controller.abort(reason);
    this.#after(GRACE_MILLISECONDS, () => {
      this.#givenUp = true;
      this.#giveUp?.(reason);
    });
  }

  cancel(): void {
    this.abort(
      new ProviderError("Cancelled", {
        detail: "The operation was interrupted before it finished.",
      }),
    );
  }

  abortAfter(milliseconds: number, reason: () => ProviderError): void {
    this.#after(Math.min(milliseconds, LONGEST_DELAY), () => this.abort(reason()));
  }

  /** Runs an author's code. If that ignores an abort, this gives up on it after the grace period. */
  wait<Result>(work: () => Eventually<Result>): Promise<Result> {
    if (this.session.exitRequest && this.stoppable) return Promise.reject(this.session.exitRequest);
    return new Promise((resolve, reject) => {
      this.#giveUp = reject;
      attributeErrorsTo(this, async () => work()).then(resolve, reject);
      if (this.#givenUp) reject(this.signal.reason);
    });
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
    for (const timer of this.#timers) clearTimeout(timer);
  }

  #after(milliseconds: number, act: () => void): void {
    this.#timers.push(setTimeout(act, milliseconds));
  }
}
