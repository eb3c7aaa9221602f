type Paired = AbortSignal & { planwrightInterruption?: AbortSignal };

/**
 * The signal that aborts at once on Ctrl-C or a timeout. A create's own `signal` aborts up to 30
 * seconds later, to let a request in flight finish. Use this one to end a wait or a queue of your own.
 */
export function interruption(signal: AbortSignal): AbortSignal {
  return (signal as Paired).planwrightInterruption ?? signal;
}

export function setInterruption(signal: AbortSignal, early: AbortSignal): void {
  Object.defineProperty(signal, "planwrightInterruption", { value: early });
}
