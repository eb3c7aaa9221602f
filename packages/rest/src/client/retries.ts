import { ProviderError, retry, sleep } from "@planwright/provider";
import type { ClientOptions } from "./options.ts";
import type { Reply } from "./reply.ts";

/** The connection failed or broke. */
export class NoReply extends ProviderError {
  /** Whether the server cannot have seen the request. */
  readonly unsent: boolean;
  /** Whether another attempt would fail in the same way, as with a bad certificate. */
  readonly lasting: boolean;

  constructor(request: string, cause: unknown) {
    const { code = "" } = cause as { code?: string };
    const isTls = /CERT|TLS|SSL|SIGNATURE|EPROTO/.test(code);
    const detail = isTls
      ? "Check the endpoint's scheme, the CA certificate and the client certificate."
      : "Check that the API is running at the provider's endpoint.";
    super(`${request} got no reply`, { detail, cause });
    this.unsent = code === "EAI_AGAIN";
    this.lasting = isTls || /^(ECONNREFUSED|ENOTFOUND|ERR_INVALID)/.test(code);
  }
}

/** A longer `Retry-After` is reported and not waited for. */
const LONGEST_WAIT = 15 * 60_000;

/**
 * Repeats `attempt` while the API is busy. 429 and 503 say that nothing was done, so any request is
 * repeated. After a gateway's error or a lost reply, only an idempotent one is. The last reply is returned.
 */
export async function withRetries(
  attempt: () => Promise<Reply>,
  how: ClientOptions["retry"] & { readonly idempotent: boolean; readonly signal: AbortSignal },
): Promise<Reply> {
  const { idempotent, signal, attempts = 6, delay } = how;
  let busy: Reply | undefined;
  let notBefore = 0;
  const once = async (): Promise<Reply> => {
    if (notBefore > Date.now()) await sleep(notBefore - Date.now(), { signal });
    const reply = await attempt();
    const wait = retryAfter(reply);
    const repeats = isBusy(reply) || (idempotent && [408, 502, 504].includes(reply.status));
    if (!repeats || wait > LONGEST_WAIT) return reply;
    [busy, notBefore] = [reply, Date.now() + wait];
    throw reply;
  };
  const retryIf = (error: unknown): boolean =>
    error === busy || (error instanceof NoReply && !error.lasting && (idempotent || error.unsent));
  return retry(once, { signal, attempts, delay, retryIf }).catch((error) =>
    busy && error === busy ? busy : Promise.reject(error),
  );
}

function isBusy({ status, headers }: Reply): boolean {
  return status === 429 || status === 503 || (status === 403 && "retry-after" in headers);
}

/** In milliseconds. A date is read by the server's clock. */
function retryAfter({ headers }: Reply): number {
  const { "retry-after": after = "0", date = "" } = headers;
  if (/^\d+(\.\d+)?$/.test(after)) return Number(after) * 1000;
  return Date.parse(after) - (Date.parse(date) || Date.now()) || 0;
}
