import { fromLegacy } from "@planwright/legacy";
import { requiresReplace, s, useStateForUnknown, v } from "@planwright/provider";
import { legacyCdn } from "./legacy-cdn.ts";
import { sample } from "./provider.ts";

const origin = s.block({
  host: s.string().describe("Tells the origins apart."),
  port: s
    .int()
    .default(443)
    .validate(v.range({ min: 1, max: 65_535 }))
    .describe("The port to fetch from."),
  weight: s.number().optional().describe("Its share of the traffic."),
  id: s.string().computed().plan(useStateForUnknown()).describe("Stays with the origin's host."),
});

/** Real nested objects. The handlers send `config`: just what the user set, at every depth. */
export const cdn = sample.resource("cdn", {
  description: "A content delivery network.",
  schema: {
    id: s.string().computed().plan(useStateForUnknown()).describe("Assigned by the API."),
    label: s.string().plan(requiresReplace()).describe("A new label replaces the CDN."),
    ips: s
      .list(s.string())
      .plan(requiresReplace())
      .describe("Its addresses. A change replaces the CDN."),
    hostnames: s.list(s.string()).describe("The names that it answers to."),
    object_nested_scheme_property: s
      .object({
        name: s.string().optional().computed().describe("Left out, the API chooses one."),
        object_property: s
          .object({ account: s.string().describe("The account to bill.") })
          .describe("An object inside an object."),
      })
      .optional()
      .describe("A nested object, addressed with no index."),
    origin: s.set(origin, { key: "host" }).describe("A server to fetch content from."),
  },
  create: ({ config, client, signal }) => client.post("/cdns", { body: config, signal }),
  read: ({ state, client, signal }) => client.find("/cdns/{id}", { params: state, signal }),
  update: ({ config, prior, client, signal }) =>
    client.put("/cdns/{id}", { params: prior, body: config, signal }),
  delete: ({ state, client, signal }) => client.delete("/cdns/{id}", { params: state, signal }),
  import: "{id}",
  moves: [{ type: legacyCdn.name, convert: fromLegacy({ schema: legacyCdn.schema }) }],
});
