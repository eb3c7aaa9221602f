import {
  declares,
  elementOf,
  errorAt,
  fieldsOf,
  Holds,
  isPartial,
  isRequired,
  isSequence,
  mapChildren,
  originOf,
  type SchemaNode,
  settingAt,
  sizeOf,
  unwrapNullOrUnknown,
  withDefaults,
  withProviderSettings,
} from "@planwright/schema/internal";
import type { Diagnostic, Path, Value } from "@planwright/types";
import { equals, isWhollyKnown, setOf } from "@planwright/types";
import { matches } from "../../compare/matches.ts";
import { equivalent, equivalentOrComputed } from "../../compare/modes.ts";
import { managedPart } from "../../result/managed-part.ts";
import { resultPartners } from "../../result/pair.ts";
import type { Draft, PlanContext } from "../context.ts";
import { replacementRules } from "./cases.ts";

/** A plan and a prior state to judge replacement on, in which what was never recorded is no change. */
export interface Adoption {
  readonly planned: Value;
  readonly prior: Value;
  /** The values that would have forced a replacement, each with a warning for the user. */
  readonly warnings: readonly Diagnostic[];
}

/** The names of the attributes on a path, which is how `PlanContext.unrecorded` lists a place. */
export function attributeNames(path: Path): string {
  return path.flatMap((step) => (step.kind === "attribute" ? step.name : [])).join(".");
}

export function isUnrecorded({ unrecorded }: Pick<PlanContext, "unrecorded">, path: Path): boolean {
  return unrecorded.size > 0 && unrecorded.has(attributeNames(path));
}

/** An API has nothing to return for an object whose attributes are all unreadable, or for a list of those. */
export function isWhollyUnreadable(node: SchemaNode): boolean {
  if (node.unreadable || !(node.holds & Holds.unreadable)) return node.unreadable;
  const element = elementOf(node);
  if (element) return isWhollyUnreadable(element);
  return fieldsOf(node).every((field) => field.node.writeOnly || isWhollyUnreadable(field.node));
}

/** Whether an import took the value from the provider block, and nothing has confirmed it since. */
function isGuess(node: SchemaNode, prior: Value, path: Path, planning: PlanContext): boolean {
  if (node.providerDefault === undefined || !isUnrecorded(planning, path)) return false;
  return equals(prior, settingAt(planning.provider.settings, node.providerDefault));
}

/**
 * Null in a state means "never recorded", and not "unset", in two cases, each inside an object that
 * exists. An unreadable attribute that is required, or that an import or a move left null, is taken to be
 * whatever is planned, and so is an import's guess. An attribute with a default is taken to have been that.
 * `anyChange` says that every change would replace.
 */
export function adoptUnrecorded(
  { planned, prior }: Draft,
  anyChange: boolean,
  planning: PlanContext,
): Adoption {
  const { root } = planning;
  if (!anyChange && !(root.holds & Holds.replacement)) return { planned, prior, warnings: [] };
  const masked =
    Holds.default |
    Holds.unreadable |
    (planning.unrecorded.size > 0 ? Holds.partial | Holds.providerSetting : 0);
  const { settings } = planning.provider;
  const warnings = new Map<string, Diagnostic>();
  const adopt = (node: SchemaNode, path: Path, inReplacing: boolean, assumed: string): void => {
    if (!inReplacing && !(node.holds & Holds.replacement)) return;
    const detail = (place: string): string =>
      `The state never recorded ${place}, so it is taken to have been ${assumed}, and the object is not replaced. If the real object differs, replace it with -replace.`;
    const warning = errorAt({ root, path }, "Value adopted without replacement", detail);
    warnings.set(attributeNames(path), { ...warning, severity: "warning" });
  };

  const assume = (node: SchemaNode, value: Value, path: Path, inReplacing: boolean): Value => {
    if (!(node.holds & Holds.default)) return value;
    if (value === null) {
      // Under `emptyIsNull()` a null may also be the empty value, so `mask` decides by the plan.
      const open = declares(node, "empty") || (node.unreadable && isUnrecorded(planning, path));
      if (node.default === undefined || open) return null;
      adopt(node, path, inReplacing, "its default");
      return withDefaults(node, null);
    }
    const inner = inReplacing || replacementRules(node).length > 0;
    return mapChildren(node, value, (child, each, step) =>
      child.holds & Holds.default && (inner || child.holds & Holds.replacement)
        ? assume(child, each, [...path, step], inner)
        : each,
    );
  };

  const mask = (
    node: SchemaNode,
    value: Value,
    before: Value | undefined,
    path: Path,
    inReplacing: boolean,
  ): Value => {
    if (!(node.holds & masked) || before === undefined) return value;
    if (
      isPartial(node) &&
      isUnrecorded(planning, path) &&
      isWhollyKnown(value) &&
      !equals(value, before)
    ) {
      // The import could not tell the user's part, or recorded nothing for a masked member.
      if (!matches(node, value, managedPart(node, before, value, { settings }), equivalent))
        return value;
      adopt(node, path, inReplacing, "the configured value");
      return before;
    }
    if (value === null) return value;
    if (isGuess(node, before, path, planning) && !matches(node, value, before, equivalent)) {
      adopt(node, path, inReplacing, "the configured value");
      return before;
    }
    const unread = isUnrecorded(planning, path) && isWhollyUnreadable(node);
    // A list of blocks is never null.
    const noBlocks = unread && sizeOf(before) === 0 && sizeOf(value) !== 0 && isSequence(before);
    if (unwrapNullOrUnknown(before) === null || noBlocks) {
      if (originOf(value) === "provisional" || originOf(value) === "marked") return value;
      const imported = unread || (node.unreadable && isRequired(node));
      const isDefault =
        node.default !== undefined &&
        matches(node, value, withDefaults(node, null), equivalentOrComputed);
      if (!imported && !isDefault) return value;
      adopt(node, path, inReplacing, imported ? "the configured value" : "its default");
      return before;
    }
    const inner = inReplacing || replacementRules(node).length > 0;
    const partnerOf = resultPartners(node, value, before);
    const result = mapChildren(node, value, (child, each, step) =>
      child.holds & masked && (inner || child.holds & Holds.replacement)
        ? mask(child, each, partnerOf(step), [...path, step], inner)
        : each,
    );
    // Elements that differ only in unrecorded values were imported as one.
    return result !== value && isSequence(result) && result.kind === "set"
      ? setOf(result.elements)
      : result;
  };

  const assumed = assume(root, withProviderSettings(root, prior, settings), [], anyChange);
  return {
    planned: mask(root, planned, assumed, [], anyChange),
    prior: assumed,
    warnings: [...warnings.values()],
  };
}
