// The provider that Terraform starts to evaluate an example. It hands each create and read to `learn`.
import { readFileSync } from "node:fs";
import { defineProvider, serve } from "@planwright/provider";
import type { Attributes } from "@planwright/rest";
import { createClient, type Handlers, restResource } from "@planwright/rest";

const { name, endpoint, resources } = JSON.parse(
  readFileSync(process.env.PLANWRIGHT_RELAY as string, "utf8"),
);
const provider = defineProvider({ name, configure: () => createClient({ endpoint }) });

const definitions = Object.keys(resources).flatMap((type) => {
  const handlers: Handlers<Attributes> = {
    create: async ({ config, planned, client, signal }) => ({
      ...(await client.post<object>("/create", { body: { type, values: config }, signal })),
      ...Object.fromEntries(
        Object.entries(planned).filter(
          ([, value]) => typeof value !== "object" && value !== undefined,
        ),
      ),
    }),
    read: ({ state, client, signal }) =>
      client.post("/read", { body: { type, values: state }, signal }),
  };
  return restResource(provider, type, resources[type].description, {
    ...resources[type].overrides,
    handlers,
  });
});

await serve(provider, definitions);
