import { fieldsOf, type SchemaNode } from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import { edited, randomValue } from "./configs.ts";
import { Dice } from "./dice.ts";
import { randomSchema, type SchemaOptions } from "./schemas.ts";
import { withUnknownInputs } from "./unknown-inputs.ts";

/** One version of a configuration, as the plan sees it and as apply does. */
export interface Step {
  readonly early: Value;
  readonly config: Value;
}

/** A random resource, and a configuration that a user writes and then edits. */
export function randomScenario(seed: number, options: SchemaOptions & { readonly edits: number }) {
  const dice = new Dice(seed);
  const schema = randomSchema(dice, options);
  const root: SchemaNode = schema.node;
  const modifyPlan = dice.chance(25) ? randomModifyPlan(root, dice) : undefined;
  const updatable = !dice.chance(10);

  const steps: Step[] = [];
  let config = randomValue(root, dice, false);
  for (let count = 0; count <= options.edits; count++) {
    steps.push({ config, early: withUnknownInputs(root, config, dice, dice.pick([0, 5, 20])) });
    config = edited(root, config, dice, dice.pick([0, 5, 10, 25]));
  }
  return { schema, root, modifyPlan, updatable, steps };
}

/** When one path changes, marks another, or all, unknown. */
function randomModifyPlan(root: SchemaNode, dice: Dice) {
  const paths = pathsBelow(root, "");
  const cause = dice.pick(paths);
  const effect = dice.pick([undefined, ...paths.filter((path) => /(id|tag)$/.test(path))]);
  return Object.assign(
    ({ action, changed, markComputedUnknown }) => {
      if (action === "update" && changed(cause)) markComputedUnknown(effect);
    },
    { cause, effect },
  );
}

function pathsBelow(parent: SchemaNode, prefix: string) {
  return fieldsOf(parent).flatMap(({ name, node }) => {
    const path = prefix + name;
    const below =
      "element" in node.structure
        ? pathsBelow(node.structure.element, `${path}[*].`)
        : pathsBelow(node, `${path}.`);
    return [path, ...below];
  });
}
