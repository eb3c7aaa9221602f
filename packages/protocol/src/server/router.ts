import type { IncomingHttpHeaders } from "node:http2";
import { messageOf } from "../errors.ts";
import { RPCS } from "../gen/tfplugin6_tables.ts";
import { methodOf, type ProviderService } from "../service.ts";
import { decode } from "../wire/decode.ts";
import { encodeInParts } from "../wire/encode.ts";
import type { StreamHandler } from "./connect.ts";
import { refuse, Status, serveUnary } from "./unary.ts";

const SHUTDOWN = "/plugin.GRPCController/Shutdown";
const HEALTH = "/grpc.health.v1.Health/Check";

/**
 * Answers plain unary calls directly, and hands the rest to connect-node. Loading that doubles
 * the time to start, and most runs of a CLI make no other kind of call.
 */
export function createRouter(
  service: Partial<ProviderService>,
  shutdownSignal: AbortSignal,
  shutDown: () => void,
): StreamHandler {
  const running = new Set<AbortController>();
  shutdownSignal.addEventListener("abort", () => {
    for (const call of running) call.abort(shutdownSignal.reason);
  });

  let connect: Promise<StreamHandler> | undefined;
  const throughConnect: StreamHandler = (stream, headers) => {
    connect ??= import("./connect.ts").then(({ createConnectHandler }) =>
      createConnectHandler(service, shutdownSignal),
    );
    connect
      .then((handle) => stream.closed || stream.destroyed || handle(stream, headers))
      .catch((error) => refuse(stream, Status.internal, messageOf(error)));
  };

  return (stream, headers) => {
    // A cancelled call ends in an error event, and the close that follows deals with it.
    stream.on("error", ignore);
    const path = headers[":path"] ?? "";
    if (path === SHUTDOWN) {
      stream.once("close", shutDown);
      return serveUnary(stream, running, async () => []);
    }
    if (path === HEALTH) return throughConnect(stream, headers);

    const [name, input, output] = (Object.hasOwn(RPCS, path) && RPCS[path]) || [];
    const method = name && methodOf(service, name);
    if (!method) return refuse(stream, Status.unimplemented, `${path} is not implemented`);
    if (!input || !output || !isPlain(headers)) return throughConnect(stream, headers);
    serveUnary(stream, running, async (bytes, signal) => {
      const response = await method(decode(input, bytes), { signal });
      return response instanceof Uint8Array ? [response] : encodeInParts(output, response);
    });
  };
}

/** Binary gRPC with no deadline and no compression, which is all that the CLIs send. */
function isPlain(headers: IncomingHttpHeaders): boolean {
  const type = headers["content-type"];
  return (
    headers[":method"] === "POST" &&
    (type === "application/grpc" || type === "application/grpc+proto") &&
    headers["grpc-timeout"] === undefined &&
    headers["grpc-encoding"] === undefined
  );
}

function ignore(): void {}
