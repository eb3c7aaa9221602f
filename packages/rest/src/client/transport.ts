import { readFileSync } from "node:fs";
import type { Agent, IncomingMessage } from "node:http";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { ProviderError } from "@planwright/provider";
import type { TlsOptions } from "./options.ts";

export interface Outgoing {
  readonly method: string;
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
  readonly bytes: Uint8Array | undefined;
  /** Whether this origin may see the client certificate. */
  readonly trusted: boolean;
  readonly signal: AbortSignal;
}

export interface Incoming {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly text: string;
}

export type Transport = (outgoing: Outgoing) => Promise<Incoming>;

/** One request, one reply. `node:http` is the one API that takes certificates on Node.js and on Bun. */
export function createTransport(tls: TlsOptions, maxReplyBytes: number): Transport {
  const ca = pem(tls.ca, "CA certificate");
  const identity = { cert: pem(tls.cert, "client certificate"), key: pem(tls.key, "client key") };
  const agents = new Map<string, Agent>();
  return async ({ method, url, headers, bytes, trusted, signal }) => {
    const http = await (url.protocol === "https:" ? import("node:https") : import("node:http"));
    // A server may close an idle connection just as it is used again. A request that is not repeated gets a new one.
    const keepAlive = method !== "POST" && method !== "PATCH";
    const key = `${keepAlive} ${url.origin}`;
    const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
    const agent =
      agents.get(key) ??
      new http.Agent({ keepAlive, timeout: 1000, proxyEnv: isLoopback ? undefined : process.env });
    agents.set(key, agent);
    const options = { method, headers, agent, signal, timeout: 0, ca, ...(trusted && identity) };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      http.request(url, options, resolve).on("error", reject).end(bytes);
    });
    const entries = Object.entries(response.headers).map(([name, value]) => [name, String(value)]);
    return {
      status: response.statusCode ?? 0,
      headers: Object.fromEntries(entries),
      text: await readText(response, maxReplyBytes, `${method} ${url.pathname}`),
    };
  };
}

async function readText(
  response: IncomingMessage,
  limit: number,
  request: string,
): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > limit) {
      throw new ProviderError(`The reply to ${request} is too large`, {
        detail: `It is over ${limit} bytes. Ask for less at a time, or raise the client's maxReplyBytes.`,
      });
    }
    chunks.push(chunk);
  }
  return legacyHookDecode(Buffer.concat(chunks));
}

function pem(given: string | null | undefined, what: string): string | undefined {
  if (!given || given.includes("-----BEGIN ")) return given || undefined;
  let text: string;
  try {
    text = legacyHookDecode(readFileSync(given));
  } catch (error) {
    // The system's message would quote `given`, which may be a key that lost its first line.
    throw new ProviderError(`Cannot read the ${what}`, {
      detail: `Opening it as a file gave ${(error as NodeJS.ErrnoException).code}. Give PEM text, or the path of a PEM file.`,
    });
  }
  if (text.includes("-----BEGIN ")) return text;
  throw new ProviderError(`Cannot read the ${what}`, {
    detail: `${given} has no "-----BEGIN" line. Convert it to PEM.`,
  });
}
