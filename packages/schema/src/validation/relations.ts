import { type Diagnostic, formatPath, isUnknown, type Path, type Value } from "@planwright/types";
import { errorAt, type Site } from "../model/errors.ts";
import type { Relation } from "../model/hooks.ts";
import { isComputedOnly, isNeverNull, type SchemaNode } from "../model/node.ts";
import { parsePath } from "../model/path-expression.ts";
import { childAt, childrenOf, sizeOf, unwrapNullOrUnknown } from "../model/walk.ts";

/** Whether the user set something. An unknown may yet turn out null, so it is `maybe`. */
export type Presence = "set" | "unset" | "maybe";

/** Blocks that are never null count as set once there is one, and a group once it sets something. */
export function presenceOf(node: SchemaNode, wrapped: Value): Presence {
  const value = unwrapNullOrUnknown(wrapped);
  if (value === null || isComputedOnly(node)) return "unset";
  if (isUnknown(value)) return value.refinements?.notNull && !isNeverNull(node) ? "set" : "maybe";
  if (!isNeverNull(node)) return "set";
  if (node.structure.kind !== "object") return sizeOf(value) === 0 ? "unset" : "set";
  const inside = childrenOf(node, value).map((child) => presenceOf(child.node, child.value));
  return inside.includes("set") ? "set" : inside.includes("maybe") ? "maybe" : "unset";
}

/** Why `relation` cannot work on `node`, if it cannot. */
export function relationMistake(node: SchemaNode, { rule, paths }: Relation): string | undefined {
  if (paths.length < 2 || new Set(paths).size < paths.length)
    return `v.${rule}() needs two or more attributes, each named once.`;
  for (const text of paths) {
    try {
      const { nodes, selectors, members } = parsePath(node, text);
      if (
        selectors.length === 0 ||
        members.length > 0 ||
        selectors.some(({ kind }) => kind === "all" || kind === "element")
      )
        return `v.${rule}() cannot name "${text}", which is not one attribute. For each element, put it on the element.`;
      if (nodes.slice(1).some(isComputedOnly))
        return `v.${rule}() names "${text}", which is computed, so no user can set it.`;
    } catch (error) {
      return `v.${rule}(): ${(error as Error).message}`;
    }
  }
  return undefined;
}

interface Member {
  readonly path: Path;
  readonly label: string;
  readonly presence: Presence;
}

/** A breach of `relation` that no unknown could mend. */
export function relationProblem(
  relation: Relation,
  node: SchemaNode,
  value: Value,
  site: Site,
  environmentRead: boolean,
): Diagnostic | undefined {
  const members = relation.paths.map((text) => memberAt(text, node, value, site, environmentRead));
  const breach = breachOf(relation.rule, members);
  return (
    breach &&
    errorAt(
      { ...site, path: breach.at.path },
      "Invalid combination of arguments",
      () => breach.detail,
    )
  );
}

function memberAt(
  text: string,
  start: SchemaNode,
  object: Value,
  site: Site,
  environmentRead: boolean,
): Member {
  const { nodes, selectors } = parsePath(start, text);
  const steps = selectors.filter((selector) => selector.kind !== "all");
  const node = nodes.at(-1) ?? start;
  // Below an unknown, nothing is certain: not even what its refinements say of the unknown itself.
  let hidden = false;
  let value = object;
  for (const step of steps) {
    hidden ||= isUnknown(unwrapNullOrUnknown(value));
    value = childAt(value, step) ?? null;
  }
  const written = presenceOf(node, value);
  const variables = node.environment.join(" or ");
  const awaitsEnvironment = written === "unset" && variables !== "" && !environmentRead;
  return {
    path: [...site.path, ...steps],
    label: formatPath(steps) + (variables && ` (or ${variables} in the environment)`),
    presence: hidden || awaitsEnvironment ? "maybe" : written,
  };
}

function breachOf(
  rule: Relation["rule"],
  members: readonly Member[],
): { at: Member; detail: string } | undefined {
  const [first, ...others] = members;
  if (!first) return undefined;
  const among = (some: readonly Member[], presence: Presence): Member[] =>
    some.filter((member) => member.presence === presence);
  const list = (some: readonly Member[]): string => some.map(({ label }) => label).join(", ");

  if (rule === "conflictsWith" || rule === "requiredWith") {
    const culprits = among(others, rule === "conflictsWith" ? "set" : "unset");
    if (first.presence !== "set" || culprits.length === 0) return undefined;
    const detail =
      rule === "conflictsWith"
        ? `${first.label} cannot be set together with ${list(culprits)}. Remove one or the other.`
        : `${first.label} needs ${list(culprits)} to be set too.`;
    return { at: first, detail };
  }
  const demand = `Set ${rule === "exactlyOneOf" ? "exactly" : "at least"} one of ${list(members)}.`;
  if (among(members, "unset").length === members.length)
    return { at: first, detail: `${demand} None is set.` };
  const set = among(members, "set");
  return rule === "exactlyOneOf" && set[1]
    ? { at: set[1], detail: `${demand} These are set: ${list(set)}.` }
    : undefined;
}
