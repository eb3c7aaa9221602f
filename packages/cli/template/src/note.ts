import { requiresReplace, s, useStateForUnknown } from "@planwright/provider";
import { provider } from "./provider.ts";

export const note = provider.resource("note", {
  description: "A note with a title.",
  schema: {
    id: s.string().computed().plan(useStateForUnknown()).describe("Assigned on creation."),
    title: s.string().plan(requiresReplace()).describe("A new title makes a new note."),
    text: s.string().default("").describe("What the note says."),
  },
  import: "{id}",
  create: ({ planned, client }) => client.create(planned),
  // Null says that the note is gone, so the next plan creates it again.
  read: ({ state, client }) => client.find(state.id),
  update: ({ planned, prior, client }) => client.put(prior.id, planned),
  delete: ({ state, client }) => client.remove(state.id),
});
