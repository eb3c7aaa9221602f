import { s, waitFor } from "@planwright/provider";
import { sample } from "./provider.ts";

interface Purge {
  readonly id: string;
  readonly status: "running" | "done";
  readonly progress: number;
}

/** An action: it has no state, tells the user how far it is, and stops on Ctrl-C. */
export const purgeCache = sample.action("purge_cache", {
  description: "Empties a CDN's cache.",
  schema: { cdn_id: s.string().describe("The `id` of a `sample_cdn`.") },
  invoke: async ({ config, client, signal, progress }) => {
    const purges = "/cdns/{cdn_id}/purges";
    const { id } = await client.post<Purge>(purges, { params: config, body: {}, signal });
    const poll = async (): Promise<Purge> => {
      const purge = await client.get<Purge>(`${purges}/{id}`, {
        params: { ...config, id },
        signal,
      });
      progress(`Purged ${purge.progress}%`);
      return purge;
    };
    await waitFor(poll, { signal, until: ({ status }) => status === "done" });
  },
});
