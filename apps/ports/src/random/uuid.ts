import { randomUUID } from "node:crypto";
import { legacyResource, TypeString } from "@planwright/legacy";
import { keepers, random, stateOnly } from "./provider.ts";

export const randomUuid = legacyResource(random, "uuid", {
  schema: { keepers, result: { type: TypeString, computed: true } },
  ...stateOnly,
  create(d) {
    d.setId(randomUUID());
    d.set("result", d.id());
  },
  importer: {
    state(d) {
      if (!/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(d.id()))
        throw new Error("The import id must be a UUID.");
      d.setId(d.id().toLowerCase());
      d.set("result", d.id());
    },
  },
});
