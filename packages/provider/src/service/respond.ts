import type { RpcContext } from "@planwright/protocol";
import { defineNode, describeThrown, diagnose } from "@planwright/schema/internal";
import { Call } from "./call.ts";
import type { Session } from "./session.ts";
import { diagnosticToWire, type WireDiagnostic } from "./wire.ts";

const noSchema = defineNode({ kind: "object", syntax: "attribute", fields: [] });

/**
 * The one request path. `work` fills in `reply` as it goes, so that what it has set, state above
 * all, is still sent when it throws. Nothing that it throws becomes a gRPC error.
 */
export async function respond<Reply extends object>(
  session: Session,
  context: RpcContext,
  failure: string,
  reply: Reply,
  work: (call: Call, reply: Reply) => void | Promise<void>,
): Promise<Reply & { diagnostics: WireDiagnostic[] }> {
  const { call, finish } = beginCall(session, context, failure);
  try {
    await work(call, reply);
  } catch (thrown) {
    reportThrown(call, thrown);
  }
  finish();
  return { ...reply, diagnostics: takeDiagnostics(call) };
}

/** `respond` for a stream. `last` makes the closing part, if there is one, from the diagnostics. */
export async function* respondInParts<Part>(
  session: Session,
  context: RpcContext,
  failure: string,
  work: (call: Call) => AsyncIterable<Part>,
  last: (diagnostics: WireDiagnostic[]) => Part | undefined,
): AsyncGenerator<Part> {
  const { call, finish } = beginCall(session, context, failure);
  try {
    yield* work(call);
  } catch (thrown) {
    reportThrown(call, thrown);
  } finally {
    finish();
  }
  const part = last(takeDiagnostics(call));
  if (part) yield part;
}

/** A call that follows the request's own cancellation until `finish`. */
export function beginCall(
  session: Session,
  { signal }: RpcContext,
  failure: string,
): { call: Call; finish: () => void } {
  const call = new Call(session, failure);
  const cancel = (): void => call.cancel();
  if (signal.aborted) cancel();
  signal.addEventListener("abort", cancel);
  const finish = (): void => {
    signal.removeEventListener("abort", cancel);
    call.end();
  };
  return { call, finish };
}

export function reportThrown(call: Call, thrown: unknown): void {
  const site = { root: call.root ?? noSchema, path: [] };
  const { reason } = call.cancellation;
  if (reason === undefined) {
    for (const each of diagnose(thrown, call.failure, site)) {
      const promoted = call.messageIsSummary && each.summary === call.failure;
      call.diagnostics.push(promoted ? { ...each, summary: each.detail, detail: "" } : each);
    }
  } else {
    // After an abort, the reason says more than whichever error it caused.
    const last =
      thrown === reason || (thrown as Error | undefined)?.name === "AbortError"
        ? ""
        : `\n\nLast error: ${describeThrown(thrown)}`;
    call.diagnostics.push(
      ...diagnose(reason, call.failure, site).map((each) => ({
        ...each,
        detail: each.detail + last,
      })),
    );
  }
  const stack = (thrown as Partial<Error> | null | undefined)?.stack;
  if (stack) call.log.debug(call.failure, { stack });
}

/** The diagnostics so far, without secrets. */
export function takeDiagnostics({ diagnostics, secrets }: Call): WireDiagnostic[] {
  return diagnostics.splice(0).map((each) =>
    diagnosticToWire({
      ...each,
      summary: secrets.redact(String(each.summary)),
      detail: secrets.redact(String(each.detail)),
    }),
  );
}
