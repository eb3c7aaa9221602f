import { s } from "@planwright/provider";
import { sample } from "./provider.ts";

/** A data source whose result is any JSON at all. */
export const restQuery = sample.dataSource("rest_query", {
  description: "The reply to a GET request.",
  schema: {
    path: s.string().describe("What to get, such as `/things/42`."),
    result: s.dynamic().computed().describe("The reply: any JSON, a bare string or null included."),
  },
  read: async ({ config, client, signal }) => ({
    result: await client.get(config.path, { signal }),
  }),
});
