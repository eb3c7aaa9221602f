import {
  type Definition,
  type Provider,
  type ResourceDefinition,
  type Shape,
  s,
} from "@planwright/provider";
import type { RestClient } from "../client/client.ts";
import type { Attributes, ShapeOf } from "../description/attributes.ts";
import type { Overrides, OverridesOf, RestDescription } from "../description/description.ts";
import { type Model, modelOf } from "../description/model.ts";
import { schemaOf } from "../description/schema.ts";
import { fit } from "../values/wire.ts";
import type { Context, ObjectCall } from "./context.ts";
import { create } from "./create.ts";
import { destroy } from "./delete.ts";
import { defineDataSource, defineListResource, identityOf } from "./lookups.ts";
import { Memory } from "./memory.ts";
import { modifyPlan } from "./plan.ts";
import { read } from "./read.ts";
import type { Values } from "./requests.ts";
import { update } from "./update.ts";

/** A resource, its data source and, if the description has `list`, its list resource. Spread them into `serve`'s list. */
export type RestDefinitions<A> = readonly [
  resource: ResourceDefinition<ShapeOf<A>>,
  dataSource: Definition,
  ...list: Definition[],
];

/** Defines the resource `PREFIX_name` from a description of its operations, with import and an identity. */
export function restResource<const A extends Attributes>(
  provider: Provider<RestClient>,
  name: string,
  description: RestDescription<A>,
  overrides?: Overrides<NoInfer<A>>,
): RestDefinitions<A> {
  const own = (overrides ?? {}) as Overrides;
  return definitionsOf(provider, modelOf(name, description as RestDescription, own), own) as never;
}

/** The definitions of every description in a table, each named by its key. */
export function restResources<Descriptions extends Readonly<Record<string, object>>>(
  provider: Provider<RestClient>,
  descriptions: Descriptions,
  overrides: OverridesOf<NoInfer<Descriptions>> = {},
): Definition[] {
  const stranger = Object.keys(overrides).find((name) => !Object.hasOwn(descriptions, name));
  if (stranger)
    throw new Error(
      `There are overrides for "${stranger}", which is not a resource. Correct the name, or remove them.`,
    );
  return Object.entries(descriptions).flatMap(([name, description]) =>
    restResource(
      provider,
      name,
      description as RestDescription,
      overrides[name] as Overrides | undefined,
    ),
  );
}

function definitionsOf(
  provider: Provider<RestClient>,
  model: Model,
  overrides: Overrides,
): Definition[] {
  const { timeouts, version, upgraders, moves, validate, handlers = {} } = overrides;
  const handler =
    (name: keyof typeof handlers, stock: (call: ObjectCall) => Promise<unknown>) =>
    (context: object): never => {
      const { client, privateData } = context as Context;
      const run = () =>
        stock({ ...(context as Context), client, model, memory: new Memory(privateData) });
      return (handlers[name] ? handlers[name](context as never, run as never) : run()) as never;
    };
  const isSingleton = model.identity.length === 0;
  const resource = provider.resource(model.name, {
    description: model.description,
    deprecated: model.deprecated,
    schema: () => schemaOf(model.fields),
    ...{ timeouts, version, upgraders, moves, validate: validate as never },
    create: handler("create", create),
    read: handler("read", read),
    update: handler("update", update),
    delete: handler("delete", destroy),
    modifyPlan(context) {
      modifyPlan(model, context as never);
      return overrides.modifyPlan?.(context as never);
    },
    import: (isSingleton
      ? { sets: [], from: () => ({}) }
      : model.identity.map((name) => `{${name}}`).join("/")) as never,
    identity: isSingleton ? undefined : identityOptions(model),
  }) as ResourceDefinition<Shape, Shape>;
  const dataSource = defineDataSource(provider, model, resource, handler("read", read));
  return model.list && !isSingleton
    ? [resource, dataSource, defineListResource(provider, model, resource, model.list)]
    : [resource, dataSource];
}

/** Its attributes are strings, as in a URL, so that it can be described without building the schema. */
function identityOptions(model: Model) {
  return {
    schema: Object.fromEntries(model.identity.map((name) => [name, s.string()])) as Shape,
    // The id that an update's reply gives is saved even where nothing said that it could change.
    mutable: true,
    from: ({ state }: { state: Values }) => identityOf(model, state),
    toState: ({ identity }: { identity: Values }) =>
      Object.fromEntries(
        model.fields
          .filter(({ identifies }) => identifies)
          .map((field) => [field.name, fit(field, String(identity[field.name]))]),
      ) as never,
  };
}
