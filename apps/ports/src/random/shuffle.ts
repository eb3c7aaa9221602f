import { legacyResource, TypeInt, TypeList, TypeString } from "@planwright/legacy";
import { Generator } from "./generator.ts";
import { keepers, random, stateOnly } from "./provider.ts";

export const randomShuffle = legacyResource(random, "shuffle", {
  schema: {
    keepers,
    seed: { type: TypeString, optional: true, forceNew: true },
    input: { type: TypeList, required: true, forceNew: true, elem: { type: TypeString } },
    result: { type: TypeList, computed: true, elem: { type: TypeString } },
    result_count: { type: TypeInt, optional: true, forceNew: true },
  },
  ...stateOnly,
  create(d) {
    const input = d.get("input");
    const count = d.get("result_count") || input.length;
    if (count < 0) throw new Error("result_count cannot be negative.");
    const generator = new Generator(d.get("seed"));
    const rounds = input.length === 0 ? 0 : Math.ceil(count / input.length);
    d.set(
      "result",
      Array.from({ length: rounds }, () => generator.shuffled(input))
        .flat()
        .slice(0, count),
    );
    d.setId("-");
  },
});
