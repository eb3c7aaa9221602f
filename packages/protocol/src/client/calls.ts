// Apart from the client itself, so that no public declaration names Connect's, which need the DOM's.
import type { MessageInitShape, MessageShape } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import type { DynamicValue } from "../gen/tfplugin6_pb.ts";
import type { RpcMethod, RpcName, Rpcs } from "../service.ts";

/**
 * A call's response, with every field present. For a stream, one element.
 *
 * A protocol 5 provider may answer `validateProviderConfig` with `preparedConfig`: the
 * configuration with its defaults filled in.
 */
export type RpcReply<Name extends RpcName> = MessageShape<Rpcs[Name]["output"]> &
  (Name extends "validateProviderConfig" ? { preparedConfig?: DynamicValue } : unknown);

/** A `ProviderService` that also takes partial requests, and gives full responses. */
export type ProviderClient = {
  readonly [Name in RpcName]: RpcMethod<
    Name,
    MessageInitShape<Rpcs[Name]["input"]>,
    RpcReply<Name>,
    [context?: { readonly signal?: AbortSignal | undefined }]
  >;
};

/** Whether a call failed because the provider, or its protocol version, does not have it. */
export function isUnimplemented(error: unknown): boolean {
  return error instanceof ConnectError && error.code === Code.Unimplemented;
}
