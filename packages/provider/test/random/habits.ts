import {
  attributeOf,
  declares,
  defineField,
  defineNode,
  elementOf,
  fieldsOf,
  Holds,
  isBlock,
  isMapping,
  isNested,
  isRequired,
  isUnordered,
  keyOf,
  mapChildren,
} from "@planwright/schema/internal";
import { json } from "../../../plan/test/random/spellings.ts";
import { ignoreAdditions, normalizeWithSiblings, resetTo } from "../../src/index.ts";

const qualified = (name, zone) => (name.includes(".") ? name : `${name}.${zone}`);
const isPlainText = (node) =>
  node?.structure.kind === "string" &&
  node.equivalences.length === 0 &&
  !node.unreadable &&
  !node.writeOnly;

/** A random schema, with declarations of an API's habits wherever they are legal. */
export function withHabits(node, dice, around) {
  const { structure } = node;
  const replaces = around.replaces || node.modifiers.some(({ kind }) => kind === "replace");
  const inner = {
    replaces,
    unkeyed: around.unkeyed || (isUnordered(node) && !keyOf(node)),
    computed: around.computed || node.computed,
  };
  const modifiers = node.modifiers.map((each) =>
    each.kind === "keep" && dice.chance(40) ? { ...each, keepNull: true } : each,
  );
  const traits = { ...node, modifiers, equivalences: [...node.equivalences] };
  const written =
    !inner.computed && !node.unreadable && !node.writeOnly && !around.unkeyed && !around.feeds;

  if (
    written &&
    (node.equivalences.includes(json) || elementOf(node)?.structure.kind === "string") &&
    dice.chance(60)
  ) {
    if (node.equivalences.includes(json) && dice.chance(50)) traits.unreadableMembers = ["word"];
    else traits.equivalences.push(ignoreAdditions());
  }
  if (
    isPlainText(node) &&
    node.optional &&
    node.computed &&
    node.default === undefined &&
    !replaces &&
    !around.feeds &&
    dice.chance(60)
  )
    modifiers.push(resetTo("a"));
  if (around.name && !isBlock(node) && !(node.holds & Holds.writeOnly) && dice.chance(15))
    traits.formerly = `old_${around.name}`;
  if (!isNested(node)) return defineNode(structure, traits);
  if ("element" in structure)
    return defineNode(
      { ...structure, element: withHabits(structure.element, dice, inner) },
      traits,
    );

  const feeds = node.modifiers.some((each) => each.target);
  const [name, zone] = fieldsOf(node)
    .filter((field) => isPlainText(field.node) && isRequired(field.node))
    .map((field) => field.name);
  if (zone && !feeds && !inner.computed)
    traits.equivalences.push(
      normalizeWithSiblings(name, [zone], (values) => qualified(values[name], values[zone])),
    );
  const fields = fieldsOf(node).map(({ name, node }) =>
    defineField(name, withHabits(node, dice, { ...inner, name, feeds })),
  );
  return defineNode({ ...structure, fields }, traits);
}

/** An answer from an API that has every habit that the schema declares. */
export function showingHabits(node, plain) {
  const element = elementOf(node);
  if (plain === null || plain === undefined) return plain;
  if (typeof plain === "string" && plain !== "" && node.holds & Holds.partial)
    return JSON.stringify({
      ...JSON.parse(plain),
      ...(declares(node, "additions") ? { added: 1 } : { word: "****" }),
    });
  if (element && Array.isArray(plain))
    return [
      ...(declares(node, "additions") ? ["added"] : []),
      ...plain.map((each) => showingHabits(element, each)),
    ];
  if (element) {
    const entries = Object.entries(plain).map(([key, each]) => [key, showingHabits(element, each)]);
    return { ...Object.fromEntries(entries), ...(declares(node, "additions") && { added: "1" }) };
  }
  if (node.structure.kind !== "object") return plain;
  const object = Object.fromEntries(
    fieldsOf(node).map(({ name, node }) => [name, showingHabits(node, plain[name])]),
  );
  for (const { target, inputs } of node.equivalences.filter(({ kind }) => kind === "siblings"))
    object[target] = qualified(object[target], object[inputs[0]]);
  return "tags_all" in object ? { ...object, tags: object.tags_all, tags_all: undefined } : object;
}

export function underEitherName(node, config, dice) {
  const value = mapChildren(node, config, (child, each) => underEitherName(child, each, dice));
  if (!isMapping(value)) return value;
  const entries = { ...value.entries };
  for (const {
    name,
    node: { formerly },
  } of fieldsOf(node).filter((field) => field.node.formerly)) {
    const given = attributeOf(value, name);
    [entries[name], entries[formerly]] = dice.chance(50) ? [given, null] : [null, given];
  }
  return { ...value, entries };
}
