import { describeThrown, ProviderError } from "@planwright/schema/internal";
import type { Call } from "./call.ts";
import { currentCall } from "./call.ts";
import { onExitRequest } from "./exit-requests.ts";
import type { Session } from "./session.ts";

/**
 * `process.exit` must not end the process either. It aborts every call, so that each answers with
 * its state, and no new work begins unless this process is to serve further runs.
 */
export function containExits(session: Session, servesManyRuns: boolean): void {
  onExitRequest((code) => {
    const reason = new ProviderError("The provider tried to exit", {
      detail: `Its code called process.exit(${code ?? ""}), so every operation was stopped. This is a provider bug. Throw an error instead.`,
    });
    if (!servesManyRuns) session.exitRequest = reason;
    for (const call of session.running) if (call.stoppable) call.abort(reason);
    throw reason;
  });
}

/** An error that no handler awaits must not end the process: other calls' state would be lost. */
export function containStrayErrors(session: Session): void {
  const logged = (what: string, thrown: unknown): { call: Call | undefined; text: string } => {
    const call = currentCall.getStore();
    // The runtime may not know whose error it is, so every running call's secrets are hidden.
    const holders = [
      call?.secrets ?? session.secrets,
      ...[...session.running].map(({ secrets }) => secrets),
    ];
    const text = holders.reduce((text, secrets) => secrets.redact(text), describeThrown(thrown));
    session.log.error(`${what}: ${text}`);
    return { call: call && session.running.has(call) ? call : undefined, text };
  };

  process.on("unhandledRejection", (thrown) => {
    const { call, text } = logged("Unhandled rejection", thrown);
    const detail = `A promise that nothing awaits failed: ${text}. This is a provider bug.`;
    call?.diagnostics.push({ severity: "warning", summary: "Unhandled rejection", detail });
  });
  // The callback that threw may have been the one to settle the handler, so the call is ended.
  process.on("uncaughtException", (thrown) => {
    const { call, text } = logged("Uncaught exception", thrown);
    call?.abort(
      new ProviderError("Uncaught exception", { detail: `${text}. This is a provider bug.` }),
    );
  });
}
