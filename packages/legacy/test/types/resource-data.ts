import { defineProvider } from "@planwright/provider";
import { testProvider } from "@planwright/testing";
import { same } from "../../../provider/test/types/same.ts";
import {
  customdiff,
  legacyResource,
  legacySchema,
  type ResourceData,
  type SchemaSet,
  validation,
} from "../../src/index.ts";

const schema = legacySchema({
  name: { type: "string", required: true, validateFunc: validation.stringIsNotEmpty },
  ratio: { type: "float", optional: true, validateFunc: validation.floatBetween(0, 1) },
  serial: { type: "int", computed: true, bigint: true },
  tags: { type: "map", optional: true, validateDiagFunc: validation.mapKeyLenBetween(1, 9) },
  rule: {
    type: "list",
    optional: true,
    elem: { schema: { port: { type: "int", required: true } } },
  },
  loose: {
    type: "list",
    optional: true,
    elem: { schema: { on: { type: "bool", optional: true } } },
  },
  zones: { type: "set", optional: true, elem: { type: "string" } },
  setting: {
    type: "map",
    optional: true,
    elem: { schema: { on: { type: "bool", optional: true } } },
  },
});

function shared(d: ResourceData): unknown {
  return d.get("anything");
}

export function reads(d: ResourceData<typeof schema>, index: number, key: string) {
  const found = {
    name: d.get("name"),
    serial: d.get("serial"),
    tag: d.get("tags.a.b"),
    count: d.get("rule.#"),
    port: d.get(`rule.${index}.port`),
    rules: d.get("rule"),
    loose: d.get("loose"),
    zones: d.getChange("zones")[1],
    on: d.getOk("setting.ya.da.on"),
    other: d.get(key),
  };
  same<
    typeof found,
    {
      name: string;
      serial: bigint;
      tag: string;
      count: number;
      port: number;
      rules: { port: number }[];
      loose: ({ on: boolean } | null)[];
      zones: SchemaSet<string>;
      on: [boolean, boolean];
      other: unknown;
    }
  >();
  shared(d);
  d.hasChanges("name", "rule.0.port");
  d.set("zones", found.zones);
  d.set("rule", [{ port: 1 }]);
  // @ts-expect-error The key is misspelt.
  d.get("nmae");
  // @ts-expect-error So is this one.
  d.hasChanges("name", "rule.0.prot");
  // @ts-expect-error Only a top-level field can be set.
  d.set("rule.0.port", 1);
  // @ts-expect-error The value has the wrong type.
  d.set("name", 1);
}

const provider = defineProvider({ name: "test", configure: () => ({ limit: 1 }) });

const inline = legacyResource(provider, "inline", {
  schema: { size: { type: "int", optional: true }, total: { type: "int", computed: true } },
  create: (d, meta) => d.set("total", d.get("size") + meta.limit),
  read: (d) => void shared(d),
  delete() {},
  customizeDiff: customdiff.all(
    customdiff.forceNewIfChange("size", (_ctx, old, next, meta) => next < old - meta.limit),
    customdiff.computedIf("total", (_ctx, d) => d.hasChange("size")),
    // @ts-expect-error The key is misspelt.
    customdiff.computedIf("totl", () => true),
  ),
});

await (await testProvider(provider, [inline])).resource(inline).apply({ size: 1 });
