/** Unset, it turns its credential off. */
export type Secret = string | null | undefined;

/** OAuth 2's client credentials grant. The token is fetched on first use, and again when it expires. */
export interface ClientCredentials {
  /** A URL, or a path below the endpoint. */
  readonly tokenUrl: string;
  readonly clientId: Secret;
  readonly clientSecret: Secret;
  readonly scopes?: readonly string[] | null | undefined;
  /** More members of the token request, such as `audience`. */
  readonly params?: Readonly<Record<string, string>>;
  /** Where the id and secret go. Defaults to `"header"`, as HTTP Basic. */
  readonly sendIn?: "header" | "body";
}

/** A credential: a bearer token, HTTP Basic, a key in a header or in the query, or OAuth 2. */
export type Auth =
  | { readonly bearer: Secret }
  | { readonly username: Secret; readonly password: Secret }
  | { readonly header: string; readonly key: Secret }
  | { readonly query: string; readonly key: Secret }
  | ClientCredentials;
