import { defineProvider, s } from "@planwright/provider";
import { createClient } from "@planwright/rest";

export const sample = defineProvider({
  name: "sample",
  description: "Manages the objects of the sample API, and of any other JSON API.",
  schema: {
    endpoint: s
      .string()
      .fromEnv("SAMPLE_ENDPOINT")
      .validate((url) =>
        /^https?:\/\/./.test(url) ? undefined : "must start with http:// or https://",
      )
      .describe("The URL of the API."),
    token: s
      .string()
      .optional()
      .sensitive()
      .fromEnv("SAMPLE_TOKEN")
      .describe("Sent as a bearer token."),
  },
  configure: ({ config: { endpoint, token }, log }) =>
    createClient({ name: "sample", endpoint, auth: { bearer: token }, log }),
});

/** How the API's lists are paged. */
export const PAGES = {
  items: "items",
  paging: { by: "cursor", param: "cursor", next: "next_cursor" },
} as const;
