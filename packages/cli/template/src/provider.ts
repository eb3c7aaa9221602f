import { defineProvider, s } from "@planwright/provider";
import { createApi } from "./api.ts";

export const provider = defineProvider({
  name: "__name__",
  description: "Manages notes.",
  schema: {
    directory: s.string().optional().describe("Where notes are kept. Defaults to `notes`."),
  },
  // What this returns is every handler's `client`.
  configure: ({ config }) => createApi(config.directory ?? "notes"),
});
