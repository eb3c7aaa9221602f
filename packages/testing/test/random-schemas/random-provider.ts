import { defineProvider, serve } from "@planwright/provider";
import { reply } from "../../../plan/test/random/api.ts";
import { Dice } from "../../../plan/test/random/dice.ts";
import { scenarios } from "./scenarios.ts";

const provider = defineProvider({ name: "dice", schema: {}, configure: () => null });

const resources = scenarios.map(({ seed, name, schema, root, modifyPlan, updatable }) => {
  const dice = new Dice(seed * 100 + Number(process.env.STEP ?? 0));
  const save = ({ planned }) => reply(root, planned, dice);
  return provider.resource(name, {
    schema,
    modifyPlan,
    create: save,
    read: ({ state }) => reply(root, state, dice),
    update: updatable ? save : undefined,
    delete: () => {},
  });
});

await serve(provider, resources);
