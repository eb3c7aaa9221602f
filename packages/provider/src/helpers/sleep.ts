import { LONGEST_DELAY, parseDuration } from "./duration.ts";
import { interruption } from "./interruption.ts";

/** A length of time: milliseconds, or text such as `"500ms"` or `"1h30m"`. */
export type Duration = number | string;

/** `option` names the duration in an error. */
export function millisecondsIn(duration: Duration, option: string): number {
  const milliseconds = typeof duration === "string" ? parseDuration(duration) : duration;
  if (milliseconds !== undefined && milliseconds >= 0) return milliseconds;
  throw new RangeError(
    `${option} must be milliseconds or a duration such as "30s", and not below zero.`,
  );
}

/** Waits. When `signal` aborts, it rejects at once with the signal's reason. */
export async function sleep(
  duration: Duration,
  options: { readonly signal: AbortSignal },
): Promise<void> {
  const signal = interruption(options.signal);
  let left = millisecondsIn(duration, "The time to sleep");
  do {
    signal.throwIfAborted();
    await timerOrAbort(Math.min(left, LONGEST_DELAY), signal);
    left -= LONGEST_DELAY;
  } while (left > 0);
  signal.throwIfAborted();
}

function timerOrAbort(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, milliseconds);
    signal.addEventListener("abort", wake);
  });
}
