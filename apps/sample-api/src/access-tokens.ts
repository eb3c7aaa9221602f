import * as v from "valibot";
import { ApiError, byMethod, notFound, type Reply, type Request } from "./http.ts";
import { integer, object, parseInput, text } from "./input.ts";
import { listPage } from "./resource.ts";
import { randomId, sha256 } from "./secrets.ts";
import type { Store } from "./store.ts";

interface Lease {
  id: string;
  scope: string;
  ttl_seconds: number;
  expires_at: string;
  renewals: number;
  tokenHash: string;
}

const collection = "/access-tokens";

const input = object({ scope: text, ttl_seconds: v.nullish(integer(1, 86_400), 300) });

export function serveAccessTokens(request: Request, store: Store): Reply {
  const [, id, ...below] = request.path.slice(1).split("/");
  if (id === undefined) {
    return byMethod(request, {
      GET: () => ({ status: 200, body: listPage(request, store, view) }),
      POST: () => open(request.body, store),
    });
  }
  const path = `${collection}/${id}`;
  const lease = store.get<Lease>(path);
  if (lease === undefined) throw notFound(path);
  if (below.join("/") === "renew") return byMethod(request, { POST: () => renew(lease, store) });
  if (below.length > 0) throw notFound(request.path);
  return byMethod(request, {
    GET: () => ({ status: 200, body: view(lease) }),
    DELETE: () => {
      store.delete(path);
      return { status: 204 };
    },
  });
}

export function isLiveAccessToken(token: string, store: Store): boolean {
  const hash = sha256(token);
  return store.list<Lease>(collection).some(({ value }) => value.tokenHash === hash && live(value));
}

/** Only this reply holds the token. */
function open(body: unknown, store: Store): Reply {
  const { scope, ttl_seconds } = parseInput(input, body);
  const token = randomId("token", 16);
  const lease: Lease = {
    id: randomId("lease"),
    scope,
    ttl_seconds,
    expires_at: expiry(ttl_seconds),
    renewals: 0,
    tokenHash: sha256(token),
  };
  store.put(`${collection}/${lease.id}`, lease);
  return { status: 201, body: { ...view(lease), token } };
}

function renew(lease: Lease, store: Store): Reply {
  if (!live(lease)) throw new ApiError(410, "The access token has expired. Open a new one.");
  const renewed = { ...lease, expires_at: expiry(lease.ttl_seconds), renewals: lease.renewals + 1 };
  store.put(`${collection}/${lease.id}`, renewed);
  return { status: 200, body: view(renewed) };
}

function view({ tokenHash: _, ...lease }: Lease) {
  return lease;
}

function live(lease: Lease): boolean {
  return Date.parse(lease.expires_at) > Date.now();
}

function expiry(seconds: number): string {
  return new Date(Date.now() + seconds * 1000).toISOString();
}
