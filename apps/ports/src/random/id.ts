import { randomBytes } from "node:crypto";
import {
  legacyResource,
  legacySchema,
  type ResourceData,
  TypeInt,
  TypeString,
  validation,
} from "@planwright/legacy";
import { keepers, random, stateOnly } from "./provider.ts";

const schema = legacySchema({
  keepers,
  byte_length: {
    type: TypeInt,
    required: true,
    forceNew: true,
    validateFunc: validation.intAtLeast(1),
  },
  prefix: { type: TypeString, optional: true, forceNew: true },
  b64: { type: TypeString, computed: true, deprecated: "Use b64_url, which is the same." },
  b64_url: { type: TypeString, computed: true },
  b64_std: { type: TypeString, computed: true },
  hex: { type: TypeString, computed: true },
  dec: { type: TypeString, computed: true },
});

function bytesOf(id: string): Buffer {
  if (!/^[\w-]+$/.test(id) || id.length % 4 === 1) {
    throw new Error("The id must be base64url with no padding, as b64_url is without its prefix.");
  }
  return Buffer.from(id, "base64url");
}

function setEncodings(d: ResourceData<typeof schema>): void {
  const prefix = d.get("prefix");
  const bytes = bytesOf(d.id());
  d.set("b64", prefix + d.id());
  d.set("b64_url", prefix + d.id());
  d.set("b64_std", prefix + bytes.toString("base64"));
  d.set("hex", prefix + bytes.toString("hex"));
  d.set("dec", prefix + BigInt(`0x${bytes.toString("hex")}`));
}

export const randomId = legacyResource(random, "id", {
  schema,
  ...stateOnly,
  create(d) {
    d.setId(randomBytes(d.get("byte_length")).toString("base64url"));
    setEncodings(d);
  },
  read: setEncodings,
  importer: {
    state(d) {
      const comma = d.id().lastIndexOf(",");
      if (comma >= 0) d.set("prefix", d.id().slice(0, comma));
      d.setId(d.id().slice(comma + 1));
      d.set("byte_length", bytesOf(d.id()).length);
    },
  },
});
