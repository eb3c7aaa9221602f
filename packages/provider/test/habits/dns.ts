import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import {
  defineProvider,
  ignoreAdditions,
  normalizeWithSiblings,
  requiresReplace,
  resetTo,
  s,
  serve,
  useStateForUnknown,
  v,
} from "../../src/index.ts";

// An API with every habit at once, for the tests that need a real CLI. Its one object is a file.
const map = s.map(s.string());
const dns = defineProvider({
  name: "dns",
  schema: { token: s.string().optional(), project: s.string(), default_tags: map.optional() },
  configure: () => ({}),
});

const fullName = ({ name, zone }) => (name.endsWith(`.${zone}`) ? name : `${name}.${zone}`);
const habits = {
  name: s.string().plan(requiresReplace()),
  zone: s.string().formerly("domain").plan(requiresReplace()),
  project: s.string().defaultFromProvider("project").plan(requiresReplace()),
  labels: map.optional().equivalent(ignoreAdditions()),
  auth: s.string().unreadable("password").equivalent(ignoreAdditions()),
  ttl: s.int().optional().computed().plan(resetTo(60)),
  deleted_at: s
    .string()
    .computed()
    .nullable()
    .plan(useStateForUnknown({ keepNull: true })),
  tags: map.optional(),
  tags_all: map.mergedFrom("tags", { provider: "default_tags" }),
  address: s.string().optional().computed().plan(useStateForUnknown()),
  alias: s.string().optional().computed().plan(useStateForUnknown()),
};
const withRules = (object) =>
  object
    .equivalent(normalizeWithSiblings("name", ["zone"], fullName))
    .validate(v.exactlyOneOf(["address", "alias"]));

const stored = ({ tags_all, ttl = 300, ...sent }) => ({
  ...sent,
  ttl,
  name: fullName(sent),
  labels: { ...sent.labels, managed_by: "api" },
  auth: JSON.stringify({ ...JSON.parse(sent.auth), password: "****", realm: "api" }),
  tags: tags_all,
  address: sent.address ?? "192.0.2.1",
  alias: sent.alias ?? "resolved",
});
const read = () => (existsSync("record") ? JSON.parse(readFileSync("record", "utf8")) : null);
function write({ planned }) {
  writeFileSync(
    "record",
    JSON.stringify({ data: { ...stored(planned), id: "1", part: planned.part.map(stored) } }),
  );
  return read();
}

await serve(dns, [
  dns.resource("record", {
    schema: withRules(
      s.object({
        ...habits,
        id: s.string().computed().plan(useStateForUnknown()),
        part: s.set(withRules(s.block({ ...habits, name: s.string() })), { key: "name" }),
      }),
    ),
    mapResult: ({ data }) => data,
    import: "{id}",
    create: write,
    update: write,
    read,
    delete: () => rmSync("record"),
  }),
]);
