import * as v from "valibot";
import { mapOf, object, optional, parseInput, text } from "../input.ts";
import type { Resource } from "../resource.ts";
import { randomId } from "../secrets.ts";

const methodSetting = object({
  metrics_enabled: optional(v.boolean()),
  logging_level: optional(v.picklist(["OFF", "ERROR", "WARN", "INFO", "DEBUG", "TRACE"])),
  data_trace_enabled: optional(v.boolean()),
});

const input = object({
  name: text,
  method_setting: v.nullish(mapOf(methodSetting), {}),
  routes: optional(mapOf(object({ target: text }))),
  parameters: optional(v.unknown()),
});

type Stage = Omit<v.InferOutput<typeof input>, "routes"> & {
  id: string;
  routes?: Record<string, { id: string; target: string }>;
};

export const stages: Resource<Stage> = {
  newId: () => randomId("stage"),
  write(body, { id, prior }) {
    const { routes, ...stage } = parseInput(input, body);
    const before = new Map(Object.entries(prior?.routes ?? {}));
    const identified = Object.entries(routes ?? {}).map(
      ([key, route]) => [key, { id: before.get(key)?.id ?? randomId("route"), ...route }] as const,
    );
    return { id, ...stage, routes: routes && Object.fromEntries(identified) };
  },
};
