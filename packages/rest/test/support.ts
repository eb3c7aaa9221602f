import { defineProvider } from "@planwright/provider";
import { testProvider } from "@planwright/testing";
import { createClient, restResource } from "../src/index.ts";
import { things } from "./things.ts";

/** A described resource on an API with these habits. `it` is one object, and `another` makes more. */
export async function setUp(description, habits = {}, overrides = {}) {
  const api = await things(habits);
  const provider = defineProvider({
    name: "acme",
    configure: () => createClient({ endpoint: api.endpoint }),
  });
  const definitions = restResource(provider, "thing", description, overrides);
  const running = await testProvider(provider, definitions);
  const another = () => running.resource(definitions[0]);
  return { api, running, definitions, another, it: another() };
}
