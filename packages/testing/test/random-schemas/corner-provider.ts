import {
  defineProvider,
  requiresReplace,
  s,
  serve,
  useStateForUnknown,
} from "@planwright/provider";
import { reply } from "../../../plan/test/random/api.ts";
import { Dice } from "../../../plan/test/random/dice.ts";

const provider = defineProvider({ name: "corner", schema: {}, configure: () => null });

const id = s.string().computed().plan(useStateForUnknown());
const note = s.string().optional();
const rule = s.block({ name: s.string(), zone: note.plan(requiresReplace()), id });
const dynamicBlock = s.block({ body: s.dynamic().optional(), echo: s.dynamic().computed(), id });

const shapes = {
  dynamic_blocks: { listed: s.list(dynamicBlock), mapped: s.map(dynamicBlock) },
  dynamic_objects: { listed: s.list(s.object({ body: s.dynamic(), id })) },
  object_type: { limits: s.list(s.objectType({ cpu: s.int(), memory: s.int().optional() })) },
  group: { tuning: s.group({ level: s.int().default(1), note, id, rule: s.list(rule) }) },
  unknown_blocks: { rule: s.set(s.block({ name: s.string(), id })) },
  unknown_keyed_blocks: { rule: s.list(rule, { key: "name" }) },
  ignored: { note, body: s.object({ note, id, etag: s.string().computed() }) },
  write_only: { users: s.map(s.object({ name: s.string(), password: note.writeOnly(), id })) },
  rotated: { note },
};

const dice = new Dice(Number(process.env.STEP ?? 0));

const resources = Object.entries(shapes).map(([name, shape]) => {
  const schema = s.object({ id, ...shape });
  const save = ({ planned }) => reply(schema.node, planned, dice);
  return provider.resource(name, {
    schema,
    modifyPlan: ({ action, requireReplacement }) => {
      if (name === "rotated" && action === "update" && process.env.ROTATE) requireReplacement();
    },
    create: save,
    read: ({ state }) => reply(schema.node, state, dice),
    update: save,
    delete: () => {},
  });
});

await serve(provider, resources);
