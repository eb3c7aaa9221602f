import { s, useStateForUnknown } from "@planwright/provider";
import { sample } from "./provider.ts";

const methodSetting = s.block({
  metrics_enabled: s.bool().optional().describe("Whether to collect metrics."),
  logging_level: s
    .enum(["OFF", "ERROR", "WARN", "INFO", "DEBUG", "TRACE"])
    .optional()
    .describe("How much to log."),
  data_trace_enabled: s.bool().optional().describe("Whether to log whole requests."),
});

const route = s.object({
  target: s.string().describe("Where requests go."),
  id: s.string().computed().plan(useStateForUnknown()).describe("Stays with the route's key."),
});

/** Maps of objects, as labelled blocks and as an attribute. A key is any text, dots included. */
export const stage = sample.resource("stage", {
  description: "A stage of an API gateway.",
  schema: {
    id: s.string().computed().plan(useStateForUnknown()).describe("Assigned by the API."),
    name: s.string().describe("Such as `test` or `live`."),
    method_setting: s
      .map(methodSetting)
      .describe("The settings of the method that the label names."),
    routes: s.map(route).optional().describe("Routes by path."),
    parameters: s.dynamic().optional().describe("Any value: mixed and nested ones too."),
  },
  create: ({ planned, client, signal }) => client.post("/stages", { body: planned, signal }),
  read: ({ state, client, signal }) => client.find("/stages/{id}", { params: state, signal }),
  update: ({ planned, prior, client, signal }) =>
    client.put("/stages/{id}", { params: prior, body: planned, signal }),
  delete: ({ state, client, signal }) => client.delete("/stages/{id}", { params: state, signal }),
  import: "{id}",
});
