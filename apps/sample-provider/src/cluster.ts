import {
  type CamelCased,
  ignoreCase,
  requiresReplace,
  s,
  toCamelCase,
  toSnakeCase,
  useStateForUnknown,
  v,
  waitFor,
} from "@planwright/provider";
import { sample } from "./provider.ts";

const kept = s.string().computed().plan(useStateForUnknown());

const nodePool = s.object({
  name: s.string().describe("Tells the pools apart."),
  size: s
    .int()
    .default(1)
    .validate(v.range({ min: 0, max: 10_000 }))
    .describe("The number of nodes."),
  zone: s
    .string()
    .optional()
    .equivalent(ignoreCase())
    .plan(requiresReplace())
    .describe("Where it runs, in any letter case. Moving a pool replaces the cluster."),
  id: kept.describe("Stays with the pool when the list is reordered."),
});

const schema = {
  id: kept.describe("Assigned by the API."),
  name: s.string().describe("Shown in the console."),
  status: s
    .object({
      version: kept.describe("The version that it was created with."),
      cluster_status: s.string().computed().describe("Changes with each update."),
    })
    .computed()
    .plan(useStateForUnknown())
    .describe("What the cluster reports."),
  health: s
    .object({
      since: kept.describe("When monitoring began."),
      state: s.string().computed().describe("Changes with each update."),
    })
    .computed()
    .describe("What monitoring reports."),
  node_pools: s.list(nodePool, { key: "name" }).optional().describe("Groups of like nodes."),
  token_generation: s
    .string()
    .optional()
    .describe("Any text or number. Change it to get a new `admin_token`."),
  admin_token: kept.sensitive().describe("Grants full access."),
  password_wo: s
    .string()
    .optional()
    .writeOnly()
    .describe("Sent on create, and when `password_wo_version` changes."),
  password_wo_version: s
    .string()
    .optional()
    .unreadable()
    .describe("Any text or number. Change it to send `password_wo` again."),
};

/** The API speaks camel case. */
export type ApiCluster = CamelCased<typeof schema> & { phase: "provisioning" | "ready" };

/** Computed values: each child of an object, and each element of a keyed list, is planned by itself. */
export const cluster = sample.resource("cluster", {
  description: "A cluster of node pools.",
  schema,
  timeouts: { create: "10m", update: "10m", delete: "5m" },
  modifyPlan: ({ changed, markComputedUnknown }) => {
    if (changed("token_generation")) markComputedUnknown("admin_token");
  },
  create: async ({ planned, config, client, signal, checkpoint }) => {
    const body = { ...toCamelCase(schema, planned), password: config.password_wo };
    const created = await client.post<ApiCluster>("/clusters", { body, signal });
    // It exists now. If the wait fails, it is saved as tainted and not lost.
    checkpoint(toSnakeCase(schema, created));
    const ready = await waitFor(
      () => client.find<ApiCluster>("/clusters/{id}", { params: created, signal }),
      {
        signal,
        delay: "50ms",
        until: ({ phase }) => phase === "ready",
        describe: ({ phase }) => phase,
      },
    );
    return toSnakeCase(schema, ready);
  },
  read: async ({ state, client, signal }) =>
    toSnakeCase(schema, await client.find<ApiCluster>("/clusters/{id}", { params: state, signal })),
  update: async ({ planned, prior, config, changed, client, signal }) => {
    const password = changed("password_wo_version") ? config.password_wo : undefined;
    const body = { ...toCamelCase(schema, planned), password };
    return toSnakeCase(
      schema,
      await client.put<ApiCluster>("/clusters/{id}", { params: prior, body, signal }),
    );
  },
  delete: ({ state, client, signal }) => client.delete("/clusters/{id}", { params: state, signal }),
  import: "{id}",
});
