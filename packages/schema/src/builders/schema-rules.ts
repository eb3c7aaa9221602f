import type { Value } from "@planwright/types";
import { fromPlain } from "../convert/from-plain.ts";
import type { Relation } from "../model/hooks.ts";
import {
  declares,
  elementOf,
  fieldNamed,
  fieldsOf,
  Holds,
  isBlock,
  isPrimitive,
  isRequired,
  keyOf,
  type SchemaNode,
} from "../model/node.ts";
import { parsePath } from "../model/path-expression.ts";
import { childrenOf } from "../model/walk.ts";
import { relationMistake } from "../validation/relations.ts";
import { uncalledFactory } from "./factories.ts";
import {
  mergeMistake,
  partialMistake,
  renameMistake,
  siblingsMistake,
  useMistake,
} from "./habit-rules.ts";

/** What a schema is for. `result` has computed values but no plan; `config` and `action` have neither. */
export type SchemaUse = "resource" | "result" | "provider" | "config" | "action";

export interface Surroundings {
  readonly use: SchemaUse;
  readonly role: "root" | "field" | "element";
  /** Inside a type that Terraform treats as one value. */
  readonly inValue: boolean;
  readonly inAttribute: boolean;
  /** Inside a list, set or map of nested objects or blocks. */
  readonly inRepeated: boolean;
  readonly inSet: boolean;
  readonly inComputed: boolean;
  readonly inWriteOnly: boolean;
  /** Inside a collection whose elements are paired by content. */
  readonly inUnkeyed: boolean;
}

/** What is wrong with one node where it stands, if anything. */
type Rule = (node: SchemaNode, around: Surroundings) => string | undefined;

const flags: Rule = (node, { role, inValue, inRepeated, use }) => {
  if (
    role !== "field" &&
    (node.optional || node.computed || node.writeOnly || node.unreadable || node.sensitive)
  ) {
    return "only an attribute of an object can be optional, computed, sensitive, write-only or unreadable, or have a default. Mark the collection, or the element's own attributes.";
  }
  if (inValue && (node.computed || node.writeOnly || node.sensitive || node.modifiers.length > 0)) {
    return "Terraform treats the type around it as one value, so it cannot be computed, sensitive or write-only, or have a default or a modifier. Mark the enclosing attribute, or put an s.object() directly in the collection.";
  }
  if (inValue && inRepeated && node.optional && (use === "resource" || use === "result")) {
    return "Terraform and OpenTofu crash on an object type with optional attributes inside a collection of nested objects or blocks. Make it required, or put an s.object() in place of the type around it.";
  }
  if (node.computed && node.default === undefined && use !== "resource" && use !== "result") {
    return "nothing here can be computed, because there is no result to hold it.";
  }
  if (node.modifiers.length > 0 && use !== "resource")
    return "only a managed resource has a plan to modify. Remove .plan().";
  if (
    node.environment.length > 0 &&
    (use !== "provider" || !isPrimitive(node) || role !== "field")
  ) {
    return "fromEnv() is for a provider's string, number and bool arguments.";
  }
  return undefined;
};

const blocks: Rule = (node, { role, inAttribute, inValue }) => {
  if (!isBlock(node) || role === "root") return undefined;
  if (inAttribute || inValue)
    return "a block can only be inside another block. Use s.object() here.";
  if (role === "element" && node.structure.kind === "object" && node.structure.syntax === "group") {
    return "a group cannot repeat. Use s.block() here.";
  }
  if (node.computed || node.writeOnly || node.sensitive) {
    return "a block cannot be computed, sensitive or write-only, or have a default. Mark its attributes, or use s.object().";
  }
  return undefined;
};

const writeOnly: Rule = (node, { use, role, inSet, inComputed, inWriteOnly, inValue }) => {
  if (!node.writeOnly) {
    return inWriteOnly && role === "field" && !inValue
      ? "every attribute of a write-only object must be write-only too."
      : undefined;
  }
  if (use !== "resource" && use !== "action")
    return "only a managed resource or an action has write-only attributes. Use sensitive().";
  if (node.computed || inComputed)
    return "a write-only attribute cannot be computed or have a default, nor be inside an attribute that does.";
  if (inSet || node.structure.kind === "set")
    return "Terraform allows nothing write-only in a set. Use a list or a map.";
  return undefined;
};

const collections: Rule = (node) => {
  const { structure } = node;
  if (structure.kind === "string" && structure.choices?.length === 0)
    return "an enum needs at least one choice.";
  if (!("element" in structure)) return undefined;
  if (structure.kind === "set" && node.holds & Holds.dynamic) {
    return "Terraform allows nothing dynamic in a set. Use a list or a map, or make the whole attribute dynamic.";
  }
  const { minItems = 0, maxItems = Number.MAX_SAFE_INTEGER } = structure;
  return Number.isInteger(minItems) &&
    Number.isInteger(maxItems) &&
    minItems >= 0 &&
    maxItems >= Math.max(minItems, 1)
    ? undefined
    : "minItems and maxItems are whole numbers, and maxItems is at least minItems and at least 1.";
};

