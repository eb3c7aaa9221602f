import type { Value } from "@planwright/types";
import type { StockKind, UntypedEquivalence, UntypedModifier, UntypedValidator } from "./hooks.ts";

/** What a number is to the author. */
export type Numeric = "number" | "int" | "bigint" | "decimal";

/** One attribute of an object. `step` is made once, because every walk needs it. */
export interface Field {
  readonly name: string;
  readonly node: SchemaNode;
  readonly step: { readonly kind: "attribute"; readonly name: string };
}

/** The kind of value that a node describes. */
export type Structure =
  | { readonly kind: "string"; readonly choices?: readonly string[] }
  | { readonly kind: "number"; readonly numeric: Numeric }
  | { readonly kind: "bool" | "dynamic" }
  | { readonly kind: "tuple"; readonly elements: readonly SchemaNode[] }
  | {
      readonly kind: "list" | "set" | "map";
      readonly element: SchemaNode;
      readonly key?: readonly string[];
      readonly minItems?: number;
      readonly maxItems?: number;
    }
  | {
      readonly kind: "object";
      readonly fields: readonly Field[];
      /** `value` is a plain object type, whose children have no flags of their own on the wire. */
      readonly syntax: "attribute" | "block" | "group" | "value";
    };

/** What an author has said about a node. */
export interface Traits {
  readonly optional: boolean;
  readonly computed: boolean;
  readonly nullable: boolean;
  readonly sensitive: boolean;
  readonly writeOnly: boolean;
  readonly unreadable: boolean;
  /** Paths inside its JSON that the API masks or leaves out. */
  readonly unreadableMembers: readonly string[];
  /** The provider's argument that stands in for it. */
  readonly providerDefault: string | undefined;
  /** It is a provider's map with a sibling's entries over it. */
  readonly merge: { readonly sibling: string; readonly provider: string } | undefined;
  /** Its old name, which still works. */
  readonly formerly: string | undefined;
  /** A setting of the SDK's own, such as `timeouts`: saved, but hidden from handlers and diffs. */
  readonly sdkOwned: boolean;
  readonly default: Value | undefined;
  readonly environment: readonly string[];
  readonly description: string | undefined;
  readonly deprecation: string | undefined;
  readonly validators: readonly UntypedValidator[];
  readonly modifiers: readonly UntypedModifier[];
  readonly equivalences: readonly UntypedEquivalence[];
}

/** A schema as plain data. Builders make it, and everything else reads it. */
export interface SchemaNode extends Traits {
  readonly structure: Structure;
  /** `Holds` bits for this node and all below it, so that a walk can skip what has no work. */
  readonly holds: number;
}

export const Holds = {
  computed: 1,
  writeOnly: 2,
  unreadable: 4,
  secret: 8,
  dynamic: 16,
  /** A value that the author sees less exactly than Terraform holds it. */
  approximate: 32,
  equivalence: 64,
  modifier: 128,
  replacement: 256,
  /** A modifier that can plan a value other than the prior one. */
  invention: 512,
  block: 1024,
  /** An equivalence that cannot be hashed. */
  predicate: 2048,
  default: 4096,
  /** A value of which the API's answer counts only in part. */
  partial: 8192,
  /** An equivalence that sees an attribute's siblings. */
  siblings: 16384,
  providerSetting: 32768,
  reset: 65536,
  renamed: 131072,
} as const;

const none: readonly never[] = [];

const plainTraits: Traits = {
  optional: false,
  computed: false,
  nullable: false,
  sensitive: false,
  writeOnly: false,
  unreadable: false,
  unreadableMembers: none,
  providerDefault: undefined,
  merge: undefined,
  formerly: undefined,
  sdkOwned: false,
  default: undefined,
  environment: none,
  description: undefined,
  deprecation: undefined,
  validators: none,
  modifiers: none,
  equivalences: none,
};

export function defineNode(structure: Structure, traits?: Partial<Traits>): SchemaNode {
  const node = { ...plainTraits, ...traits, structure, holds: 0 };
  node.holds = ownHolds(node) | structureHolds(structure);
  return node;
}

export function defineField(name: string, node: SchemaNode): Field {
  return { name, node, step: { kind: "attribute", name } };
}

