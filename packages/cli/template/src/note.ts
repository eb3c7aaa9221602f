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
  create: ({ planned, client, signal }) => client.post("/notes", { body: planned, signal }),
  // `find` gives null for a 404. That says that the note is gone, so the next plan creates it again.
  read: ({ state, client, signal }) => client.find("/notes/{id}", { params: state, signal }),
  update: ({ planned, prior, client, signal }) =>
    client.put("/notes/{id}", { params: prior, body: planned, signal }),
  delete: ({ state, client, signal }) => client.delete("/notes/{id}", { params: state, signal }),
});
