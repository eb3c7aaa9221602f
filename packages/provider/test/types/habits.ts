import {
  type Attribute,
  defineProvider,
  fromSchema,
  ignoreAdditions,
  type Leaf,
  normalizeWithSiblings,
  type Planned,
  type Result,
  requiresReplace,
  resetTo,
  type Schema,
  type Shape,
  type State,
  s,
  useStateForUnknown,
} from "../../src/index.ts";
import { same } from "./same.ts";

const provider = defineProvider({ name: "test", mapError: (error) => new Error(String(error)) });
const id = s.string().computed().plan(useStateForUnknown());
export const annotated: Attribute<Leaf<string>, "computed"> = id;
declare const text: string;
const rest = { read: () => null, delete: () => {} };

provider.resource("enum", {
  schema: { tier: s.enum(["a", "b"]) },
  create: () => ({ tier: text }),
  ...rest,
});
// error: '"c"' is not assignable
s.enum(["a", "b"]).default("c");

provider.resource("kept", {
  schema: {
    id,
    zone: s.string().computed().plan(requiresReplace(), useStateForUnknown()),
    name: s.string(),
    it: s.object({ id }),
  },
  create: ({ planned }) => ({ ...planned, id: "1", zone: "z", it: { id: "2" } }),
  update: ({ planned }) => planned,
  ...rest,
});
provider.resource("unkept", {
  schema: { id: s.string().computed(), rules: s.list(s.object({ id })) },
  create: () => ({ id: "1", rules: [] }),
  update: ({ planned }) => {
    same<typeof planned, { id?: string; rules: { id?: string }[] }>();
    return { id: "1", rules: [] };
  },
  ...rest,
});

interface Api<S> {
  send(planned: Planned<S>): Promise<Result<S>>;
  remove(state: State<S>): Promise<void>;
  find(id: string): Promise<Result<S> | null>;
}
export function generic<S extends Schema>(name: string, schema: S, api: Api<S>) {
  return provider.resource(name, {
    schema,
    create: ({ planned }) => api.send(planned),
    update: ({ planned }) => api.send(planned),
    read: () => api.find("1"),
    delete: () => {},
  });
}
export function withId<S extends Shape>(name: string, shape: S, api: Api<S & { id: typeof id }>) {
  return provider.resource(name, {
    schema: { ...shape, id },
    import: "{id}",
    create: async ({ planned }) => api.send(planned),
    update: async ({ planned }) => api.send(planned),
    read: ({ state }) => api.find(String(state.id)),
    delete: ({ state }) => api.remove(state),
  });
}

export function extended<S extends Shape>(name: string, extra: S) {
  return provider.resource(name, {
    schema: { ...extra, id },
    create: ({ planned }) => ({ ...planned, id: "1" }),
    read: ({ state }) => state,
    // error: is not assignable
    update: () => ({ id: 1 }),
    delete: ({ state }) => state.id satisfies string,
  });
}

provider.resource("several_causes", {
  schema: { id, name: s.string(), size: s.int() },
  import: "{id}",
  create: ({ planned }) => ({ ...planned, id: "1" }),
  // error: Expected<"name may be null or undefined" | "size may be null or undefined"
  read: ({ state }) => state,
  delete() {},
});

provider.resource("nested", {
  schema: {
    project: s.string(),
    metadata: s.object({ name: s.string(), uid: s.string().computed() }),
  },
  import: "{project}/{metadata.name}",
  create: () => ({ project: "p", metadata: { name: "n", uid: "u" } }),
  read: ({ state }) => {
    same<typeof state, { project: string; metadata: { name: string; uid: string | null } }>();
    return null;
  },
  delete: () => {},
});

const old = { title: s.string() };
provider.resource("upgraded", {
  schema: { id, name: s.string() },
  version: 2,
  upgraders: {
    0: fromSchema(old, ({ state }) => ({ anything: state.title })),
    1: fromSchema(old, ({ state }) => ({ name: state.title })),
  },
  create: () => ({ id: "1", name: "a" }),
  ...rest,
});
provider.resource("misspelt", {
  schema: { id, name: s.string() },
  version: 1,
  // error: 'name' is missing
  upgraders: { 0: fromSchema(old, ({ state }) => ({ nmae: state.title })) },
  create: () => ({ id: "1", name: "a" }),
  ...rest,
});
provider.resource("plain", {
  schema: { id, name: s.string() },
  version: 1,
  upgraders: { 0: ({ state: { title, ...state } }) => ({ ...state, name: title }) },
  create: () => ({ id: "1", name: "a" }),
  ...rest,
});

interface Reply {
  data: { uuid: string };
}
declare const reply: Reply;
const mapped = provider.resource("mapped", {
  schema: { id },
  mapResult: ({ data }: Reply, { known }) => ({ id: known.id ?? data.uuid }),
  create: async ({ planned }) => (planned.id ? reply : reply),
  read: ({ state }) => (state.id ? reply : null),

  delete: () => {},
  import: "{id}",
  identity: { schema: { id: s.string() } },
});
provider.listResource(mapped, { list: () => [{ displayName: "a", state: reply }] });
provider.resource("unmapped", {
  schema: { id },
  mapResult: ({ data }: Reply) => ({ id: data.uuid }),
  // error: Expected<"data is missing"
  create: ({ planned }) => planned,
  ...rest,
});
provider.resource("corrected", {
  schema: { id },
  mapResult: (result) => ({ id: result.id.trim() }),
  create: () => ({ id: "1" }),
  ...rest,
});

const record = s.object({
  name: s.string(),
  zone: s.string(),
  ttl: s.int().optional().computed().plan(resetTo(60)),
});
record.equivalent(
  normalizeWithSiblings("name", ["zone"], ({ name, zone }) => name.replace(`.${zone}`, "")),
);
// error: '"zoen"' is not assignable
record.equivalent(normalizeWithSiblings("name", ["zoen"], ({ name }) => name));
// error: 'string' is not assignable
s.int().optional().computed().plan(resetTo("60"));

provider.resource("tagged", {
  schema: {
    project: s.string().defaultFromProvider("project"),
    tags: s.map(s.string()).optional().equivalent(ignoreAdditions()),
    tags_all: s.map(s.string()).mergedFrom("tags", { provider: "default_tags" }),
    body: s.string().unreadable("password").formerly("json"),
  },
  create: ({ planned }) => {
    same<
      typeof planned,
      {
        project: string;
        tags: Record<string, string> | null;
        tags_all: Record<string, string>;
        body: string;
      }
    >();
    return { project: planned.project, tags: planned.tags_all, body: "" };
  },
  ...rest,
});

const wide = {
  id,
  name: s.string(),
  size: s.int(),
  note: s.string().optional(),
  disks: s.list(s.object({ id, gb: s.int() })),
};
provider.resource("wrong", {
  schema: wide,
  // error: Expected<"name is missing"
  create: async ({ planned }) => ({ id: "1", size: planned.size, disks: [] }),
  // error: Handler<"disks[*].gb has the wrong type"
  update: async ({ planned }) => ({ ...planned, disks: [{ id: "1", gb: "2" }] }),
  ...rest,
});
