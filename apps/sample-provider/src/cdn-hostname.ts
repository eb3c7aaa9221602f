import { KeyedLock, s, useStateForUnknown } from "@planwright/provider";
import type { RestClient } from "@planwright/rest";
import { sample } from "./provider.ts";

interface Cdn {
  hostnames: string[];
}

/** The API can only replace a whole CDN, so two edits at once would lose one of them. */
const lock = new KeyedLock();

function editHostnames(
  cdnId: string,
  edit: (hostnames: string[]) => string[],
  { client, signal }: { client: RestClient; signal: AbortSignal },
): Promise<boolean> {
  const request = { params: { cdnId }, signal };
  const change = async (): Promise<boolean> => {
    const cdn = await client.find<Cdn>("/cdns/{cdnId}", request);
    if (cdn)
      await client.put("/cdns/{cdnId}", {
        ...request,
        body: { ...cdn, hostnames: edit(cdn.hostnames) },
      });
    return cdn !== null;
  };
  return lock.run(cdnId, change, { signal });
}

/** A part of another object: a lock and a composite import id. With no `update`, a change replaces. */
export const cdnHostname = sample.resource("cdn_hostname", {
  description: "One more hostname of a CDN. The `sample_cdn` needs `ignore_changes = [hostnames]`.",
  schema: {
    id: s.string().computed().plan(useStateForUnknown()).describe("`cdn_id/hostname`."),
    cdn_id: s.string().describe("The `id` of the CDN."),
    hostname: s.string().describe("The name to answer to."),
  },
  create: async (context) => {
    const { cdn_id, hostname } = context.planned;
    const found = await editHostnames(
      cdn_id,
      (names) => [...new Set([...names, hostname])],
      context,
    );
    if (!found) return context.fail("No such CDN", { path: "cdn_id" });
    return { id: `${cdn_id}/${hostname}`, cdn_id, hostname };
  },
  read: async ({ state: { cdn_id, hostname }, client, signal }) => {
    const cdn = await client.find<Cdn>("/cdns/{cdn_id}", { params: { cdn_id }, signal });
    return cdn?.hostnames.includes(hostname)
      ? { id: `${cdn_id}/${hostname}`, cdn_id, hostname }
      : null;
  },
  delete: (context) => {
    const { cdn_id, hostname } = context.state;
    return editHostnames(cdn_id, (names) => names.filter((name) => name !== hostname), context);
  },
  import: "{cdn_id}/{hostname}",
});
