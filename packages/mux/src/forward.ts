import type { RpcContext, RpcName, RpcRequest, RpcResponse } from "@planwright/protocol";
import type { Child } from "./child.ts";
import { type Diagnostics, diagnosticsOf, errorDiagnostic } from "./diagnostics.ts";
import type { Started } from "./start.ts";

type Reply = { readonly diagnostics?: Diagnostics; readonly [field: string]: unknown };

/** How each stream says that it failed. */
const LAST_EVENTS = {
  listResource: (diagnostic) => ({ diagnostic }),
  invokeAction: (diagnostics) => ({ type: { case: "completed", value: { diagnostics } } }),
  readStateBytes: (diagnostics) => ({ diagnostics }),
} satisfies { [Rpc in RpcName]?: (diagnostics: Diagnostics) => RpcResponse<Rpc> };

type StreamRpc = keyof typeof LAST_EVENTS;

export function isStream(rpc: RpcName): rpc is StreamRpc {
  return rpc in LAST_EVENTS;
}

/** The child's reply as it is, or a diagnostic in its place. */
export async function forward(
  child: Child,
  rpc: Exclude<RpcName, StreamRpc>,
  request: unknown,
  { signal }: RpcContext,
): Promise<object> {
  let sent = false;
  try {
    const started = await child.ready(signal);
    sent = true;
    const call = started.service[rpc] as (request: never, context: RpcContext) => Promise<Reply>;
    const reply = standIn(started, rpc, request) ?? (await call(request as never, { signal }));
    if (rpc === "callFunction") return reply;
    return { ...reply, diagnostics: [...child.takeWarnings(), ...(reply.diagnostics ?? [])] };
  } catch (thrown) {
    const diagnostics = diagnosticsOf(thrown);
    if (rpc === "callFunction") {
      const text = diagnostics.map(({ summary, detail }) => `${summary}: ${detail}`).join("\n");
      return { error: { text } };
    }
    // With an error and no state, the CLI keeps the prior state, private data and identity.
    const unfinished = rpc === "applyResourceChange" && sent;
    return { diagnostics: unfinished ? diagnostics.map(withOutcomeUnknown) : diagnostics };
  }
}

export async function* forwardStream(
  child: Child,
  rpc: StreamRpc,
  request: unknown,
  { signal }: RpcContext,
): AsyncIterable<unknown> {
  try {
    const { service } = await child.ready(signal);
    yield* service[rpc](request as never, { signal });
  } catch (thrown) {
    yield LAST_EVENTS[rpc](diagnosticsOf(thrown));
  }
}

/** What the CLI does by itself for a provider without a capability that this one announces. */
function standIn({ capabilities }: Started, rpc: RpcName, request: unknown): Reply | undefined {
  if (rpc === "planResourceChange" && !capabilities.planDestroy) {
    const { proposedNewState, priorPrivate } = request as RpcRequest<typeof rpc>;
    if (!isNull(proposedNewState)) return undefined;
    return { plannedState: { msgpack: Uint8Array.of(MSGPACK_NIL) }, plannedPrivate: priorPrivate };
  }
  if (rpc === "moveResourceState" && !capabilities.moveResourceState) {
    const { targetTypeName } = request as RpcRequest<typeof rpc>;
    const detail = `Nothing can be moved to ${targetTypeName} from another type. Use a removed block and an import block instead.`;
    return { diagnostics: [errorDiagnostic("Move is not supported", detail)] };
  }
  return undefined;
}

const MSGPACK_NIL = 0xc0;

function isNull(value: RpcRequest<"planResourceChange">["proposedNewState"]): boolean {
  if (value?.msgpack?.length) return value.msgpack[0] === MSGPACK_NIL;
  return !value?.json?.length || Buffer.from(value.json).toString().trim() === "null";
}

function withOutcomeUnknown({ summary = "", detail }: Diagnostics[number]): Diagnostics[number] {
  const advice =
    "The state is as it was, but the change may have been made in part. " +
    "If it was creating an object, look for that, and import it if it exists.";
  return errorDiagnostic(summary, `${advice}\n\n${detail}`);
}
