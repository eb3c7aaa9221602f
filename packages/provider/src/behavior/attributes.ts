import {
  fieldNamed,
  fieldsOf,
  fromPlain,
  Holds,
  isNeverNull,
  isRequired,
  keyOf,
  type SchemaNode,
  stockModifiers,
  withDefaults,
} from "@planwright/schema/internal";
import { dynamicToJson, stringifyJson, type Value } from "@planwright/types";
import type { AttributeBehavior, Constant, Setting, TypeBehavior } from "./model.ts";
import { childrenByPath } from "./paths.ts";

/** What an attribute takes from those around it. */
interface Inherited extends Pick<AttributeBehavior, "replace" | "unreadable" | "renamed"> {
  readonly secret?: boolean;
  /** Its parent has a `normalizeWithSiblings` for it. */
  readonly bySiblings?: boolean;
}

const STOCK_EQUIVALENCES: Partial<Record<string, string>> = {
  additions: "ignoreAdditions",
  order: "ignoreOrder",
  empty: "emptyIsNull",
};

/** Describes `root` and all below it, by path. `whole` says when any change replaces. */
export function attributesOf(
  root: SchemaNode,
  provider: SchemaNode,
  whole?: AttributeBehavior["replace"],
): TypeBehavior["attributes"] {
  const found: [string, AttributeBehavior][] = [];
  const visit = (node: SchemaNode, path: string, around: Inherited): void => {
    if (node.sdkOwned) return;
    const secret = around.secret || node.sensitive || node.writeOnly;
    const replace = replacementOf(node, around);
    const unreadable = around.unreadable || node.unreadable || undefined;
    found.push([
      path,
      {
        ...valuesOf(node, provider, secret),
        renamed: around.renamed,
        key: keyOf(node),
        environment: ifAny(node.environment),
        replace: node.writeOnly ? undefined : replace,
        unreadable,
        unreadableMembers: ifAny(node.unreadableMembers),
        choices: node.structure.kind === "string" ? node.structure.choices : undefined,
        planCode: hasPlanCode(node) || undefined,
        equivalences: equivalencesOf(node, around),
      },
    ]);
    // A child is configured, or has its default, only while its parent is there.
    const inner: Inherited = {
      secret,
      unreadable,
      replace: replace === "configured" ? "always" : replace,
    };
    for (const [index, [at, child]] of childrenByPath(node, path).entries()) {
      const name = fieldsOf(node)[index]?.name;
      const bySiblings = node.equivalences.some((it) => "target" in it && it.target === name);
      const { formerly, optional, computed } = child;
      const from = formerly && (path ? `${path}.${formerly}` : formerly);
      const renamed = from ? { from, to: at, optional, computed } : undefined;
      for (const each of from ? [at, from] : [at])
        visit(child, each, { ...inner, bySiblings, renamed });
    }
  };
  visit(root, "", { replace: whole });
  return Object.fromEntries(found);
}

function replacementOf(node: SchemaNode, around: Inherited): AttributeBehavior["replace"] {
  const rules = stockModifiers(node, "replace").map(({ when }) =>
    typeof when === "function" ? "conditional" : when,
  );
  const strongestFirst = ["always", "conditional", "configured"] as const;
  return strongestFirst.find((rule) => rule === around.replace || rules.includes(rule));
}

/** Where its value comes from when the user gives none. */
function valuesOf(node: SchemaNode, provider: SchemaNode, secret: boolean): AttributeBehavior {
  const { providerDefault, merge } = node;
  const reset = stockModifiers(node, "reset")[0]?.value;
  return {
    default:
      providerDefault === undefined
        ? defaultOf(node, secret)
        : { setting: settingOf(provider, providerDefault, secret, !node.nullable) },
    resetTo: reset === undefined ? undefined : constantOf(node, fromPlain(node, reset), secret),
    mergedFrom: merge && {
      sibling: merge.sibling,
      setting: settingOf(provider, merge.provider, secret, false),
    },
  };
}

function settingOf(
  provider: SchemaNode,
  argument: string,
  secret: boolean,
  wanted: boolean,
): Setting {
  let node = provider;
  let certain = true;
  for (const name of argument.split(".")) {
    node = fieldNamed(node, name)?.node ?? node;
    certain &&= isRequired(node) || isNeverNull(node) || node.default !== undefined;
  }
  return { argument, default: defaultOf(node, secret), needed: (wanted && !certain) || undefined };
}

function defaultOf(node: SchemaNode, secret: boolean): Constant | undefined {
  return node.default === undefined
    ? undefined
    : constantOf(node, withDefaults(node, null), secret);
}

/** Not even a hash of a secret is given, since a short one can be found again from it. */
function constantOf(node: SchemaNode, value: Value, inSecret: boolean): Constant {
  if (inSecret || node.holds & Holds.secret) return { withheld: "secret" };
  return { json: stringifyJson(dynamicToJson(value)) };
}

function equivalencesOf(
  node: SchemaNode,
  { bySiblings }: Inherited,
): readonly string[] | undefined {
  const names = node.equivalences
    .filter(({ kind }) => kind !== "siblings")
    .map((rule) => ("stock" in rule ? rule.stock : STOCK_EQUIVALENCES[rule.kind]) ?? "function");
  return ifAny([...new Set(bySiblings ? [...names, "function"] : names)].sort());
}

function hasPlanCode({ modifiers }: SchemaNode): boolean {
  return modifiers.some((each) => typeof each === "function" || each.kind === "derive");
}

function ifAny(texts: readonly string[]): readonly string[] | undefined {
  return texts.length > 0 ? texts : undefined;
}
