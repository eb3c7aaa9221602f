import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { isLiveAccessToken } from "./access-tokens.ts";
import { Harness } from "./harness.ts";
import { ApiError, errorReply, type Reply, type Request, readRequest, send } from "./http.ts";
import { route } from "./routes.ts";
import { sha256 } from "./secrets.ts";
import { Store } from "./store.ts";

export interface SampleApiOptions {
  /** Where objects are kept. Without it they last as long as the server. */
  readonly dataDir?: string;
  /** The bearer token that requests must carry. Without it, all are let in. */
  readonly token?: string;
  /** By default, any free port. */
  readonly port?: number;
}

export interface SampleApi {
  /** Such as `http://127.0.0.1:41234`, with no trailing slash. */
  readonly url: string;
  /** Stops the server and drops its connections, hanging ones included. */
  close(): Promise<void>;
}

/** Serves the sample API on loopback. */
export async function startSampleApi(options: SampleApiOptions = {}): Promise<SampleApi> {
  const store = new Store(options.dataDir);
  const harness = new Harness(store);

  function authorized(header = ""): boolean {
    if (options.token === undefined) return true;
    const bearer = /^Bearer (.+)$/i.exec(header)?.[1];
    if (bearer === undefined) return false;
    return sha256(bearer) === sha256(options.token) || isLiveAccessToken(bearer, store);
  }

  function answer(request: Request, incoming: IncomingMessage): Reply {
    try {
      const isPublic = request.path === "/openapi.json";
      if (isPublic || authorized(incoming.headers.authorization)) return route(request, store);
      throw new ApiError(401, "The bearer token is missing or wrong.");
    } catch (error) {
      return errorReply(error);
    }
  }

  async function handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = await readRequest(incoming);
    if (`${request.path}/`.startsWith("/_test/")) return send(response, harness.serve(request));
    harness.record(request);
    const fault = harness.takeFault(request);
    if (fault === undefined) return send(response, answer(request, incoming));
    if (fault.when === "after") answer(request, incoming);
    if (fault.effect === "status") send(response, fault);
    if (fault.effect === "drop") response.destroy();
    // A hang sends nothing, and lasts until the client gives up or the server closes.
  }

  const server = createServer((incoming, response) => {
    handle(incoming, response).catch((error) => send(response, errorReply(error)));
  });
  // A busy client could reuse a connection just as an idle timeout closes it, and see a reset.
  server.keepAliveTimeout = 0;
  await once(server.listen(options.port ?? 0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