const keys: Rule = (node, { inComputed }) => {
  const [key, element] = [keyOf(node), elementOf(node)];
  if (!key || !element) return undefined;
  if (key.length === 0 || node.structure.kind === "map")
    return "a key names one or more attributes, in a list or a set.";
  for (const name of key) {
    const part = fieldNamed(element, name)?.node;
    if (!part) return `its key "${name}" is not an attribute of its elements.`;
    if (
      part.writeOnly ||
      part.unreadable ||
      (part.computed &&
        part.default === undefined &&
        part.providerDefault === undefined &&
        !inComputed &&
        !node.computed)
    ) {
      return `its key "${name}" must be in both the configuration and the API's reply: not computed, write-only or unreadable.`;
    }
    if (declares(part, "predicate"))
      return `its key "${name}" cannot use sameWhen(), which cannot be hashed. Use normalizeWith().`;
    if (part.holds & Holds.replacement) {
      return `requiresReplace() on its key "${name}" could never fire, since a new key is a new element. Put it on the collection.`;
    }
  }
  return undefined;
};

const equivalences: Rule = (node) => {
  if (node.equivalences.length === 0) return undefined;
  if (node.equivalences.some((rule) => rule.kind === undefined))
    return ".equivalent() takes rules such as ignoreCase(), with the parentheses. Wrap a function of your own in normalizeWith() or sameWhen().";
  if (declares(node, "order") && node.structure.kind !== "list" && node.structure.kind !== "set") {
    return "ignoreOrder() is for a list.";
  }
  const children = [elementOf(node), ...fieldsOf(node).map((field) => field.node)];
  const open = children.some((child) => child && child.holds & (Holds.computed | Holds.unreadable));
  return open && (declares(node, "normalize") || declares(node, "predicate"))
    ? "a function cannot compare values whose computed or unreadable parts may be missing. Declare the equivalence on its attributes."
    : undefined;
};

const modifiers: Rule = (node, { inUnkeyed, inWriteOnly }) => {
  for (const modifier of node.modifiers) {
    if (typeof modifier === "function" || modifier?.kind === "keep") continue;
    if (modifier?.kind === "reset") {
      if (!node.optional || !node.computed || node.default !== undefined)
        return "resetTo() is for an attribute that is optional and computed, and has no default.";
      try {
        fromPlain(node, modifier.value);
      } catch (error) {
        return `the value of resetTo() does not fit: ${(error as Error).message}`;
      }
    } else if (modifier?.kind === "replace") {
      const { when } = modifier;
      if (typeof when !== "function" && when !== "always" && when !== "configured")
        return 'the `when` of requiresReplace() is "configured" or a function.';
      if (node.writeOnly || inWriteOnly) {
        return "requiresReplace() could never fire, since a write-only value has no prior. Put it on a version attribute beside this one.";
      }
      if (inUnkeyed) {
        return "requiresReplace() could never fire, since a changed element of an unkeyed set is a new one. Give the collection a key, or put it on the collection.";
      }
    } else if (modifier?.kind === "derive" || modifier?.kind === "keepUnless") {
      const mistake = siblingMistake(node, modifier.target, modifier.inputs);
      if (mistake) return mistake;
      const nested = modifier.inputs.find((input) => !fieldNamed(node, input));
      if (nested && modifier.kind === "derive")
        return `derive() takes attributes of this object as inputs, and "${nested}" is a path. Name the attribute that holds it.`;
    } else {
      return ".plan() takes functions and stock modifiers.";
    }
  }
  return undefined;
};

function siblingMistake(
  parent: SchemaNode,
  target: string,
  inputs: readonly string[],
): string | undefined {
  if (!fieldNamed(parent, target)?.node.computed)
    return `"${target}" must be a computed attribute of this object.`;
  try {
    const secret = inputs.find((input) =>
      parsePath(parent, input).nodes.some((node) => node.writeOnly),
    );
    return secret && `"${secret}" is write-only, so no plan may depend on it.`;
  } catch (error) {
    return (error as Error).message;
  }
}

const defaults: Rule = (node) =>
  node.default === undefined ? undefined : defaultMistake(node, node.default);

/** Handlers get a default as if a user had written it, so it must keep the types' promises too. */
function defaultMistake(node: SchemaNode, value: Value): string | undefined {
  const { structure } = node;
  if (
    structure.kind === "string" &&
    typeof value === "string" &&
    structure.choices?.includes(value) === false
  )
    return "its default is not one of the choices.";
  for (const child of childrenOf(node, value)) {
    const mistake =
      child.value === null && child.step.kind === "attribute" && isRequired(child.node)
        ? `its default lacks the required attribute ${child.step.name}.`
        : defaultMistake(child.node, child.value);
    if (mistake) return mistake;
  }
  return undefined;
}

const validators: Rule = (node) => {
  for (const validator of node.validators) {
    const given: { kind?: string } = Object(validator);
    if (typeof validator === "function" || "~standard" in given || given.kind === "unknownAware")
      continue;
    if (given.kind !== "relation")
      return "a validator is a function, a Standard Schema, or made by v.";
    const mistake = relationMistake(node, validator as Relation);
    if (mistake) return mistake;
  }
  return undefined;
};

const factories: Rule = (node) =>
  [...node.modifiers, ...node.validators].map(uncalledFactory).find(Boolean);

export const rules: readonly Rule[] = [
  flags,
  blocks,
  writeOnly,
  collections,
  keys,
  equivalences,
  modifiers,
  defaults,
  validators,
  factories,
  partialMistake,
  siblingsMistake,
  mergeMistake,
  renameMistake,
  (node, { use, inValue }) => useMistake(node, use, inValue),
];
