import type { Duration, Logger } from "@planwright/provider";
import type { WirePath } from "../json.ts";
import type { Auth } from "./credentials.ts";
import type { Refusal, Reply } from "./reply.ts";

/** Each is PEM text, or the path of a PEM file. */
export interface TlsOptions {
  /** The authorities to trust, in place of the usual ones. */
  readonly ca?: string | null | undefined;
  /** A client certificate. Only the endpoint's origin and the OAuth token URL see it. */
  readonly cert?: string | null | undefined;
  readonly key?: string | null | undefined;
}

/** What `createClient` takes. */
export interface ClientOptions {
  /** The URL to which paths are appended. */
  readonly endpoint: string;
  /** The provider's name, for the `User-Agent`: `terraform-provider-NAME/VERSION`. */
  readonly name?: string;
  /** Sent with every request to the endpoint's origin, and to no other. */
  readonly headers?: Readonly<Record<string, string | null | undefined>> | null | undefined;
  /** One credential or several. One whose secret is unset is skipped. */
  readonly auth?: Auth | readonly Auth[] | undefined;
  readonly tls?: TlsOptions;
  /** `attempts` includes the first, and defaults to 6. `delay` is the first pause, `"250ms"` by default. */
  readonly retry?: { readonly attempts?: number; readonly delay?: Duration };
  /** The most requests in flight at once. Defaults to 10. */
  readonly concurrency?: number | undefined;
  /** A longer reply is refused. Defaults to 64 MiB. */
  readonly maxReplyBytes?: number;
  /** Reads an API's own form of error. What it leaves out is looked for in the usual places. */
  readonly refusal?: (reply: Reply) => Refusal | undefined;
  /** Gets a debug line for each request. Pass the `log` of `configure`. */
  readonly log?: Logger;
}

/** What each request takes. */
export interface RequestOptions {
  /** The handler's own, so that Ctrl-C and timeouts end the request. */
  readonly signal: AbortSignal;
  /** The values of the path's `{placeholders}`, each encoded as one segment. `state` will do. */
  readonly params?: object | undefined;
  /** Null and undefined are left out, and an array repeats its name. */
  readonly query?: object | undefined;
  readonly headers?: Readonly<Record<string, string>> | undefined;
  /** Sent as JSON with exact numbers, unless `contentType` names a form. */
  readonly body?: unknown;
  readonly contentType?: string | undefined;
  /** Whether it is safe to repeat after a lost reply. By default, all but POST and PATCH are. */
  readonly idempotent?: boolean;
  /** The handler's own. It knows the resource's secrets, so the request's body is logged too. */
  readonly log?: Logger | undefined;
}

/**
 * How to get the next page: by the `Link` header; by a URL in the page; by a cursor in the page, sent
 * as the parameter `param`; by a page number, from `first` (default 1); or by the count of items so far.
 * The parameter goes in the query, or in the body if the request has one.
 */
export type Paging =
  | { readonly by: "link" }
  | { readonly by: "url"; readonly next: WirePath }
  | { readonly by: "cursor"; readonly param: string; readonly next: WirePath }
  | { readonly by: "page"; readonly param: string; readonly first?: number }
  | { readonly by: "offset"; readonly param: string };

/** What `client.list` takes. */
export interface ListOptions extends RequestOptions {
  /** Where a page has its array. By default, the page is the array. */
  readonly items?: WirePath | undefined;
  /** By default, `Link` headers are followed. */
  readonly paging?: Paging | undefined;
  /** Defaults to `"GET"`. */
  readonly method?: string;
}
