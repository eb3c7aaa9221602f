import type { Http2ServerRequest, Http2ServerResponse } from "node:http2";
import type { DescMethod } from "@bufbuild/protobuf";
import { Code, ConnectError, type HandlerContext } from "@connectrpc/connect";
import { connectNodeAdapter } from "@connectrpc/connect-node";
import { MAX_MESSAGE_BYTES } from "../contract.ts";
import { messageOf } from "../errors.ts";
import { Health, HealthCheckResponse_ServingStatus } from "../gen/health_pb.ts";
import { GRPCController } from "../gen/plugin_pb.ts";
import { Provider } from "../gen/tfplugin6_pb.ts";
import { describeRequest, withRequestFields } from "../log/request.ts";
import { preEncoded } from "../schema-response.ts";
import type { ProviderService, RpcContext, RpcName } from "../service.ts";

type AnyMethod = (request: unknown, context: RpcContext) => unknown;

/** Answers every gRPC call. `shutDown` runs once the answer to Shutdown has left. */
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
        const method = service[rpc.localName as RpcName] as AnyMethod | undefined;
        if (method) router.rpc(rpc as never, implement(rpc, method.bind(service)) as never);
      }
      router.rpc(GRPCController.method.shutdown, () => ({}));
      router.rpc(Health.method.check, () => ({
        status: HealthCheckResponse_ServingStatus.SERVING,
      }));
    },
    fallback(_request, response) {
      const status = String(Code.Unimplemented);
      response.writeHead(200, { "content-type": "application/grpc" });
      response.addTrailers({ "grpc-status": status, "grpc-message": "not implemented" });
      response.end();
    },
  });
  return (request, response) => {
    // Formatting a date is slow the first time, and nobody reads it.
    response.sendDate = false;
    if (request.url === "/plugin.GRPCController/Shutdown") request.stream.once("close", shutDown);
    withRequestFields(() => adapter(request, response));
  };
}

function implement(rpc: DescMethod, method: AnyMethod) {
  if (rpc.methodKind === "server_streaming") {
    return async function* (request: object, { signal }: HandlerContext) {
      describeRequest(rpc.name, request);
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
  return async (request: object, { signal }: HandlerContext) => {
    describeRequest(rpc.name, request);
    try {
      const response = await method(request, { signal });
      return response instanceof Uint8Array ? preEncoded(response) : response;
    } catch (error) {
      throw asRpcError(error);
    }
  };
}

/** Connect would replace any other error's message with "internal error". */
function asRpcError(error: unknown): ConnectError {
  return error instanceof ConnectError ? error : new ConnectError(messageOf(error), Code.Internal);
}
