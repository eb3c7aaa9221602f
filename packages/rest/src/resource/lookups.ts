// The data source and the list resource that come with a described resource.
import {
  type Definition,
  dataSourceSchema,
  type Provider,
  type ResourceDefinition,
  type Shape,
} from "@planwright/provider";
import type { RestClient } from "../client/client.ts";
import type { Field } from "../description/fields.ts";
import type { Model } from "../description/model.ts";
import type { ListOperation } from "../description/operations.ts";
import type { Resolved } from "../description/outline.ts";
import { schemaOf } from "../description/schema.ts";
import { fit } from "../values/wire.ts";
import { missingId } from "./identify.ts";
import { items, type Values } from "./requests.ts";

type Resource = ResourceDefinition<Shape, Shape>;

/** `read` is the resource's own, so an author's handler serves both. */
export function defineDataSource(
  provider: Provider<RestClient>,
  model: Model,
  resource: Resource,
  read: (context: object) => Promise<Values | null>,
): Definition {
  const nothing = { get: () => undefined, set() {}, delete() {} };
  return provider.dataSource(model.name, {
    description: `Reads an existing \`${resource.name}\`.`,
    schema: () => dataSourceSchema(resource.schema, { required: model.identity }) as Shape,
    async read({ config, client, signal, log, warn, fail }) {
      const state = {
        ...Object.fromEntries(model.fields.map(({ name }) => [name, null])),
        ...config,
      };
      const found = await read({ state, client, signal, log, warn, fail, privateData: nothing });
      return found
        ? { ...found, ...config }
        : fail(`No such ${resource.name}`, { path: model.identity.at(-1) });
    },
  });
}

export function defineListResource(
  provider: Provider<RestClient>,
  model: Model,
  resource: Resource,
  list: Resolved<ListOperation>,
): Definition {
  const asInput = (field: Field): Field => ({
    ...field,
    mode: "required",
    replace: false,
    unreadable: false,
    schema: undefined,
  });
  return provider.listResource(resource, {
    description: `Lists the objects that \`${resource.name}\` can import.`,
    schema: () =>
      schemaOf(model.fields.filter(({ name }) => list.inUrl.includes(name)).map(asInput)),
    async *list({ config, client, signal, log, fail }) {
      for await (const { shown } of items({ model, client, signal, log }, list, config)) {
        const own = model.fields
          .filter(({ identifies }) => identifies)
          .map((field) => [field.name, fit(field, shown[field.name])]);
        const ids: Values = { ...Object.fromEntries(own), ...config };
        const missing = missingId(model, ids);
        if (missing)
          fail(`An item of ${list.request} has no ${missing}`, {
            detail: `Check "items" and "envelope" in the list of ${model.name}.`,
          });
        const label = model.fields.find(
          ({ name, sensitive }) =>
            /^(name|title)$/.test(name) && !sensitive && typeof shown[name] === "string",
        );
        const identity = identityOf(model, ids);
        // A list's items often lack members, so the SDK reads each object that the query wants whole.
        yield {
          identity,
          displayName: label ? String(shown[label.name]) : Object.values(identity).join("/"),
        };
      }
    },
  });
}

export function identityOf({ identity }: Model, values: Values): Record<string, string> {
  return Object.fromEntries(identity.map((name) => [name, String(values[name])]));
}
