import type { Http2ServerRequest, Http2ServerResponse } from "node:http2";
import { create, type DescMethod } from "@bufbuild/protobuf";
import { BinaryReader } from "@bufbuild/protobuf/wire";
import { Code, ConnectError, type HandlerContext } from "@connectrpc/connect";
import { connectNodeAdapter } from "@connectrpc/connect-node";
import { MAX_MESSAGE_BYTES } from "../contract.ts";
import { messageOf } from "../errors.ts";
import { Health, HealthCheckResponse_ServingStatus } from "../gen/health_pb.ts";
import { GRPCController } from "../gen/plugin_pb.ts";
import { GetProviderSchema_ResponseSchema, Provider } from "../gen/tfplugin6_pb.ts";
import type { ProviderService, RpcContext, RpcName } from "../service.ts";

type Method = (request: unknown, context: RpcContext) => unknown;

export function createHandler(
  service: Partial<ProviderService>,
  shutdownSignal: AbortSignal,
  shutDown: () => void,
): (request: Http2ServerRequest, response: Http2ServerResponse) => void {
  const adapter = connectNodeAdapter({
    connect: false,
    grpcWeb: false,
    acceptCompression: [],
    readMaxBytes: MAX_MESSAGE_BYTES,
    writeMaxBytes: MAX_MESSAGE_BYTES,
    shutdownSignal,
    routes(router) {
      for (const rpc of Provider.methods) {
        const method = service[rpc.localName as RpcName] as Method | undefined;
        if (method) router.rpc(rpc as never, implement(rpc, method.bind(service)) as never);
      }
      router.rpc(GRPCController.method.shutdown, () => ({}));
      router.rpc(Health.method.check, () => ({
        status: HealthCheckResponse_ServingStatus.SERVING,
      }));
    },
  });
  return (request, response) => {
    if (request.url === "/plugin.GRPCController/Shutdown") response.once("close", shutDown);
    adapter(request, response);
  };
}

function implement(rpc: DescMethod, method: Method) {
  if (rpc.methodKind === "server_streaming") {
    return async function* (request: unknown, { signal }: HandlerContext) {
      try {
        yield* method(request, { signal }) as AsyncIterable<unknown>;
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
