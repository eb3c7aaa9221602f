import { Holds, type SchemaNode, withDefaults } from "@planwright/schema/internal";
import { dynamicToJson, stringifyJson } from "@planwright/types";
import type { ResourceImplementation } from "../resource/implementation.ts";
import type { Registry } from "../service/registry.ts";
import type { AttributeBehavior, ProviderBehavior, TypeBehavior } from "./model.ts";
import { childrenByPath } from "./paths.ts";

/** What an attribute takes from those around it. */
interface Inherited extends Pick<AttributeBehavior, "replace" | "unreadable"> {
  readonly secret?: boolean;
}

/** Loads every definition, and runs none of the author's handlers, modifiers or default functions. */
export function describeProvider(root: SchemaNode, registry: Registry): ProviderBehavior {
  return {
    provider: describeProviderBlock(root),
    types: {
      resource: registry.describe("resource", describeResource),
      "data source": registry.describe("data source", describeStateless),
      "ephemeral resource": registry.describe("ephemeral resource", describeStateless),
      "list resource": registry.describe("list resource", describeStateless),
      action: registry.describe("action", describeStateless),
      "state store": registry.describe("state store", describeStateless),
    },
  };
}

function describeResource({ root, behavior }: ResourceImplementation): TypeBehavior {
  const { updatable, attributes, ...rest } = behavior();
  const own = attributesOf(root, { replace: updatable ? undefined : "always" });
  const { "": whole, ...below } = attributes ?? own;
  const planCode = [...(rest.planCode ?? []), ...(whole?.planCode ? ["a modifier"] : [])];
  return {
    ...rest,
    upgraders: rest.upgraders?.length ? rest.upgraders : undefined,
    planCode: planCode.length > 0 ? planCode : undefined,
    attributes: withoutEmpty(below),
  };
}

function describeStateless({ root }: { readonly root: SchemaNode }): TypeBehavior {
  return { attributes: withoutEmpty(attributesOf(root, {})) };
}

/** Its defaults are left out, since they often come from the machine that it runs on. */
function describeProviderBlock(root: SchemaNode): TypeBehavior {
  const all = Object.entries(attributesOf(root, {}));
  return {
    attributes: withoutEmpty(Object.fromEntries(all.map(([at, { choices }]) => [at, { choices }]))),
  };
}

function withoutEmpty(attributes: TypeBehavior["attributes"]): TypeBehavior["attributes"] {
  const entries = Object.entries(attributes).filter(([, each]) =>
    Object.values(each).some(Boolean),
  );
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

function attributesOf(root: SchemaNode, outermost: Inherited): TypeBehavior["attributes"] {
  const found: [string, AttributeBehavior][] = [];
  const visit = (node: SchemaNode, path: string, around: Inherited): void => {
    if (node.sdkOwned) return;
    const secret = around.secret || node.sensitive || node.writeOnly;
    const replace = replacementOf(node, around);
    const unreadable = around.unreadable || node.unreadable || undefined;
    found.push([
      path,
      {
        default: defaultOf(node, secret),
        replace: node.writeOnly ? undefined : replace,
        unreadable,
        choices: node.structure.kind === "string" ? node.structure.choices : undefined,
        planCode: hasPlanCode(node) || undefined,
        equivalence: node.equivalences.length > 0 || undefined,
      },
    ]);
    // A child is configured, or has its default, only while its parent is there.
    const inner: Inherited = {
      secret,
      unreadable,
      replace: replace === "configured" ? "always" : replace,
    };
    for (const [at, child] of childrenByPath(node, path)) visit(child, at, inner);
  };
  visit(root, "", outermost);
  return Object.fromEntries(found);
}

function replacementOf(node: SchemaNode, around: Inherited): AttributeBehavior["replace"] {
  const rules = node.modifiers.map((each) =>
    typeof each !== "function" && each.kind === "replace"
      ? typeof each.when === "function"
        ? "conditional"
        : each.when
      : undefined,
  );
  const strongestFirst = ["always", "conditional", "configured"] as const;
  return strongestFirst.find((rule) => rule === around.replace || rules.includes(rule));
}

/** Not even a hash of a secret is given, since a short one can be found again from it. */
function defaultOf(node: SchemaNode, inSecret: boolean): AttributeBehavior["default"] {
  if (node.default === undefined) return undefined;
  if (inSecret || node.holds & Holds.secret) return { withheld: "secret" };
  return { json: stringifyJson(dynamicToJson(withDefaults(node, null))) };
}

function hasPlanCode({ modifiers }: SchemaNode): boolean {
  return modifiers.some((each) => typeof each === "function" || each.kind === "derive");
}
