import { type BackoffOptions, backoff } from "./backoff.ts";
import { interruption } from "./interruption.ts";

/** What `retry` takes. */
export interface RetryOptions extends BackoffOptions {
  /** Whether an error is worth another attempt. By default, every error is. */
  readonly retryIf?: (error: unknown) => boolean | PromiseLike<boolean>;
  /** The most attempts, the first included. Defaults to 5. `Infinity` goes on until `signal` aborts. */
  readonly attempts?: number;
}

/**
 * Calls `operation` until it succeeds, with a growing pause between attempts. When it gives up, or
 * `signal` aborts, it throws the last error that `operation` had of its own.
 */
export async function retry<T>(
  operation: (context: { readonly attempt: number }) => T | PromiseLike<T>,
  options: RetryOptions,
): Promise<T> {
  const { retryIf = () => true, attempts = 5 } = options;
  const signal = interruption(options.signal);
  if (!(attempts >= 1)) throw new RangeError("attempts must be at least 1.");
  const pause = backoff(options);
  signal.throwIfAborted();
  let last: unknown;
  for (let attempt = 1; ; attempt++) {
    try {
      return await operation({ attempt });
    } catch (error) {
      // An attempt that the abort cut short says nothing of why the earlier ones failed.
      if (signal.aborted) throw attempt > 1 ? last : error;
      if (attempt >= attempts || !(await retryIf(error))) throw error;
      last = error;
    }
    await pause().catch(() => Promise.reject(last));
  }
}
