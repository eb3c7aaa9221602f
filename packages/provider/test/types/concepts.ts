import { defineProvider, type Json, s, type Unknown } from "../../src/index.ts";
import { same } from "./same.ts";

declare const api: { region: string };
const provider = defineProvider({
  name: "test",
  meta: { module: s.string(), version: s.int().default(1) },
  configure: () => api,
});

provider.function("f", {
  parameters: { text: s.string(), count: s.int().nullable(), body: s.dynamic() },
  variadic: { flags: s.enum(["a", "b"]) },
  returns: s.list(s.string()),
  call: (context) => {
    same<
      typeof context.args,
      { text: string; count: number | null; body: Json; flags: ("a" | "b")[] }
    >();
    // error: Property 'client' does not exist
    context.client;
    // error: "txet"
    context.fail("Wrong", { path: "txet" });
    return context.args.flags;
  },
});
// error: Type 'number' is not assignable to type
provider.function("f", { returns: s.string(), call: () => 1 });
// error: Type 'null' is not assignable to type
provider.function("f", { returns: s.string(), call: () => null });
provider.function("f", { returns: s.string().nullable(), call: () => null });

const lease = { scope: s.string(), token: s.string().computed() };
provider.ephemeralResource("e", {
  schema: lease,
  open: async ({ config }) => ({ result: { token: config.scope }, privateData: { id: 1 } }),
  renew: async ({ privateData }) => {
    same<typeof privateData, { id: number }>();
  },
  // error: Property 'name' does not exist
  close: ({ privateData }) => privateData.name,
});
// error: 'token' is missing
provider.ephemeralResource("e", { schema: lease, open: () => ({ result: {} }) });
provider.ephemeralResource("e", {
  schema: lease,
  open: () => ({ result: { token: "" }, privateData: 1 }),
  // error: Type 'string' is not assignable to type 'number'
  renew: () => ({ privateData: "one" }),
});

const schema = { id: s.string().computed(), name: s.string(), key: s.string().writeOnly() };
const handlers = {
  create: () => ({ id: "", name: "" }),
  read: () => null,
  delete: () => {},
};
const thing = provider.resource("thing", {
  schema,
  import: "{id}",
  identity: {
    schema: { path: s.string(), region: s.string().optional() },
    from: ({ state, client }) => ({ path: state.id, region: client.region }),
    toState: ({ identity }) => ({ id: identity.path }),
  },
  create: ({ planned, config, meta }) => {
    same<typeof meta, { module: string; version: number } | null>();
    // error: Property 'key' does not exist
    planned.key;
    return { id: config.key, name: planned.name };
  },
  read: ({ state, defer }) => {
    same<typeof state, { id: string; name: string | null }>();
    return defer("Not yet.");
  },
  // error: Property 'defer' does not exist
  delete: ({ defer }) => defer,
  generateConfig: ({ config, state }) => ({ ...config, name: state.name }),
});
provider.resource("thing", {
  schema,
  ...handlers,
  import: "{id}",
  identity: {
    schema: { path: s.string() },
    // error: 'path' is missing
    from: ({ state }) => ({ id: state.id }),
    // error: 'id' is missing
    toState: ({ identity }) => ({ name: identity.path }),
  },
});

provider.listResource(thing, {
  schema: { prefix: s.string().default("") },
  async *list({ config, client }) {
    yield { displayName: config.prefix, identity: { path: client.region } };
    yield { displayName: "", state: { id: "", name: "" } };
  },
});
// error: 'path' is missing
provider.listResource(thing, { list: () => [{ displayName: "", identity: {} }] });
// error: 'name' is missing
provider.listResource(thing, { list: () => [{ displayName: "", state: { id: "" } }] });
const anonymous = provider.resource("thing", { schema, ...handlers });
// error: Type 'null' is not assignable
provider.listResource(anonymous, { list: () => [] });

provider.action("a", {
  schema: { id: s.string(), mode: s.string().default("soft") },
  plan: ({ config }) => same<typeof config.id, string | Unknown>(),
  invoke: ({ config, progress }) => {
    same<typeof config, { id: string; mode: string }>();
    // error: 'number' is not assignable to parameter of type 'string'
    progress(50);
  },
});

provider.stateStore("s", {
  schema: { bucket: s.string() },
  // error: Type 'string' is not assignable
  read: ({ config }) => config.bucket,
  write: ({ bytes }) => same<typeof bytes, Uint8Array>(),
  // error: Property 'stateId' does not exist
  list: ({ stateId }) => [stateId],
  delete: () => {},
});
