import { derive, ignoreCase, s, useStateForUnknown } from "@planwright/provider";
import { hashDirectory } from "./hash-directory.ts";
import { sample } from "./provider.ts";

/**
 * Unknowns follow the final change. When the hash is the only change, `modified_on` is unknown.
 * When a respelt `domain` is, the plan is empty.
 */
export const site = sample.resource("site", {
  description: "A static site. Editing one of its files updates it.",
  schema: {
    id: s.string().computed().plan(useStateForUnknown()).describe("Assigned by the API."),
    name: s.string().describe("Shown in the console."),
    domain: s
      .string()
      .optional()
      .equivalent(ignoreCase())
      .describe("Where it is served, in any letter case."),
    assets: s
      .object({
        directory: s.string().describe("The directory that holds the files."),
        asset_manifest_sha256: s
          .string()
          .computed()
          .describe("A hash of the files' names and contents."),
      })
      .plan(
        derive("asset_manifest_sha256", ["directory"], ({ directory }, { signal }) =>
          hashDirectory(directory, signal),
        ),
      )
      .describe("The files to serve."),
    modified_on: s.string().computed().describe("The time of the last change."),
  },
  create: ({ planned, client, signal }) => client.post("/sites", { body: planned, signal }),
  read: ({ state, client, signal }) => client.find("/sites/{id}", { params: state, signal }),
  update: ({ planned, prior, client, signal }) =>
    client.put("/sites/{id}", { params: prior, body: planned, signal }),
  delete: ({ state, client, signal }) => client.delete("/sites/{id}", { params: state, signal }),
  import: "{id}",
  identity: { schema: { id: s.string().describe("Assigned by the API.") } },
});
