import { ProviderError } from "@planwright/schema";
import { type BackoffOptions, backoff } from "./backoff.ts";
import { interruption } from "./interruption.ts";
import { type Duration, millisecondsIn } from "./sleep.ts";

/** Fetches an object. Null or undefined means that it was not found. */
export type Poll<T> = () => T | null | undefined | PromiseLike<T | null | undefined>;

/** What `waitUntilGone` takes. */
export interface PollOptions<T> extends BackoffOptions {
  /** The object's state in a few words, for the error when the wait is cut short. */
  readonly describe?: (value: T) => string;
}

/** What `waitFor` takes. */
export interface WaitOptions<T> extends PollOptions<T> {
  /** Whether the object is ready. Throw to give up. By default, it is ready once it is found. */
  readonly until?: (value: T) => boolean | PromiseLike<boolean>;
  /** How long "not found" may last before it is an error. Defaults to `"30s"`. */
  readonly notFoundFor?: Duration;
}

/** Polls until an object is ready, and returns it. It rides out "not found" just after a create. */
export async function waitFor<T>(poll: Poll<T>, options: WaitOptions<T>): Promise<T> {
  const { until = () => true, notFoundFor = "30s" } = options;
  const patience = millisecondsIn(notFoundFor, "notFoundFor");
  let missingSince: number | undefined;
  const ready = await pollUntil(poll, options, "be ready", (value) => {
    if (value !== null) {
      missingSince = undefined;
      return until(value);
    }
    missingSince ??= performance.now();
    if (performance.now() - missingSince < patience) return false;
    throw new ProviderError("The object was not found", {
      detail: `The API did not find it for ${patience / 1000}s, while the provider waited for it to be ready. It may have been deleted.`,
    });
  });
  return ready as T;
}

/** Polls until an object is not found, for an API that deletes in the background. */
export async function waitUntilGone<T>(poll: Poll<T>, options: PollOptions<T>): Promise<void> {
  await pollUntil(poll, options, "be gone", (value) => value === null);
}

async function pollUntil<T>(
  poll: Poll<T>,
  options: PollOptions<T>,
  goal: string,
  isDone: (value: T | null) => boolean | PromiseLike<boolean>,
): Promise<T | null> {
  // The value itself is never shown: it may hold secrets that the SDK has not met yet.
  const { describe = () => "found" } = options;
  const signal = interruption(options.signal);
  const pause = backoff(options);
  signal.throwIfAborted();
  let last: T | null | undefined;
  try {
    for (;;) {
      last = (await poll()) ?? null;
      if (await isDone(last)) return last;
      await pause();
    }
  } catch (error) {
    if (!signal.aborted || last === undefined) throw error;
    const seen = last === null ? "not found" : describe(last);
    throw new Error(`Stopped waiting for the object to ${goal}. It was last seen as: ${seen}`);
  }
}
