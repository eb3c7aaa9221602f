import type { MessageInitShape, MessageShape } from "@bufbuild/protobuf";
import type { Provider } from "./gen/tfplugin6_pb.ts";

export type Rpcs = (typeof Provider)["method"];

/** The name of a protocol 6 call, in lowerCamel. */
export type RpcName = keyof Rpcs;

/** A call's request, with every field present. For a stream, one element. */
export type RpcRequest<Name extends RpcName> = MessageShape<Rpcs[Name]["input"]>;

/** A call's response, in which any field may be left out. For a stream, one element. */
export type RpcResponse<Name extends RpcName> = MessageInitShape<Rpcs[Name]["output"]>;

/** What accompanies each call. */
export interface RpcContext {
  /** Aborts when the caller cancels or disconnects, or the plugin shuts down. */
  readonly signal: AbortSignal;
}

export type RpcMethod<Name extends RpcName, Request, Response, Context extends unknown[]> = {
  unary: (request: Request, ...context: Context) => Promise<Response>;
  server_streaming: (request: Request, ...context: Context) => AsyncIterable<Response>;
  client_streaming: (requests: AsyncIterable<Request>, ...context: Context) => Promise<Response>;
  bidi_streaming: never;
}[Rpcs[Name]["methodKind"]];

/**
 * One method per protocol 6 call. Problems belong in a response's diagnostics: a thrown error
 * becomes a gRPC error, which carries no state.
 *
 * `getProviderSchema` may return the result of `encodeSchemaResponse`, which is sent as it is.
 */
export type ProviderService = {
  [Name in RpcName]: RpcMethod<
    Name,
    RpcRequest<Name>,
    RpcResponse<Name> | (Name extends "getProviderSchema" ? Uint8Array : never),
    [context: RpcContext]
  >;
};
