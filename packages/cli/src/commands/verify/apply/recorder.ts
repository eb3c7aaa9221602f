import { once } from "node:events";
import { createServer, request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { UsageError } from "../../../errors.ts";

/** A request that may change something. Its headers are not kept, since they hold credentials. */
export interface Recorded {
  readonly method: string;
  /** The path and the query. */
  readonly target: string;
  readonly isForm: boolean;
  readonly body: Buffer;
}

/** A reverse proxy on loopback, in front of the provider's API. */
export interface Recorder {
  /** Leads the provider to it. */
  readonly env: NodeJS.ProcessEnv;
  /** The requests since the last call. */
  take(): Recorded[];
  close(): void;
}

const SAFE_METHODS = ["GET", "HEAD", "OPTIONS"];

/** `variable` holds the API's URL. */
export async function startRecorder(variable: string): Promise<Recorder> {
  const value = process.env[variable] ?? "";
  const origin = /^https?:\/\/[^/?#@]+(?=[/?#]|$)/.exec(value)?.[0];
  if (!origin || !URL.canParse(origin)) {
    throw new UsageError(
      `--api names ${variable}, which must hold an http or https URL without a password.`,
    );
  }
  const upstream = new URL(origin);
  const send = upstream.protocol === "https:" ? httpsRequest : httpRequest;
  const recorded: Recorded[] = [];
  const server = createServer(async (incoming, response) => {
    const { method = "GET", url: target = "/" } = incoming;
    try {
      const body = await buffer(incoming);
      const isForm = /form-urlencoded/.test(incoming.headers["content-type"] ?? "");
      if (!SAFE_METHODS.includes(method)) recorded.push({ method, target, isForm, body });
      const headers = { ...incoming.headers, host: upstream.host };
      const [reply] = await once(
        send(upstream, { method, path: target, headers }).end(body),
        "response",
      );
      await pipeline(reply, response.writeHead(reply.statusCode, reply.rawHeaders));
    } catch {
      // The provider sees a broken connection, as it would have without the proxy.
      response.destroy();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    env: { [variable]: `http://127.0.0.1:${port}${value.slice(origin.length)}` },
    take: () => recorded.splice(0),
    close: () => server.close().closeAllConnections(),
  };
}
