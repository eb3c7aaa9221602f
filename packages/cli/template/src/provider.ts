import { defineProvider, s } from "@planwright/provider";
import { createClient } from "@planwright/rest";

export const provider = defineProvider({
  name: "__name__",
  description: "Manages notes.",
  schema: {
    endpoint: s
      .string()
      .default("http://127.0.0.1:8080")
      .fromEnv("__NAME___ENDPOINT")
      .describe("The URL of the API."),
    token: s.string().optional().sensitive().fromEnv("__NAME___TOKEN").describe("A bearer token."),
  },
  // What this returns is every handler's `client`.
  configure: ({ config: { endpoint, token }, log }) =>
    createClient({ name: "__name__", endpoint, auth: { bearer: token }, log }),
});
