export type { Auth, ClientCredentials } from "./client/auth.ts";
export { createClient, type RestClient } from "./client/client.ts";
export type { ClientOptions, ListOptions, RequestOptions, TlsOptions } from "./client/options.ts";
export type { Paging } from "./client/paging.ts";
export { type Refusal, type Reply, RestError } from "./client/reply.ts";
export { pathSegment } from "./client/url.ts";
export type { WirePath } from "./json.ts";
