import { requiresReplace, s, useStateForUnknown } from "@planwright/provider";
import { sample } from "./provider.ts";

/** Modifiers run bottom-up: `cities` is judged on its finished children, so a new `name` does not replace. */
export const tour = sample.resource("tour", {
  description: "A tour. A new season replaces it.",
  schema: {
    id: s.string().computed().plan(useStateForUnknown()),
    name: s.string().describe("Shown to visitors."),
    cities: s
      .object({
        season: s.string(),
        computed: s.string().computed().plan(useStateForUnknown()),
        revision: s.int().computed().describe("Rises with each change."),
      })
      .plan(useStateForUnknown(), requiresReplace()),
  },
  create: ({ planned, client, signal }) => client.post("/tours", { body: planned, signal }),
  read: ({ state, client, signal }) => client.find("/tours/{id}", { params: state, signal }),
  update: ({ planned, prior, client, signal }) =>
    client.put("/tours/{id}", { params: prior, body: planned, signal }),
  delete: ({ state, client, signal }) => client.delete("/tours/{id}", { params: state, signal }),
  import: "{id}",
});
