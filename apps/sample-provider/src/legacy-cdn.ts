import {
  importStatePassthroughContext,
  legacyResource,
  legacySchema,
  type ResourceData,
  TypeList,
  TypeString,
} from "@planwright/legacy";
import { sample } from "./provider.ts";

const schema = legacySchema({
  label: { type: TypeString, required: true, forceNew: true },
  ips: { type: TypeList, required: true, forceNew: true, elem: { type: TypeString } },
  hostnames: { type: TypeList, required: true, elem: { type: TypeString } },
  object_nested_scheme_property: {
    type: TypeList,
    optional: true,
    maxItems: 1,
    elem: {
      schema: {
        name: { type: TypeString, optional: true, computed: true },
        object_property: {
          type: TypeList,
          optional: true,
          maxItems: 1,
          elem: { schema: { account: { type: TypeString, optional: true } } },
        },
      },
    },
  },
});

interface Cdn {
  id?: string;
  label: string;
  ips: string[];
  hostnames: string[];
  object_nested_scheme_property?: { name?: string; object_property?: { account?: string } };
}

function expand(d: ResourceData<typeof schema>): Cdn {
  const [nested] = d.get("object_nested_scheme_property");
  const [inner] = nested?.object_property ?? [];
  return {
    label: d.get("label"),
    ips: d.get("ips"),
    hostnames: d.get("hostnames"),
    object_nested_scheme_property:
      nested === undefined
        ? undefined
        : {
            name: nested?.name || undefined,
            object_property:
              inner === undefined ? undefined : { account: inner?.account || undefined },
          },
  };
}

function flatten(d: ResourceData<typeof schema>, cdn: Cdn | null): void {
  d.setId(cdn?.id ?? "");
  if (!cdn) return;
  const nested = cdn.object_nested_scheme_property;
  d.set("label", cdn.label);
  d.set("ips", cdn.ips);
  d.set("hostnames", cdn.hostnames);
  d.set(
    "object_nested_scheme_property",
    nested
      ? [
          {
            name: nested.name,
            object_property: nested.object_property ? [nested.object_property] : [],
          },
        ]
      : [],
  );
}

/** A `helper/schema` resource on the shim, with lists of one block for objects. Compare cdn.ts. */
export const legacyCdn = legacyResource(sample, "legacy_cdn", {
  description:
    "A content delivery network, as Go's legacy SDK had to model it. It can move to `sample_cdn`.",
  schema,
  timeouts: { create: "30s", default: "10m" },
  createContext: async ({ signal }, d, api) =>
    flatten(d, await api.post("/cdns", { body: expand(d), signal })),
  readContext: async ({ signal }, d, api) =>
    flatten(d, await api.find("/cdns/{id}", { params: { id: d.id() }, signal })),
  updateContext: async ({ signal }, d, api) => {
    // Without this, a failed update would save the plan.
    d.partial(true);
    flatten(d, await api.put("/cdns/{id}", { params: { id: d.id() }, body: expand(d), signal }));
    d.partial(false);
  },
  deleteContext: ({ signal }, d, api) =>
    api.delete("/cdns/{id}", { params: { id: d.id() }, signal }),
  importer: { stateContext: importStatePassthroughContext },
});
