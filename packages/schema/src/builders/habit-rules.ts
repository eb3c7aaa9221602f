// What is wrong with a declaration of an API's habit, if anything.

import { typesEqual } from "@planwright/types";
import { wireType } from "../convert/wire-type.ts";
import { SchemaError } from "../model/errors.ts";
import {
  declares,
  elementOf,
  fieldNamed,
  fieldsOf,
  Holds,
  isBlock,
  isNested,
  isPrimitive,
  type SchemaNode,
} from "../model/node.ts";
import { parseMembers } from "../model/path-expression.ts";

export function partialMistake(node: SchemaNode): string | undefined {
  const { kind } = node.structure;
  const holdsJson = kind === "string" || kind === "dynamic";
  if (declares(node, "additions") && !holdsJson && !elementOf(node))
    return "ignoreAdditions() is for a list, set, map, dynamic value or string of JSON.";
  if (node.unreadableMembers.length > 0 && !holdsJson)
    return "unreadable() takes paths only on a dynamic value or a string of JSON. Call it on the attribute itself.";
  try {
    return node.unreadableMembers.some((path) => parseMembers(path).length === 0)
      ? "a path given to unreadable() is empty."
      : undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

export function siblingsMistake(node: SchemaNode): string | undefined {
  for (const rule of node.equivalences) {
    if (rule.kind !== "siblings") continue;
    const target = fieldNamed(node, rule.target)?.node;
    if (!target || !isPrimitive(target))
      return `normalizeWithSiblings() goes on the object that has "${rule.target}", a string, number or bool.`;
    const unfit = rule.inputs.find((name) => {
      const input = fieldNamed(node, name)?.node;
      const chosenByApi =
        input?.computed && input.default === undefined && input.providerDefault === undefined;
      return !input || chosenByApi || input.holds & (Holds.writeOnly | Holds.unreadable);
    });
    if (unfit)
      return `normalizeWithSiblings() needs "${unfit}" to be an attribute of this object that both the configuration and the API give.`;
  }
  return undefined;
}

export function mergeMistake(node: SchemaNode): string | undefined {
  for (const { name, node: target } of fieldsOf(node)) {
    if (!target.merge) continue;
    const sibling = fieldNamed(node, target.merge.sibling)?.node;
    const suits =
      sibling &&
      target.structure.kind === "map" &&
      !isNested(target) &&
      typesEqual(wireType(sibling), wireType(target));
    if (!suits || sibling.computed || sibling.writeOnly)
      return `${name} is merged from "${target.merge.sibling}", so both must be maps of one type, and the user must be the one to set "${target.merge.sibling}".`;
    if (sibling.sensitive && !target.sensitive)
      return `${name} is merged from a sensitive map. Make it sensitive too.`;
  }
  return undefined;
}

export function renameMistake(node: SchemaNode): string | undefined {
  const names = new Set(fieldsOf(node).map(({ name }) => name));
  for (const { name, node: renamed } of fieldsOf(node)) {
    const { formerly } = renamed;
    if (formerly === undefined) continue;
    if (names.has(formerly))
      return `formerly("${formerly}") adds that attribute itself. Remove it from the schema.`;
    names.add(formerly);
    if (isBlock(renamed) || renamed.holds & Holds.writeOnly)
      return `${name} cannot use formerly(), since Terraform lets no provider fill in a block or a write-only value. Declare both, with v.conflictsWith().`;
  }
  return undefined;
}

export function useMistake(node: SchemaNode, use: string, inValue: boolean): string | undefined {
  if ((node.merge || node.formerly !== undefined) && (use !== "resource" || inValue))
    return "mergedFrom() and formerly() are for the attributes of a managed resource.";
  if (node.providerDefault !== undefined && node.default !== undefined)
    return "it cannot have both default() and defaultFromProvider(). Give the provider's argument the default.";
  return undefined;
}

/** Throws unless the provider has each argument that `root` takes a value from, with the same type. */
export function checkProviderSettings(node: SchemaNode, provider: SchemaNode, owner: string): void {
  if (!(node.holds & Holds.providerSetting)) return;
  const path = node.providerDefault ?? node.merge?.provider;
  if (path !== undefined) {
    const nodes = [provider];
    for (const name of path.split("."))
      nodes.push(fieldNamed(nodes.at(-1) ?? provider, name)?.node ?? provider);
    const setting = nodes.at(-1) ?? provider;
    const mistake =
      nodes.lastIndexOf(provider) > 0 || !typesEqual(wireType(setting), wireType(node))
        ? "the provider has no argument of that name and type"
        : nodes.some((each) => each.sensitive) &&
          !node.sensitive &&
          "that is sensitive, so the attribute must be too";
    if (mistake)
      throw new SchemaError(
        `An attribute of ${owner} takes its value from "${path}", but ${mistake}.`,
      );
  }
  for (const child of [elementOf(node), ...fieldsOf(node).map((field) => field.node)]) {
    if (child) checkProviderSettings(child, provider, owner);
  }
}
