import { type Json, ProviderError, providerVersion } from "@planwright/provider";
import { isObject, tryParse } from "../json.ts";
import { looksSecret } from "../names.ts";
import type { Credentials } from "./auth.ts";
import { encodeBody } from "./body.ts";
import type { ClientOptions, RequestOptions } from "./options.ts";
import type { Reply } from "./reply.ts";
import { NoReply } from "./retries.ts";
import { createTransport } from "./transport.ts";
import { isHttp, withQuery } from "./url.ts";

export interface Request extends RequestOptions {
  readonly method: string;
  readonly url: URL;
  /** The one origin that sees the credentials, the caller's headers and the client certificate. */
  readonly origin: string;
}

export type Exchange = (request: Request, credentials: Credentials) => Promise<Reply>;

const MAX_REDIRECTS = 10;

/** Sends a request once, and follows its redirects. */
export function createExchange(client: ClientOptions): Exchange {
  const transport = createTransport(client.tls ?? {}, client.maxReplyBytes ?? 64 * 2 ** 20);
  const product = client.name ? `terraform-provider-${client.name}` : "terraform-provider";
  const common = { accept: "application/json", "user-agent": `${product}/${providerVersion()}` };

  return async (request, credentials) => {
    const { signal } = request;
    let { method, url } = request;
    let payload = await encodeBody(request.body, request.contentType);
    const asked = `${method} ${url.pathname}`;
    for (let hops = 0; ; hops++) {
      const label = hops === 0 ? asked : `${asked}, redirected to ${url.pathname},`;
      const trusted = url.origin === request.origin;
      if (!isHttp(url) || hops > MAX_REDIRECTS || (!trusted && method !== "GET")) {
        throw new ProviderError(`${asked} leads to ${url.origin}${url.pathname}`, {
          detail: `Only a GET is sent to another origin than the endpoint's, and only through ${MAX_REDIRECTS} redirects. Set the endpoint to the API's own URL.`,
        });
      }
      const headers = {
        ...common,
        ...(payload && { "content-type": payload.contentType }),
        ...(method !== "GET" && { "content-length": String(payload?.bytes.length ?? 0) }),
        ...(trusted && { ...credentials.headers, ...lowerCased(request.headers) }),
      };
      const target = trusted ? withQuery(url, credentials.query) : url;
      const started = Date.now();
      const incoming = await transport({
        method,
        url: target,
        headers,
        bytes: payload?.bytes,
        trusted,
        signal,
      }).catch((cause) => {
        throw cause instanceof ProviderError ? cause : new NoReply(label, cause);
      });
      const log = request.log ?? client.log;
      if (log?.enabled("debug")) {
        log.debug(`${method} ${url.origin}${url.pathname}`, {
          status: incoming.status,
          milliseconds: Date.now() - started,
          query: [...url.searchParams.keys()].join() || undefined,
          body: request.log && payload && withoutSecrets(request.body),
        });
      }
      const { location } = incoming.headers;
      if (![301, 302, 303, 307, 308].includes(incoming.status) || !location) {
        return { ...incoming, request: label, url, json: tryParse(incoming.text) };
      }
      if (incoming.status === 303 || (incoming.status === 302 && method === "POST")) {
        [method, payload] = ["GET", undefined];
      }
      url = new URL(location, url);
    }
  };
}

export function lowerCased(headers: ClientOptions["headers"]): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers ?? {}).flatMap(([name, value]) =>
      typeof value === "string" ? [[name.toLowerCase(), value.trim()]] : [],
    ),
  );
}

function withoutSecrets(body: unknown): Json {
  if (body instanceof Uint8Array) return `(${body.length} bytes)`;
  if (Array.isArray(body)) return body.map(withoutSecrets);
  if (!isObject(body)) return body as Json;
  return Object.fromEntries(
    Object.entries(body).map(([name, value]) => [
      name,
      looksSecret(name) ? "(sensitive value)" : withoutSecrets(value),
    ]),
  );
}