function ownHolds(node: SchemaNode): number {
  let holds = 0;
  if (node.computed) holds |= Holds.computed;
  if (node.writeOnly) holds |= Holds.writeOnly | Holds.secret;
  if (node.default !== undefined) holds |= Holds.default;
  if (node.sensitive) holds |= Holds.secret;
  if (node.unreadable) holds |= Holds.unreadable;
  if (node.equivalences.length > 0) holds |= Holds.equivalence;
  if (declares(node, "predicate")) holds |= Holds.predicate;
  if (declares(node, "siblings")) holds |= Holds.siblings;
  if (isPartial(node)) holds |= Holds.partial;
  if (node.providerDefault !== undefined || node.merge) holds |= Holds.providerSetting;
  if (node.formerly !== undefined) holds |= Holds.renamed;
  for (const modifier of node.modifiers) {
    // The schema check reports this, with its place.
    if (!modifier) continue;
    if (typeof modifier === "function" || modifier.kind === "derive") {
      holds |= Holds.modifier | Holds.invention;
    } else if (modifier.kind === "reset") {
      holds |= Holds.modifier | Holds.invention | Holds.reset;
    } else {
      holds |= modifier.kind === "replace" ? Holds.replacement : Holds.modifier;
    }
  }
  return holds;
}

function structureHolds(structure: Structure): number {
  switch (structure.kind) {
    case "string":
    case "bool":
      return 0;
    case "number":
      return structure.numeric === "number" ? Holds.approximate : 0;
    case "dynamic":
      return Holds.dynamic | Holds.approximate;
    case "tuple":
      return structure.elements.reduce((holds, element) => holds | element.holds, 0);
    case "list":
    case "set":
    case "map":
      return structure.element.holds;
    case "object":
      return structure.fields.reduce(
        (holds, field) => holds | field.node.holds,
        structure.syntax === "block" || structure.syntax === "group" ? Holds.block : 0,
      );
    default:
      return structure satisfies never;
  }
}

/** The attributes of an object; none for anything else. */
export function fieldsOf(node: SchemaNode): readonly Field[] {
  return node.structure.kind === "object" ? node.structure.fields : none;
}

export function fieldNamed(node: SchemaNode, name: string): Field | undefined {
  return fieldsOf(node).find((field) => field.name === name);
}

/** The element of a list, set or map. */
export function elementOf(node: SchemaNode): SchemaNode | undefined {
  return "element" in node.structure ? node.structure.element : undefined;
}

/** The attributes that tell the elements of a list or set apart, if the schema names any. */
export function keyOf(node: SchemaNode): readonly string[] | undefined {
  return "element" in node.structure ? node.structure.key : undefined;
}

function syntaxOf(node: SchemaNode): string {
  const { structure } = elementOf(node) ?? node;
  return structure.kind === "object" ? structure.syntax : "value";
}

/** Whether Terraform knows the children's flags: an object or block, or a collection of them. */
export function isNested(node: SchemaNode): boolean {
  return syntaxOf(node) !== "value";
}

/** Whether users write it with block syntax, in any nesting mode. */
export function isBlock(node: SchemaNode): boolean {
  const syntax = syntaxOf(node);
  return syntax === "block" || syntax === "group";
}

/** A group or a collection of blocks is empty when absent, never null. */
export function isNeverNull(node: SchemaNode): boolean {
  const syntax = syntaxOf(node);
  return syntax === "group" || (syntax === "block" && node.structure.kind !== "object");
}

export function isComputedOnly(node: SchemaNode): boolean {
  return node.computed && !node.optional;
}

/** Whether the provider chooses the value when the user gives none. A default is the author's choice. */
export function isComputedWithoutDefault(node: SchemaNode): boolean {
  return node.computed && node.default === undefined;
}

export function isRequired(node: SchemaNode): boolean {
  return !node.optional && !node.computed && !isNeverNull(node);
}

export function isPrimitive(node: SchemaNode): boolean {
  const { kind } = node.structure;
  return kind === "string" || kind === "number" || kind === "bool";
}

export function declares(node: SchemaNode, kind: UntypedEquivalence["kind"]): boolean {
  return node.equivalences.some((equivalence) => equivalence.kind === kind);
}

export function stockModifiers<Kind extends StockKind["kind"]>(
  node: SchemaNode,
  kind: Kind,
): Extract<StockKind, { kind: Kind }>[] {
  return node.modifiers.filter(
    (each): each is Extract<StockKind, { kind: Kind }> =>
      typeof each !== "function" && each.kind === kind,
  );
}

export function isPartial(node: SchemaNode): boolean {
  return node.unreadableMembers.length > 0 || declares(node, "additions");
}

/** The same collection, to be compared by `ignoreOrder()` and no other rule of its own. */
export function inAnyOrder(node: SchemaNode): SchemaNode {
  return { ...node, equivalences: [{ kind: "order" }] };
}

/** Whether the order of its elements means nothing. */
export function isUnordered(node: SchemaNode): boolean {
  return node.structure.kind === "set" || declares(node, "order");
}
