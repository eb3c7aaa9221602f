import {
  Http2ServerRequest,
  Http2ServerResponse,
  type IncomingHttpHeaders,
  type ServerHttp2Stream,
} from "node:http2";
import { create, type DescMethod } from "@bufbuild/protobuf";
import { BinaryReader } from "@bufbuild/protobuf/wire";
import { Code, ConnectError, type HandlerContext } from "@connectrpc/connect";
import { connectNodeAdapter } from "@connectrpc/connect-node";
import { MAX_MESSAGE_BYTES } from "../contract.ts";
import { messageOf } from "../errors.ts";
import { Health, HealthCheckResponse_ServingStatus } from "../gen/health_pb.ts";
import { GetProviderSchema_ResponseSchema, Provider } from "../gen/tfplugin6_pb.ts";
import { type AnyMethod, methodOf, type ProviderService } from "../service.ts";

export type StreamHandler = (stream: ServerHttp2Stream, headers: IncomingHttpHeaders) => void;

/** Serves any call through connect-node. */
export function createConnectHandler(
  service: Partial<ProviderService>,
  shutdownSignal: AbortSignal,
): StreamHandler {
  const adapter = connectNodeAdapter({
    connect: false,
    grpcWeb: false,
    acceptCompression: [],
    readMaxBytes: MAX_MESSAGE_BYTES,
    writeMaxBytes: MAX_MESSAGE_BYTES,
    shutdownSignal,
    routes(router) {
      for (const rpc of Provider.methods) {
        const method = methodOf(service, rpc.localName);
        if (method) router.rpc(rpc as never, implement(rpc, method) as never);
      }
      router.rpc(Health.method.check, () => ({
        status: HealthCheckResponse_ServingStatus.SERVING,
      }));
    },
  });
  return (stream, headers) =>
    adapter(new Http2ServerRequest(stream, headers, {}, []), new Http2ServerResponse(stream));
}

function implement(rpc: DescMethod, method: AnyMethod) {
  if (rpc.methodKind === "server_streaming") {
    return async function* (request: unknown, { signal }: HandlerContext) {
      try {
        for await (const event of method(request, { signal }) as AsyncIterable<unknown>) {
          yield event;
          // On Bun a source that never waits would keep out all I/O, a cancellation included.
          await new Promise(setImmediate);
          signal.throwIfAborted();
        }
      } catch (error) {
        throw asRpcError(error);
      }
    };
  }
  return async (request: unknown, { signal }: HandlerContext) => {
    try {
      const response = await method(request, { signal });
      return response instanceof Uint8Array ? verbatim(response) : response;
    } catch (error) {
      throw asRpcError(error);
    }
  };
}

function asRpcError(error: unknown): ConnectError {
  return error instanceof ConnectError ? error : new ConnectError(messageOf(error), Code.Internal);
}

/** An unknown field is written as it is, so one that holds the whole encoding skips the encoder. */
function verbatim(bytes: Uint8Array) {
  const message = create(GetProviderSchema_ResponseSchema);
  if (bytes.length === 0) return message;
  const reader = new BinaryReader(bytes);
  const [no, wireType] = reader.tag();
  message.$unknown = [{ no, wireType, data: bytes.subarray(reader.pos) }];
  return message;
}
