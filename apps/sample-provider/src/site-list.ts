import { type Result, s } from "@planwright/provider";
import { PAGES, sample } from "./provider.ts";
import { site } from "./site.ts";

type Site = Result<typeof site.schema>;

/** A list resource: a page is fetched only when the query still wants more. */
export const siteList = sample.listResource(site, {
  description: "The sites that exist, oldest first.",
  schema: { name_prefix: s.string().optional().describe("Only sites whose name starts so.") },
  async *list({ config, limit, client, signal }) {
    const query = { limit: Math.min(limit, 100), name_prefix: config.name_prefix };
    for await (const state of client.list<Site>("/sites", { ...PAGES, query, signal })) {
      yield { displayName: state.name, state };
    }
  },
});
