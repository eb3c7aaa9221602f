import type { RpcRequest } from "@planwright/protocol";
import {
  aboutProviderBlock,
  type Diagnostics,
  errorDiagnostic,
  isError,
  Refusal,
} from "./diagnostics.ts";
import { type Command, type Started, start } from "./start.ts";

/** The calls about the provider block, which can wait until the child has other work. */
export type SetupRpc = "validateProviderConfig" | "configureProvider";

/** The existing provider. It starts on first use, and then catches up on its configuration. */
export class Child {
  readonly #command: Command;
  readonly #postponed = new Map<SetupRpc, RpcRequest<SetupRpc>>();
  #starting: Promise<Started> | undefined;
  #started: Started | undefined;
  #gone = false;
  /** Being asked for its schema or its defaults is no reason for it to log in. */
  #hasWork = false;
  #caughtUp: Promise<void> = Promise.resolve();
  /** What it said of the provider block. Errors stay, since every later call depends on them. */
  #findings: Diagnostics = [];
  readonly #waiting = new Set<() => void>();
  readonly #closing = new AbortController();

  constructor(command: Command) {
    this.#command = command;
  }

  get executable(): string {
    return this.#command.executable;
  }

  /** The running child, whether or not it is configured. */
  start(signal: AbortSignal): Promise<Started> {
    return this.#unlessCancelled(this.#start(), signal);
  }

  /** The same, for a run that may be a new one. */
  startForRun(signal: AbortSignal): Promise<Started> {
    this.#forgetIfGone();
    return this.start(signal);
  }

  /** The running child, once it has accepted the provider block. */
  async ready(signal: AbortSignal): Promise<Started> {
    const started = await this.#unlessCancelled(this.#catchUp(), signal);
    const errors = this.#findings.filter(isError);
    if (errors.length > 0) throw new Refusal(errors.map(aboutProviderBlock));
    return started;
  }

  /** Passes on a call about the provider block if the child has work or is `needed`, or else keeps it. */
  async setUp(
    rpc: SetupRpc,
    request: RpcRequest<SetupRpc>,
    { needed, signal }: { readonly needed: boolean; readonly signal: AbortSignal },
  ): Promise<Diagnostics> {
    this.#forgetIfGone();
    this.#findings = this.#findings.filter((each) => !isError(each));
    this.#postponed.set(rpc, request);
    if (!needed && !this.#hasWork) return [];
    await this.#unlessCancelled(this.#catchUp(), signal);
    const findings = this.#findings;
    this.#findings = findings.filter(isError);
    return findings;
  }

  /** Warnings about the provider block that no reply has carried yet. */
  takeWarnings(): Diagnostics {
    const warnings = this.#findings.filter((each) => !isError(each));
    this.#findings = this.#findings.filter(isError);
    return warnings.map(aboutProviderBlock);
  }

  /** Calls that it already has go on, since only its answer can say what they have changed. */
  async stop(): Promise<string> {
    for (const cancel of this.#waiting) cancel();
    // A child that has died has nothing left to stop.
    const reply = await this.#started?.service.stopProvider({}).catch(() => undefined);
    return reply?.Error ?? "";
  }

  async close(): Promise<void> {
    this.#closing.abort();
    const started = await this.#starting?.catch(() => undefined);
    await started?.plugin.close();
  }

  /** In debug mode one process serves many runs, and each deserves a live child. */
  #forgetIfGone(): void {
    if (!this.#gone) return;
    this.#gone = this.#hasWork = false;
    this.#starting = this.#started = undefined;
    this.#caughtUp = Promise.resolve();
  }

  #start(): Promise<Started> {
    this.#starting ??= start(this.#command, this.#closing.signal).then(
      (started) => {
        this.#started = started;
        void started.plugin.exited.then(() => (this.#gone = true));
        return started;
      },
      (error) => {
        this.#gone = true;
        throw error;
      },
    );
    return this.#starting;
  }

  async #catchUp(): Promise<Started> {
    this.#hasWork = true;
    const started = await this.#start();
    if (this.#postponed.size > 0) {
      const calls = [...this.#postponed];
      this.#postponed.clear();
      const replay = () => this.#replay(started, calls);
      this.#caughtUp = this.#caughtUp.then(replay, replay);
    }
    await this.#caughtUp;
    return started;
  }

  /** Protocol 5's prepared configuration is dropped, as the CLIs drop it: Configure gets the user's. */
  async #replay({ service }: Started, calls: [SetupRpc, RpcRequest<SetupRpc>][]): Promise<void> {
    for (const [rpc, request] of calls) {
      if (this.#findings.some(isError)) return;
      const { diagnostics } = await service[rpc](request as never);
      this.#findings.push(...diagnostics);
    }
  }

  #unlessCancelled<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
    return new Promise((resolve, reject) => {
      const cancel = () => {
        const detail = `The run was interrupted before ${this.executable} was ready.`;
        reject(new Refusal([errorDiagnostic("Cancelled", detail)]));
      };
      if (signal.aborted) cancel();
      signal.addEventListener("abort", cancel);
      this.#waiting.add(cancel);
      work.then(resolve, reject).finally(() => {
        signal.removeEventListener("abort", cancel);
        this.#waiting.delete(cancel);
      });
    });
  }
}
