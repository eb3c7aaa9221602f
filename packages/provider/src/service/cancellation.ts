import { LONGEST_DELAY } from "../helpers/duration.ts";
import { setInterruption } from "../helpers/interruption.ts";

/** How long a handler has, once `signal` aborts, to finish or reach a checkpoint. */
const GRACE_MILLISECONDS = 5000;
/** How long a create's request may go on after Ctrl-C or a timeout. */
const REPRIEVE_MILLISECONDS = 30_000;

/**
 * When a call's work has to stop. Ctrl-C and a timeout interrupt it, which normally aborts `signal`
 * at once. The abort is put off while it would lose an object that the API may be making.
 */
export class Cancellation {
  readonly #requests = new AbortController();
  #waits: AbortController | undefined;
  #wouldLoseObject: (() => boolean) | undefined;
  readonly #timers: NodeJS.Timeout[] = [];
  #giveUp: ((reason: unknown) => void) | undefined;
  #givenUp = false;

  get signal(): AbortSignal {
    return this.#requests.signal;
  }

  /** Why the work was interrupted or aborted, if it was. */
  get reason(): unknown {
    return this.#waits?.signal.reason ?? this.signal.reason;
  }

  /** From now on, an interrupt spares the requests in flight for as long as `condition` holds. */
  spareWhile(condition: () => boolean): void {
    if (this.signal.aborted) return;
    this.#wouldLoseObject = condition;
    this.#waits = new AbortController();
    setInterruption(this.signal, this.#waits.signal);
  }

  /** Carries out an abort that was put off, if its reason for waiting has gone. */
  reconsider(): void {
    if (this.#waits?.signal.aborted && !this.#wouldLoseObject?.()) this.abort(this.reason);
  }

  interrupt(reason: unknown): void {
    if (this.reason !== undefined) return;
    if (!this.#wouldLoseObject?.()) {
      this.abort(reason);
      return;
    }
    this.#waits?.abort(reason);
    this.after(REPRIEVE_MILLISECONDS, () => this.abort(reason));
  }

  abort(reason: unknown): void {
    if (this.signal.aborted) return;
    this.#waits?.abort(reason);
    this.#requests.abort(reason);
    this.after(GRACE_MILLISECONDS, () => {
      this.#givenUp = true;
      this.#giveUp?.(reason);
    });
  }

  /** Settles as `work` does, or rejects once that has ignored an abort for the grace period. */
  race<Result>(work: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#giveUp = reject;
      work().then(resolve, reject);
      if (this.#givenUp) reject(this.signal.reason);
    });
  }

  after(milliseconds: number, act: () => void): void {
    this.#timers.push(setTimeout(act, Math.min(milliseconds, LONGEST_DELAY)));
  }

  end(): void {
    for (const timer of this.#timers) clearTimeout(timer);
  }
}
