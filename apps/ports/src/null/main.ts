import { randomBytes } from "node:crypto";
import {
  legacyDataSource,
  legacyProvider,
  legacyResource,
  TypeMap,
  TypeString,
} from "@planwright/legacy";
import { serve } from "@planwright/provider";

const provider = legacyProvider({ name: "null" });

const random63Bits = (): string => String(randomBytes(8).readBigUInt64BE() >> 1n);

const resource = legacyResource(provider, "resource", {
  schema: { triggers: { type: TypeMap, optional: true, forceNew: true } },
  create: (d) => d.setId(random63Bits()),
  read: () => {},
  delete: () => {},
});

const dataSource = legacyDataSource(provider, "data_source", {
  schema: {
    inputs: { type: TypeMap, optional: true },
    outputs: { type: TypeMap, computed: true },
    random: { type: TypeString, computed: true },
    has_computed_default: { type: TypeString, optional: true, computed: true },
  },
  read(d) {
    d.set("outputs", d.get("inputs"));
    d.set("random", random63Bits());
    d.set("has_computed_default", d.get("has_computed_default") || "default");
    d.setId("static");
  },
});

await serve(provider, [resource, dataSource]);
