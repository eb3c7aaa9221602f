import { emptyIsNull, ignoreOrder, s } from "@planwright/schema";
import { Attribute, defineNode, Holds, isNested, isNeverNull } from "@planwright/schema/internal";
import { isUnknown } from "@planwright/types";
import { derive, keepUnlessChanged, requiresReplace, useStateForUnknown } from "../../src/index.ts";
import { randomValue } from "./configs.ts";
import type { Dice } from "./dice.ts";
import { caseless, json, padded, summarize } from "./spellings.ts";

export interface SchemaOptions {
  /** Levels of nesting below the resource. */
  readonly depth: number;
  /**
   * Leaves out what makes Terraform 1.15 panic: nesting inside a map of blocks, and a dynamic value
   * that can be null inside a list or map of nested attributes.
   */
  readonly forCli?: boolean;
  /** For a whole provider, which is imported too. An unkeyed set then has nothing unreadable. */
  readonly habits?: boolean;
}

interface Scope extends SchemaOptions {
  readonly dice: Dice;
  readonly inAttribute?: boolean;
  readonly noDynamic?: boolean;
  readonly inRepeated?: boolean;
  readonly inSet?: boolean;
  readonly inUnkeyed?: boolean;
  readonly inComputed?: boolean;
}

const presences = ["required", "optional", "optional", "computed", "either", "default"];

/** A resource's schema, with any mix of nesting, flags, modifiers and equivalences that is legal. */
export function randomSchema(dice: Dice, options: SchemaOptions) {
  return objectOf(s.object, { ...options, dice });
}

function objectOf(build, scope: Scope, given = {}) {
  const { dice } = scope;
  const fields = { ...given };
  for (const name of ["a", "b", "c"].slice(0, 1 + dice.below(3))) {
    fields[name] = scope.depth > 0 && dice.chance(50) ? nested(scope) : plain(scope);
  }
  if (dice.chance(40)) fields.id = kept(s.string().computed(), dice, 70);

  const input = dice.pick(Object.keys(fields));
  const { node } = fields[input];
  if (node.holds & Holds.writeOnly || !dice.chance(30)) return build(fields);
  let target = dice.chance(25) ? s.string().optional().computed() : s.string().computed();
  if (node.structure.kind !== "string" || dice.chance(30)) {
    return build({ ...fields, tag: target }).plan(keepUnlessChanged("tag", [input]));
  }
  if (!scope.inUnkeyed && dice.chance(25)) target = target.plan(requiresReplace());
  const compute = (inputs) => summarize(inputs[input]);
  return build({ ...fields, sum: target }).plan(derive("sum", [input], compute));
}

function plain(scope: Scope) {
  const { dice } = scope;
  const presence = dice.pick(presences);
  const open = presence === "computed" || presence === "either";
  const text = () => dice.pick([s.string(), s.string().equivalent(caseless)]);
  let attribute = dice.pick([
    () => s.string(),
    () => s.string().equivalent(caseless),
    () => s.string().equivalent(caseless),
    () => s.string().equivalent(json),
    () => (scope.inUnkeyed ? s.string() : s.string().equivalent(padded)),
    () => s.number(),
    () => s.list(s.objectType({ x: text(), y: scope.inRepeated ? s.int() : s.int().optional() })),
    // An API that fills in a bool could make two elements of a set equal.
    () => (open ? s.int() : s.bool()),
    () => (scope.noDynamic ? s.string() : s.dynamic()),
    () => dice.pick([s.list, s.set, s.map])(text()),
    () => dice.pick([s.list(text()).equivalent(ignoreOrder()), s.tuple([text(), s.int()])]),
  ])();

  const { kind } = attribute.node.structure;
  const mayBeWriteOnly = !scope.inSet && !scope.inComputed && kind !== "set";
  if (presence === "optional" && mayBeWriteOnly && dice.chance(15)) {
    return attribute.optional().writeOnly();
  }
  // Elements that differ only in who chose an unreadable value cannot be told apart in a reply.
  if (dice.chance(10) && !(scope.inUnkeyed && (presence === "either" || scope.habits)))
    attribute = attribute.unreadable();
  if (dice.chance(10)) attribute = attribute.sensitive();
  return decorated(attribute, presence, scope);
}

function nested(outer: Scope) {
  const { dice } = outer;
  const block = !outer.inAttribute && dice.chance(50);
  const mode = dice.pick([
    "single",
    block ? "group" : "single",
    "list",
    "list",
    "set",
    "set",
    "map",
  ]);
  const keyed = (mode === "list" || mode === "set") && dice.chance(50);
  const unordered = mode === "list" && dice.chance(25);
  const presence = block ? dice.pick(["required", "optional"]) : dice.pick(presences);
  const scope: Scope = {
    ...outer,
    depth: block && mode === "map" && outer.forCli ? 0 : outer.depth - 1,
    inAttribute: !block,
    noDynamic: outer.noDynamic || mode === "set" || (outer.forCli && !block && mode !== "single"),
    inRepeated: outer.inRepeated || (mode !== "single" && mode !== "group"),
    inSet: outer.inSet || mode === "set",
    inUnkeyed: outer.inUnkeyed || ((mode === "set" || unordered) && !keyed),
    inComputed: outer.inComputed || (presence !== "required" && presence !== "optional"),
  };

  const key = keyed ? randomKey(dice) : {};
  const object = objectOf(mode === "group" ? s.group : block ? s.block : s.object, scope, key);
  if (mode === "single" || mode === "group") return decorated(object, presence, outer);
  const element = dice.chance(15) ? modified(object, scope) : object;
  const collection = s[mode](element, keyed ? { key: Object.keys(key) } : {});
  return decorated(unordered ? collection.equivalent(ignoreOrder()) : collection, presence, outer);
}

function randomKey(dice: Dice) {
  const key = dice.chance(40) ? s.string().equivalent(caseless) : s.string();
  return dice.chance(25) ? { key, zone: s.string().default("a") } : { key };
}

function decorated(bare, presence: string, scope: Scope) {
  const { dice } = scope;
  let attribute = bare;
  if (!isNeverNull(bare.node)) {
    if (dice.chance(15)) attribute = attribute.equivalent(emptyIsNull());
    if (presence === "optional" || presence === "either") attribute = attribute.optional();
    if (presence === "computed" || presence === "either") {
      attribute = kept(attribute.computed().nullable(), dice, 50);
    }
    if (presence === "default") attribute = withDefault(attribute, dice);
  }
  return modified(attribute, scope);
}

/** `.default()` takes plain data, and the generators make values. */
function withDefault({ node }, dice: Dice) {
  const traits = { ...node, optional: true, computed: true, default: randomValue(node, dice) };
  return new Attribute(defineNode(node.structure, traits));
}

function kept(attribute, dice: Dice, percent: number) {
  if (!dice.chance(percent)) return attribute;
  const byHand = ({ config, prior, planned }) =>
    config === null && prior !== null && isUnknown(planned) ? prior : undefined;
  const deep = isNested(attribute.node) && dice.chance(50);
  return attribute.plan(dice.chance(15) ? byHand : useStateForUnknown({ deep }));
}

function modified(attribute, { dice, inUnkeyed }: Scope) {
  if (dice.chance(8)) return attribute.plan(async ({ planned }) => planned);
  if (inUnkeyed || !dice.chance(12)) return attribute;
  const when = dice.pick([undefined, undefined, "configured", ({ prior }) => prior !== null]);
  return attribute.plan(requiresReplace({ when }));
}
