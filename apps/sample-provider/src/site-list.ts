import { type Result, s } from "@planwright/provider";
import { sample } from "./provider.ts";
import { site } from "./site.ts";

interface Page {
  readonly items: readonly Result<typeof site.schema>[];
  readonly next_cursor: string | null;
}

/** A list resource: a page is fetched only when the query still wants more. */
export const siteList = sample.listResource(site, {
  description: "The sites that exist, oldest first.",
  schema: { name_prefix: s.string().optional().describe("Only sites whose name starts so.") },
  async *list({ config, limit, client, signal }) {
    const query = new URLSearchParams({ limit: String(Math.min(limit, 100)) });
    if (config.name_prefix) query.set("name_prefix", config.name_prefix);
    for (;;) {
      const page = await client.get<Page>(`/sites?${query}`, signal);
      for (const state of page.items) yield { displayName: state.name, state };
      if (page.next_cursor === null) return;
      query.set("cursor", page.next_cursor);
    }
  },
});
