import type { SchemaNode } from "@planwright/schema/internal";
import type { ResourceImplementation } from "../resource/implementation.ts";
import type { Registry } from "../service/registry.ts";
import { attributesOf } from "./attributes.ts";
import type { ProviderBehavior, TypeBehavior } from "./model.ts";

/** Loads every definition, and runs none of the author's handlers, modifiers or default functions. */
export function describeProvider(provider: SchemaNode, registry: Registry): ProviderBehavior {
  const describeStateless = ({ root }: { readonly root: SchemaNode }): TypeBehavior => ({
    attributes: withoutEmpty(attributesOf(root, provider)),
  });
  return {
    provider: describeProviderBlock(provider),
    types: {
      resource: registry.describe("resource", (each) => describeResource(each, provider)),
      "data source": registry.describe("data source", describeStateless),
      "ephemeral resource": registry.describe("ephemeral resource", describeStateless),
      "list resource": registry.describe("list resource", describeStateless),
      action: registry.describe("action", describeStateless),
      "state store": registry.describe("state store", describeStateless),
    },
  };
}

function describeResource(resource: ResourceImplementation, provider: SchemaNode): TypeBehavior {
  const { updatable, attributes, declared = resource.root, ...rest } = resource.behavior();
  const own = attributesOf(declared, provider, updatable ? undefined : "always");
  const { "": whole, ...below } = attributes ?? own;
  const planCode = [...(rest.planCode ?? []), ...(whole?.planCode ? ["a modifier"] : [])];
  return {
    ...rest,
    upgraders: rest.upgraders?.length ? rest.upgraders : undefined,
    planCode: planCode.length > 0 ? planCode : undefined,
    attributes: withoutEmpty(below),
  };
}

/** Its defaults are left out, since they often come from the machine that it runs on. */
function describeProviderBlock(root: SchemaNode): TypeBehavior {
  const entries = Object.entries(attributesOf(root, root)).map(
    ([path, { choices, environment }]) => [path, { choices, environment }],
  );
  return { attributes: withoutEmpty(Object.fromEntries(entries)) };
}

function withoutEmpty(attributes: TypeBehavior["attributes"]): TypeBehavior["attributes"] {
  const entries = Object.entries(attributes).filter(([, each]) =>
    Object.values(each).some(Boolean),
  );
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}
