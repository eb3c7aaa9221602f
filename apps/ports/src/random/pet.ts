import { legacyResource, TypeInt, TypeString } from "@planwright/legacy";
import { Generator } from "./generator.ts";
import { keepers, random, stateOnly } from "./provider.ts";

const words = (text: string): string[] => text.trim().split(/\s+/);

const adverbs = words(`
  boldly brightly briskly calmly clearly deeply eagerly easily fairly firmly freely gently gladly
  greatly happily highly keenly kindly lightly loudly mostly neatly nicely openly quickly quietly
  rarely safely simply truly warmly wisely`);
const adjectives = words(`
  able amber brave bright busy calm clever cosmic crisp daring dear eager fair fancy fine fleet fond
  fresh gentle glad golden grand happy hardy honest humble jolly keen kind lively loyal lucky merry
  mighty modest neat nimble noble polite proud quick ready sharp smart steady sunny tidy witty`);
const names = words(`
  ant badger bat bear beaver bison camel cat cod crab crane deer dingo dove duck eagle eel elk falcon
  ferret finch fox frog gecko goat goose hare heron ibex koala lark lemur llama lynx mole moose newt
  otter owl panda quail raven seal swan toad trout wren yak`);

export const randomPet = legacyResource(random, "pet", {
  schema: {
    keepers,
    length: { type: TypeInt, optional: true, default: 2, forceNew: true },
    prefix: { type: TypeString, optional: true, forceNew: true },
    separator: { type: TypeString, optional: true, default: "-", forceNew: true },
  },
  ...stateOnly,
  create(d) {
    // Go gives two words for a length below 1.
    const length = d.get("length") < 1 ? 2 : d.get("length");
    const generator = new Generator();
    const lists = Array.from(
      { length },
      (_, index) => [names, adjectives][length - 1 - index] ?? adverbs,
    );
    const parts = [d.get("prefix"), ...lists.map((list) => generator.pick(list))];
    d.setId(parts.filter(Boolean).join(d.get("separator")));
  },
});
