import { unescape as percentDecoded } from "node:querystring";
import { interruption, type Json } from "@planwright/provider";
import { Authenticator } from "./auth.ts";
import { formPairs } from "./body.ts";
import type { Auth } from "./credentials.ts";
import { createExchange, lowerCased, type Request } from "./exchange.ts";
import type { ClientOptions, ListOptions, RequestOptions } from "./options.ts";
import { paginate } from "./paging.ts";
import { isNotFound, isSuccess, type Reply, RestError, refusalIn, requireJson } from "./reply.ts";
import { withRetries } from "./retries.ts";
import { Semaphore } from "./semaphore.ts";
import { parseEndpoint, urlFor, withQuery } from "./url.ts";

/**
 * A client for a JSON API. A path is appended to the endpoint. A reply's type is taken on trust, since
 * the SDK checks what a handler returns against the schema.
 */
export interface RestClient {
  /** The reply's JSON. An empty reply is an error. */
  get<T = Json>(path: string | URL, options: RequestOptions): Promise<T>;
  /** Like `get`, but null for 404 and 410, and for nothing else. It suits `read`. */
  find<T = Json>(path: string | URL, options: RequestOptions): Promise<T | null>;
  /** The reply's JSON, or null if it has no body. */
  post<T = Json>(path: string | URL, options: RequestOptions): Promise<T>;
  put<T = Json>(path: string | URL, options: RequestOptions): Promise<T>;
  patch<T = Json>(path: string | URL, options: RequestOptions): Promise<T>;
  /** An object that is already gone counts as deleted. */
  delete(path: string | URL, options: RequestOptions): Promise<void>;
  /** The items of every page. */
  list<T = Json>(path: string | URL, options: ListOptions): AsyncIterable<T>;
  /** The whole reply, whatever its status. */
  send(method: string, path: string | URL, options: RequestOptions): Promise<Reply>;
  /** Returns a reply whose status is 2xx, and throws a `RestError` for any other. */
  check(reply: Reply): Reply;
}

/** Makes a client. Call it in the provider's `configure`. */
export function createClient(options: ClientOptions): RestClient {
  const endpoint = parseEndpoint(options.endpoint);
  const exchange = createExchange(options);
  const slots = new Semaphore(options.concurrency ?? 10);
  const headers = lowerCased(options.headers);
  const [username, password] = [endpoint.username, endpoint.password].map((part) =>
    percentDecoded(part),
  );
  const auths: Auth[] = [{ username, password }, ...[options.auth ?? []].flat()];
  const authenticator = new Authenticator(auths, (tokenUrl, grant) => {
    const url = URL.canParse(tokenUrl) ? new URL(tokenUrl) : urlFor(endpoint, tokenUrl, undefined);
    const request = { ...grant, method: "POST", url, origin: url.origin };
    return repeat(request, () => exchange(request, { headers: {}, query: [] }));
  });

  function repeat(
    { method, idempotent, signal }: Request,
    attempt: () => Promise<Reply>,
  ): Promise<Reply> {
    idempotent ??= method !== "POST" && method !== "PATCH";
    return withRetries(() => slots.run(attempt, interruption(signal)), {
      ...options.retry,
      idempotent,
      signal,
    });
  }

  function locate(path: string | URL, { params, query }: RequestOptions): URL {
    const url = typeof path === "string" ? urlFor(endpoint, path, params) : path;
    return withQuery(url, formPairs(query));
  }

  async function send(method: string, path: string | URL, given: RequestOptions): Promise<Reply> {
    const url = locate(path, given);
    const request = { ...given, method: method.toUpperCase(), url, origin: endpoint.origin };
    for (let renewed = false; ; renewed = true) {
      const own = await authenticator.credentials(given.signal);
      const credentials = { ...own, headers: { ...own.headers, ...headers } };
      const reply = await repeat(request, () => exchange(request, credentials));
      if (reply.status !== 401 || renewed || !authenticator.revoke(own)) return reply;
    }
  }

  function check(reply: Reply): Reply {
    if (isSuccess(reply)) return reply;
    const [own, usual] = [options.refusal?.(reply), refusalIn(reply)];
    throw new RestError(reply, {
      message: own?.message ?? usual.message,
      path: own?.path ?? usual.path,
    });
  }

  const write = (method: string) => async (path: string | URL, given: RequestOptions) => {
    const reply = check(await send(method, path, given));
    return (reply.text.trim() === "" ? null : requireJson(reply)) as never;
  };

  return {
    send,
    check,
    get: async (path, given) => requireJson(check(await send("GET", path, given))) as never,
    async find(path, given) {
      const reply = await send("GET", path, given);
      if (isNotFound(reply)) return null;
      // Null would tell `read` that the object is gone.
      return (requireJson(check(reply)) ??
        requireJson({ ...reply, text: "", json: undefined })) as never;
    },
    post: write("POST"),
    put: write("PUT"),
    patch: write("PATCH"),
    async delete(path, given) {
      const reply = await send("DELETE", path, given);
      if (!isNotFound(reply)) check(reply);
    },
    list: (path, given) =>
      paginate(locate(path, given), given, async (url, body) => {
        const page = { idempotent: true, ...given, query: undefined, body };
        return check(await send(given.method ?? "GET", url, page));
      }) as never,
  };
}
