import { interruption } from "./interruption.ts";

/** Runs work with the same key one at a time, in order of arrival. It is not re-entrant. */
export class KeyedLock {
  /** For each key that is held, those who wait for it. */
  readonly #queues = new Map<string, Set<() => void>>();

  /** The number of keys that are held now. */
  get size(): number {
    return this.#queues.size;
  }

  /**
   * Waits for `key`, runs `work`, and releases the key however that ends. If `signal` aborts before
   * its turn, it rejects with the signal's reason and `work` never runs.
   */
  async run<T>(
    key: string,
    work: () => T | PromiseLike<T>,
    options: { readonly signal: AbortSignal },
  ): Promise<T> {
    const signal = interruption(options.signal);
    signal.throwIfAborted();
    const queue = this.#queues.get(key) ?? new Set();
    if (this.#queues.has(key)) await turnIn(queue, signal);
    else this.#queues.set(key, queue);
    try {
      signal.throwIfAborted();
      return await work();
    } finally {
      const [next] = queue;
      if (next) next();
      else this.#queues.delete(key);
    }
  }
}

function turnIn(queue: Set<() => void>, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const leave = (): void => {
      queue.delete(begin);
      reject(signal.reason);
    };
    const begin = (): void => {
      queue.delete(begin);
      signal.removeEventListener("abort", leave);
      resolve();
    };
    queue.add(begin);
    signal.addEventListener("abort", leave, { once: true });
  });
}
