import { legacyResource, TypeInt, TypeString } from "@planwright/legacy";
import { Generator } from "./generator.ts";
import { keepers, random, stateOnly } from "./provider.ts";

export const randomInteger = legacyResource(random, "integer", {
  schema: {
    keepers,
    min: { type: TypeInt, bigint: true, required: true, forceNew: true },
    max: { type: TypeInt, bigint: true, required: true, forceNew: true },
    seed: { type: TypeString, optional: true, forceNew: true },
    result: { type: TypeInt, bigint: true, computed: true },
  },
  ...stateOnly,
  create(d) {
    const [min, max] = [d.get("min"), d.get("max")];
    if (max <= min) throw new Error("min must be smaller than max.");
    const result = min + new Generator(d.get("seed")).below(max - min + 1n);
    d.set("result", result);
    d.setId(String(result));
  },
  importer: {
    state(d) {
      const [, result, min, max, seed] =
        /^([+-]?\d+),([+-]?\d+),([+-]?\d+)(?:,([^,]*))?$/.exec(d.id()) ?? [];
      if (!result || !min || !max)
        throw new Error("The import id must be RESULT,MIN,MAX or RESULT,MIN,MAX,SEED.");
      d.set("result", BigInt(result));
      d.set("min", BigInt(min));
      d.set("max", BigInt(max));
      if (seed !== undefined) d.set("seed", seed);
      d.setId(result);
    },
  },
});
