import {
  type Config,
  type Decimal,
  defineProvider,
  derive,
  ignoreCase,
  isUnknown,
  type Json,
  keepUnlessChanged,
  type Modifier,
  type Planned,
  type Provider,
  requiresReplace,
  type Shape,
  type State,
  s,
  useStateForUnknown,
} from "../../src/index.ts";
import { same } from "./same.ts";

interface Client {
  get(path: string): Promise<{ id: string; name: string; extra: number }>;
}
declare const client: Client;
const provider = defineProvider({
  name: "test",
  schema: { url: s.string().optional() },
  configure: () => client,
});
same<typeof provider, Provider<Client>>();
export const anyProvider: Provider = provider;

const schema = {
  id: s.string().computed().plan(useStateForUnknown()),
  name: s.string(),
  note: s.string().optional(),
  size: s.int().default(1),
  kind: s.enum(["a", "b"]).optional().computed(),
  exact: s.decimal().computed().nullable(),
  body: s.dynamic().optional(),
  password: s.string().optional().writeOnly(),
  rule: s.set(s.block({ port: s.bigint(), id: s.string().computed() }), { key: "port" }),
};
same<
  State<typeof schema>,
  {
    id: string;
    name: string;
    note: string | null;
    size: number;
    kind: "a" | "b" | null;
    exact: Decimal | null;
    body: Json;
    rule: { port: bigint; id: string }[];
  }
>();
same<
  Planned<typeof schema>,
  {
    id?: string;
    name: string;
    note: string | null;
    size: number;
    kind?: "a" | "b" | null;
    exact?: Decimal | null;
    body: Json;
    rule: { port: bigint; id?: string }[];
  }
>();
same<
  Config<typeof schema>,
  {
    name: string;
    note?: string;
    size?: number;
    kind?: "a" | "b";
    body?: Json;
    password?: string;
    rule: { port: bigint }[];
  }
>();

const small = { id: s.string().computed(), name: s.string(), note: s.string().optional() };
const rest = { read: () => null, delete: () => {} };

// An ordinary API type is a result: it may lack optional attributes and have others.
provider.resource("ordinary", { schema: small, create: ({ client }) => client.get("/"), ...rest });

provider.resource("missing_computed", {
  schema: small,
  // error: Property 'id' is missing in type '{ name: string; }'
  create: ({ planned }) => ({ name: planned.name }),
  ...rest,
});

provider.resource("plan_returned_as_it_is", {
  schema: small,
  // error: Type 'string | undefined' is not assignable to type 'string'
  create: ({ planned }) => planned,
  ...rest,
});

provider.resource("wrong_type", {
  schema: small,
  // error: Type 'number' is not assignable to type 'string'
  create: async ({ planned }) => ({ ...planned, id: 7 }),
  ...rest,
});

provider.resource("misspelt", {
  schema: small,
  // error: Property 'nmae' does not exist
  create: ({ planned }) => ({ id: "", name: planned.nmae }),
  update: ({ prior, changed, fail }) => {
    // error: Argument of type '"nmae"' is not assignable to parameter of type '"id" | "name" | "note"'
    changed("nmae");
    // error: Type '"nmae"' is not assignable
    fail("No", { path: "nmae" });
    return prior;
  },
  ...rest,
});

provider.resource("forgotten_return", {
  schema: small,
  create: ({ client }) => client.get("/"),
  // error: Type 'void' is not assignable
  read: () => {},
  delete: () => {},
});

provider.resource("misspelt_option", {
  schema: small,
  create: ({ client }) => client.get("/"),
  // error: 'updat' does not exist
  updat: () => {},
  ...rest,
});

provider.resource("imported", {
  schema: small,
  create: ({ client }) => client.get("/"),
  read: ({ state, client }) => {
    same<typeof state, { id: string; name: string | null; note: string | null }>();
    return client.get(state.id);
  },
  delete: ({ state }) => same<typeof state.name, string>(),
  import: "{id}",
});

provider.resource("imported_by_function", {
  schema: small,
  create: ({ client }) => client.get("/"),
  read: ({ state, client }) => {
    same<typeof state, { id: string | null; name: string; note: string | null }>();
    return client.get(state.name);
  },
  delete: () => {},
  import: { sets: ["name"], from: ({ id }) => ({ name: id }) },
});

provider.resource("misspelt_import", {
  schema: small,
  create: ({ client }) => client.get("/"),
  // error: the schema has no attribute named nmae
  import: "{id}/{nmae}",
  ...rest,
});

const upper: Modifier<string> = ({ planned }) =>
  typeof planned === "string" ? planned.toUpperCase() : undefined;
s.string().plan(upper);
// error: is not assignable to parameter of type 'Modifier<number, unknown>
s.int().plan(upper);
// error: Type 'boolean' is not assignable to type 'string'
s.bool().equivalent(ignoreCase());
// error: Argument of type 'string' is not assignable to parameter of type 'number'
s.int().default("1");
// error: '"nmae"' is not assignable
s.list(s.object({ name: s.string() }), { key: "nmae" });
// error: Property 'length' does not exist on type 'string | Unknown'
s.string().plan(({ planned }) => `${planned?.length}`);
provider.s.string().plan(async ({ client }) => (await client.get("/")).name);
s.int().plan(requiresReplace({ when: ({ prior, planned }) => (planned ?? 0) < (prior ?? 0) }));

const pool = s.object({ name: s.string(), hash: s.string().computed() });
pool.plan(
  derive("hash", ["name"], ({ name }) => name.toUpperCase()),
  keepUnlessChanged("hash", ["name"]),
);
// error: Type 'number' is not assignable
pool.plan(derive("hash", ["name"], ({ name }) => name.length));
// error: '"nmae"' is not assignable
pool.plan(keepUnlessChanged("hash", ["nmae"]));

provider.resource("modified", {
  schema: { id: s.string().computed(), pools: s.list(pool), tags: s.map(s.string()) },
  modifyPlan: (plan) => {
    if (plan.action === "destroy") return plan.warn(`Deleting ${plan.prior.id}`);
    if (!isUnknown(plan.planned.pools)) plan.planned.pools.length;
    if (plan.changed('tags["a.b"]')) plan.markComputedUnknown(["id", "pools[*].hash"]);
    plan.set("pools[0].hash", "known");
    // error: Argument of type 'number' is not assignable
    plan.set("pools[0].hash", 1);
    // error: '"pools[*].hsah"' is not assignable
    plan.markComputedUnknown("pools[*].hsah");
  },
  create: ({ planned }) => ({ ...planned, id: "", pools: [] }),
  ...rest,
});

declare const fromData: Shape;
provider.resource("run_time", {
  schema: () => fromData,
  create: ({ planned }) => {
    same<typeof planned, Record<string, unknown>>();
    return planned;
  },
  ...rest,
});

provider.dataSource("lookup", { schema: small, read: ({ config }) => ({ id: config.name }) });
// error: Property 'id' is missing
provider.dataSource("incomplete", { schema: small, read: () => ({ note: "" }) });

provider.resource("async_mistake", {
  schema: { id: s.string().computed() },
  // error: Type 'number' is not assignable to type 'string'
  create: async () => ({ id: 1 }),
  read: ({ state }): PromiseLike<typeof state> => Promise.resolve(state),
  delete() {},
});

const awaited = defineProvider({ name: "test", configure: async () => client });
same<typeof awaited, Provider<Client>>();
