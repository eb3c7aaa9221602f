import { type Duration, sleep } from "@planwright/provider";
import { millisecondsIn } from "@planwright/provider/internal";
import type { Awaitable, Context } from "../resource/definition.ts";

/** What a function given to `retryContext` returns when it has failed. */
export interface RetryError {
  readonly error: unknown;
  readonly retryable: boolean;
}

/** Go's `StateChangeConf`. */
export interface StateChangeConf<T> {
  /** Fetches the object and names its state. A null object means that it was not found. */
  readonly refresh: () => Awaitable<readonly [object: T | null | undefined, state: string]>;
  /** The states to wait in. If there are any, every other state but a target is an error. */
  readonly pending?: readonly string[];
  /** The states to wait for. With none, the wait is for the object to be gone. */
  readonly target?: readonly string[];
  readonly timeout: Duration;
  /** The pause before the first refresh. */
  readonly delay?: Duration;
  /** The shortest pause between refreshes. */
  readonly minTimeout?: Duration;
  /** A fixed pause, in place of one that doubles up to 10 seconds. */
  readonly pollInterval?: Duration;
  /** How many times in a row the object may be missing. Defaults to 20. */
  readonly notFoundChecks?: number;
  /** How many times in a row a target must be seen. Go's spelling is kept. Defaults to 1. */
  readonly continuousTargetOccurence?: number;
}

type Signalled = Pick<Context, "signal">;

const NEVER: Signalled = { signal: new AbortController().signal };
const FIRST_PAUSE = 100;
const LONGEST_PAUSE = 10_000;

function failure(name: string, message: string): Error {
  return Object.assign(new Error(message), { name });
}

/**
 * Refreshes until the object reaches a target state, and returns it. The errors are named as in Go:
 * `TimeoutError`, `NotFoundError` and `UnexpectedStateError`.
 */
export async function waitForStateContext<T>(
  ctx: Signalled,
  conf: StateChangeConf<T>,
): Promise<T | null> {
  const { pending = [], target = [], notFoundChecks = 20, continuousTargetOccurence = 1 } = conf;
  const [timeout, shortest, fixed] = (["timeout", "minTimeout", "pollInterval"] as const).map(
    (name) => millisecondsIn(conf[name] ?? 0, name),
  ) as [number, number, number];
  const deadline = performance.now() + timeout;
  const goal =
    target.length > 0 ? `state to become '${target.join(", ")}'` : "the object to be gone";
  let [missing, reached, pause] = [0, 0, FIRST_PAUSE];
  await sleep(conf.delay ?? 0, ctx);
  for (;;) {
    const [object = null, state] = await conf.refresh();
    missing = object === null ? missing + 1 : 0;
    if (object === null ? target.length === 0 : target.includes(state)) {
      if (++reached >= continuousTargetOccurence) return object;
    } else if (object === null) {
      if (missing > notFoundChecks)
        throw failure("NotFoundError", `couldn't find the object (${missing} retries)`);
    } else if (pending.length === 0 || pending.includes(state)) {
      reached = 0;
    } else {
      throw failure(
        "UnexpectedStateError",
        `unexpected state '${state}', while waiting for ${goal}`,
      );
    }
    pause = fixed || Math.max(shortest, Math.min(reached > 0 ? pause : pause * 2, LONGEST_PAUSE));
    const left = Math.max(0, deadline - performance.now());
    await sleep(Math.min(pause, left), ctx);
    if (pause >= left) {
      throw failure(
        "TimeoutError",
        `timeout while waiting for ${goal} (last state: '${state}', timeout: ${timeout / 1000}s)`,
      );
    }
  }
}

/** `waitForStateContext` for a handler without a context. Only its timeout ends it. */
export function waitForState<T>(conf: StateChangeConf<T>): Promise<T | null> {
  return waitForStateContext(NEVER, conf);
}

/** A failure that is worth another attempt. */
export function retryableError(error: unknown): RetryError {
  return { error, retryable: true };
}

/** A failure that ends the attempts. Throwing does the same. */
export function nonRetryableError(error: unknown): RetryError {
  return { error, retryable: false };
}

type Attempt = () => Awaitable<RetryError | undefined> | Awaitable<void>;

/** Calls `attempt` until it returns nothing. When time is up, it throws the last error. */
export async function retryContext(
  ctx: Signalled,
  timeout: Duration,
  attempt: Attempt,
): Promise<void> {
  let last: RetryError | undefined;
  const refresh = async () => {
    last = undefined;
    last = (await attempt()) ?? undefined;
    if (last?.retryable === false) throw last.error;
    return [true, last ? "retryableerror" : "success"] as const;
  };
  try {
    await waitForStateContext(ctx, { refresh, target: ["success"], timeout, minTimeout: 500 });
  } catch (error) {
    throw last?.error ?? error;
  }
}

/** `retryContext` for a handler without a context. Only its timeout ends it. */
export function retry(timeout: Duration, attempt: Attempt): Promise<void> {
  return retryContext(NEVER, timeout, attempt);
}
