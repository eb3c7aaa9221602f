import { s } from "@planwright/provider";
import { sample } from "./provider.ts";

interface Lease {
  readonly id: string;
  readonly ttl_seconds: number;
}

/** An ephemeral resource: the token lives for one phase of a run, and is in no plan or state. */
export const accessToken = sample.ephemeralResource("access_token", {
  description: "A short-lived token for the API.",
  schema: {
    scope: s.string().describe("What the token is for."),
    ttl_seconds: s.int().optional().describe("How long it lasts unless renewed."),
    token: s.string().computed().sensitive().describe("A bearer token."),
  },
  open: async ({ config, client, signal }) => {
    const lease = await client.post<Lease & { token: string }>("/access-tokens", {
      body: config,
      signal,
    });
    return { result: lease, privateData: { id: lease.id }, renewAt: halfway(lease) };
  },
  renew: async ({ privateData: { id }, client, signal }) => ({
    renewAt: halfway(
      await client.post<Lease>("/access-tokens/{id}/renew", { params: { id }, body: {}, signal }),
    ),
  }),
  close: ({ privateData: { id }, client, signal }) =>
    client.delete("/access-tokens/{id}", { params: { id }, signal }),
});

/** By this machine's clock, which need not agree with the API's. */
function halfway({ ttl_seconds }: Lease): Date {
  return new Date(Date.now() + ttl_seconds * 500);
}
