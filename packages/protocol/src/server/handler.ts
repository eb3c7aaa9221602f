import type { Http2ServerRequest, Http2ServerResponse } from "node:http2";
import type { DescMethod } from "@bufbuild/protobuf";
import { Code, ConnectError, createConnectRouter, type HandlerContext } from "@connectrpc/connect";
import type { UniversalHandler } from "@connectrpc/connect/protocol";
import {
  universalRequestFromNodeRequest,
  universalResponseToNodeResponse,
} from "@connectrpc/connect-node";
import { MAX_MESSAGE_BYTES } from "../contract.ts";
import { messageOf } from "../errors.ts";
import { Health, HealthCheckResponse_ServingStatus } from "../gen/health_pb.ts";
import { GRPCController } from "../gen/plugin_pb.ts";
import { Provider } from "../gen/tfplugin6_pb.ts";
import { createLogger } from "../log/logger.ts";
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
  const options = {
    connect: false,
    grpcWeb: false,
    readMaxBytes: MAX_MESSAGE_BYTES,
    writeMaxBytes: MAX_MESSAGE_BYTES,
    shutdownSignal,
  };
  const routes = new Map<string | undefined, () => UniversalHandler | undefined>();
  // A launch uses few of the calls, so each gets its handler when it is first made.
  const route = (rpc: DescMethod, implementation: unknown) => {
    let handler: UniversalHandler | undefined;
    routes.set(`/${rpc.parent.typeName}/${rpc.name}`, () => {
      handler ??= createConnectRouter(options).rpc(rpc as never, implementation as never)
        .handlers[0];
      return handler;
    });
  };
  for (const rpc of Provider.methods) {
    const method = service[rpc.localName as RpcName] as AnyMethod | undefined;
    if (method) route(rpc, implement(rpc, method.bind(service)));
  }
  route(GRPCController.method.shutdown, () => ({}));
  route(Health.method.check, () => ({ status: HealthCheckResponse_ServingStatus.SERVING }));

  return (request, response) => {
    // Formatting a date is slow the first time, and nobody reads it.
    response.sendDate = false;
    if (request.url === "/plugin.GRPCController/Shutdown") request.stream.once("close", shutDown);
    const handler = routes.get(request.url)?.();
    if (handler) withRequestFields(() => answer(handler, request, response));
    else refuse(response);
  };
}

/** `connectNodeAdapter` would do this too, but loads `node:zlib`, which no call needs. */
async function answer(
  handler: UniversalHandler,
  request: Http2ServerRequest,
  response: Http2ServerResponse,
) {
  try {
    const given = universalRequestFromNodeRequest(request, response, undefined, undefined);
    await universalResponseToNodeResponse(await handler(given), response);
  } catch (error) {
    if (ConnectError.from(error).code !== Code.Aborted)
      createLogger().error(`${handler.method.name} could not be answered: ${messageOf(error)}`);
  }
}

function refuse(response: Http2ServerResponse): void {
  const status = String(Code.Unimplemented);
  response.writeHead(200, { "content-type": "application/grpc" });
  response.addTrailers({ "grpc-status": status, "grpc-message": "not implemented" });
  response.end();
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
