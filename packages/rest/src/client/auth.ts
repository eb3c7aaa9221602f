import { KeyedLock, ProviderError } from "@planwright/provider";
import { at } from "../json.ts";
import type { Auth, ClientCredentials, Secret } from "./credentials.ts";
import type { RequestOptions } from "./options.ts";
import { isSuccess, type Reply, RestError } from "./reply.ts";

export interface Credentials {
  readonly headers: Record<string, string>;
  readonly query: [string, string][];
}

type Post = (url: string, options: RequestOptions) => Promise<Reply>;

/** Turns credentials into headers and query parameters, and keeps the OAuth token fresh. */
export class Authenticator {
  readonly #fixed: Credentials = { headers: {}, query: [] };
  readonly #grant: ClientCredentials | undefined;
  readonly #post: Post;
  readonly #lock = new KeyedLock();
  #token: { readonly header: string; readonly renewAt: number } | undefined;

  constructor(auths: readonly Auth[], post: Post) {
    this.#post = post;
    const { headers, query } = this.#fixed;
    for (const auth of auths) {
      if ("tokenUrl" in auth) {
        if (auth.clientId) this.#grant = auth;
      } else if ("bearer" in auth) {
        if (auth.bearer) headers.authorization = `Bearer ${auth.bearer.trim()}`;
      } else if ("username" in auth) {
        if (auth.username || auth.password)
          headers.authorization = basic(auth.username, auth.password);
      } else if (auth.key) {
        if ("header" in auth) headers[auth.header.toLowerCase()] = auth.key.trim();
        else query.push([auth.query, auth.key.trim()]);
      }
    }
  }

  async credentials(signal: AbortSignal): Promise<Credentials> {
    const grant = this.#grant;
    if (!grant) return this.#fixed;
    // Requests that start together share one token.
    const authorization = await this.#lock.run("", () => this.#liveToken(grant, signal), {
      signal,
    });
    return { ...this.#fixed, headers: { ...this.#fixed.headers, authorization } };
  }

  /** Forgets a token that the API refused, and says whether there can be another. */
  revoke({ headers }: Credentials): boolean {
    if (this.#token?.header === headers.authorization) this.#token = undefined;
    return this.#grant !== undefined;
  }

  async #liveToken(grant: ClientCredentials, signal: AbortSignal): Promise<string> {
    if (this.#token && Date.now() < this.#token.renewAt) return this.#token.header;
    const { clientId, clientSecret, sendIn = "header" } = grant;
    const [id, secret] = [clientId, clientSecret].map((each) => encodeURIComponent(each ?? ""));
    const reply = await this.#post(grant.tokenUrl, {
      signal,
      idempotent: true,
      contentType: "application/x-www-form-urlencoded",
      headers: sendIn === "header" ? { authorization: basic(id, secret) } : {},
      body: {
        grant_type: "client_credentials",
        scope: grant.scopes?.join(" ") || undefined,
        ...grant.params,
        ...(sendIn === "body" && { client_id: clientId, client_secret: clientSecret }),
      },
    });
    if (!isSuccess(reply)) throw new RestError(reply);
    const token = at(reply.json, "access_token");
    if (typeof token !== "string") {
      throw new ProviderError(`The reply to ${reply.request} has no access_token`, {
        detail: "Check the token URL.",
      });
    }
    const lifetime = Number(at(reply.json, "expires_in") ?? Number.POSITIVE_INFINITY) * 1000;
    this.#token = { header: `Bearer ${token}`, renewAt: Date.now() + lifetime * 0.9 };
    return this.#token.header;
  }
}

function basic(username: Secret, password: Secret): string {
  return `Basic ${Buffer.from(`${username ?? ""}:${password ?? ""}`).toString("base64")}`;
}
