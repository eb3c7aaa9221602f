import { defineProvider, s, serve } from "../../src/index.ts";

// Every handler that can defer does, so any other outcome shows that none ran.
const later = defineProvider({ name: "later", schema: { url: s.string() }, configure: () => ({}) });
const schema = { id: s.string().computed(), name: s.string() };
const wait = ({ defer, warn }) => warn("Ran") ?? defer("The cluster is not there yet.");

await serve(later, [
  later.resource("thing", {
    schema,
    create: wait,
    read: wait,
    delete: wait,
    modifyPlan: wait,
    import: { sets: [], from: wait },
  }),
  later.dataSource("thing", { schema, read: wait }),
  later.ephemeralResource("thing", { schema, open: wait }),
  later.action("thing", { schema: {}, invoke: () => {} }),
]);
