import { type Duration, millisecondsIn, sleep } from "./sleep.ts";

/** How `retry` and the waiters pace themselves. */
export interface BackoffOptions {
  /** The handler's own. Its abort ends the waiting. */
  readonly signal: AbortSignal;
  /** The first pause. Each next one is twice as long. Defaults to `"250ms"`. */
  readonly delay?: Duration;
  /** The longest pause. Defaults to `"10s"`, or to `delay` if that is longer. */
  readonly maxDelay?: Duration;
}

/** A function that pauses for longer each time it is called. */
export function backoff({ signal, delay = 250, maxDelay }: BackoffOptions): () => Promise<void> {
  let next = millisecondsIn(delay, "delay");
  const longest = millisecondsIn(maxDelay ?? Math.max(next, 10_000), "maxDelay");
  return () => {
    const pause = Math.min(next, longest);
    next = pause * 2;
    // Terraform runs ten operations at once. Without jitter they would all come back together.
    return sleep(pause * (1 - Math.random() / 4), { signal });
  };
}
