import { dataSourceSchema, toSnakeCase, v } from "@planwright/provider";
import type { RestClient } from "@planwright/rest";
import { type ApiCluster, cluster } from "./cluster.ts";
import { PAGES, sample } from "./provider.ts";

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
        : [await client.find<ApiCluster>("/clusters/{id}", { params: { id }, signal })];
    if (!found) return fail("No such cluster", { path: id === undefined ? "name" : "id" });
    if (another)
      return fail("Several clusters have this name", { path: "name", detail: "Give the id." });
    return toSnakeCase(schema, found);
  },
});

async function clustersNamed(
  name: string,
  client: RestClient,
  signal: AbortSignal,
): Promise<ApiCluster[]> {
  const found: ApiCluster[] = [];
  const candidates = client.list<ApiCluster>("/clusters", {
    ...PAGES,
    query: { name_prefix: name },
    signal,
  });
  for await (const each of candidates) if (each.name === name) found.push(each);
  return found;
}
