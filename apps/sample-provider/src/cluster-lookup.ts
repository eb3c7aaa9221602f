import { dataSourceSchema, toSnakeCase, v } from "@planwright/provider";
import type { Api } from "./api.ts";
import { type ApiCluster, cluster } from "./cluster.ts";
import { sample } from "./provider.ts";

const schema = dataSourceSchema(cluster.schema, { optional: ["id", "name"] });

/** A data source whose schema is derived from its resource's. */
export const clusterLookup = sample.dataSource("cluster", {
  description: "An existing cluster, found by its `id` or by its `name`.",
  schema,
  validate: v.exactlyOneOf(["id", "name"]),
  read: async ({ config: { id, name = "" }, client, signal, fail }) => {
    const [found, another] =
      id === undefined
        ? await clustersNamed(name, client, signal)
        : [await client.find<ApiCluster>(`/clusters/${encodeURIComponent(id)}`, signal)];
    if (!found) return fail("No such cluster", { path: id === undefined ? "name" : "id" });
    if (another)
      return fail("Several clusters have this name", { path: "name", detail: "Give the id." });
    return toSnakeCase(schema, found);
  },
});

async function clustersNamed(
  name: string,
  client: Api,
  signal: AbortSignal,
): Promise<ApiCluster[]> {
  const found: ApiCluster[] = [];
  const query = new URLSearchParams({ name_prefix: name });
  for (;;) {
    const page = await client.get<{ items: ApiCluster[]; next_cursor: string | null }>(
      `/clusters?${query}`,
      signal,
    );
    found.push(...page.items.filter((each) => each.name === name));
    if (page.next_cursor === null) return found;
    query.set("cursor", page.next_cursor);
  }
}
