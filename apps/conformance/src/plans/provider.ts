// The provider of docs/comparison.md on Planwright. It mirrors go/.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import {
  defineProvider,
  derive,
  ignoreCase,
  requiresReplace,
  s,
  serve,
  useStateForUnknown,
} from "@planwright/provider";
import { parseJson } from "@planwright/types";

const compare = defineProvider({ name: "compare" });

const computed = s.string().computed();
const kept = computed.plan(useStateForUnknown());

// There is no service. "created" and "updated" stand for any value that one changes on each write.
const local = { read: <State>({ state }: { state: State }) => state, delete: () => {} };

const restObject = compare.resource("rest_object", {
  schema: { body: s.dynamic(), output: s.dynamic().computed() },
  create: ({ planned: { body } }) => ({ body, output: body }),
  update: ({ planned: { body } }) => ({ body, output: body }),
  ...local,
});

const query = compare.dataSource("query", {
  schema: { reply: s.string(), result: s.dynamic().computed().nullable() },
  read: ({ config: { reply } }) => ({ reply, result: parseJson(reply) }),
});

const tour = compare.resource("tour", {
  schema: {
    name: s.string(),
    cities: s
      .object({ season: s.string(), computed: kept })
      .plan(useStateForUnknown(), requiresReplace()),
  },
  create: ({ planned }) => ({ ...planned, cities: { ...planned.cities, computed: "stable" } }),
  update: ({ planned }) => ({ ...planned, cities: { ...planned.cities, computed: "stable" } }),
  ...local,
});

const revisedTour = compare.resource("revised_tour", {
  schema: {
    name: s.string(),
    cities: s
      .object({ season: s.string(), computed: kept, revision: computed })
      .plan(useStateForUnknown(), requiresReplace()),
  },
  create: ({ planned: { name, cities } }) => ({
    name,
    cities: { ...cities, computed: "stable", revision: "created" },
  }),
  update: ({ planned: { name, cities } }) => ({
    name,
    cities: { ...cities, computed: "stable", revision: "updated" },
  }),
  ...local,
});

const status = s.object({ version: kept, state: computed }).computed();

const withStatus = (name: string, attribute: typeof status) =>
  compare.resource(name, {
    schema: { name: s.string(), status: attribute },
    create: ({ planned }) => ({ ...planned, status: { version: "stable", state: "created" } }),
    update: ({ planned }) => ({ ...planned, status: { version: "stable", state: "updated" } }),
    ...local,
  });

const hashFile = async (file: string) =>
  createHash("sha256")
    .update(await readFile(file))
    .digest("hex");

const site = compare.resource("site", {
  schema: s
    .object({
      domain: s.string().equivalent(ignoreCase()),
      file: s.string(),
      sha256: computed,
      modified_on: computed,
    })
    .plan(derive("sha256", ["file"], ({ file }) => hashFile(file))),
  create: async ({ planned }) => ({
    ...planned,
    sha256: await hashFile(planned.file),
    modified_on: "created",
  }),
  update: async ({ planned }) => ({
    ...planned,
    sha256: await hashFile(planned.file),
    modified_on: "updated",
  }),
  ...local,
});

const token = compare.resource("token", {
  schema: { generation: s.string(), token: kept },
  modifyPlan({ changed, markComputedUnknown }) {
    if (changed("generation")) markComputedUnknown("token");
  },
  create: ({ planned: { generation } }) => ({ generation, token: `token-${generation}` }),
  update: ({ planned: { generation } }) => ({ generation, token: `token-${generation}` }),
  ...local,
});

const cdn = compare.resource("cdn", {
  schema: {
    settings: s.object({
      name: s.string().optional().computed(),
      port: s.int().default(443),
      owner: s.object({ account: s.string() }),
    }),
    sent: s.list(s.string()).computed(),
  },
  create: ({ planned: { settings }, config }) => ({
    settings: { ...settings, name: settings.name ?? "generated" },
    sent: Object.entries(config.settings).flatMap(([name, value]) => (value === null ? [] : name)),
  }),
  ...local,
});

const stage = compare.resource("stage", {
  schema: {
    method_setting: s.map(s.block({ logging_level: s.string() })),
    routes: s.map(s.object({ target: s.string() })).optional(),
    parameters: s.dynamic().optional(),
  },
  create: ({ planned }) => planned,
  ...local,
});

await serve(compare, [
  restObject,
  query,
  tour,
  revisedTour,
  withStatus("cluster", status.plan(useStateForUnknown())),
  withStatus("monitor", status),
  site,
  token,
  cdn,
  stage,
]);
