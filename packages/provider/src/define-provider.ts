import {
  type Builders,
  type Input,
  type OpenParts,
  type Schema,
  SchemaError,
  type Shape,
  s,
} from "@planwright/schema/internal";
import { configureWith, providerRoot } from "./configure.ts";
import type { BaseContext, Eventually } from "./context.ts";
import {
  type DataSourceDefinition,
  type DataSourceOptions,
  defineDataSource,
} from "./data-source/define.ts";
import type { ProviderImplementation } from "./definition.ts";
import { defineResource } from "./resource/define.ts";
import type { ResourceDefinition, ResourceOptions } from "./resource/options.ts";
import type { SchemaOptions } from "./schema-options.ts";

/** What `configure` gets. */
export interface ConfigureContext<Config> extends BaseContext<Config> {
  /** What the user wrote, then values from the environment, then defaults. */
  readonly config: Config;
  /** The version of Terraform or OpenTofu. */
  readonly terraformVersion: string;
}

/** What `defineProvider` takes. */
export interface ProviderOptions<S, Client> extends Partial<SchemaOptions<S>> {
  /** The last part of the source address. */
  readonly name: string;
  /** What each type's name starts with. By default `name`, with underscores for hyphens. */
  readonly typePrefix?: string;
  /** Its result is every handler's `client`. It is not called while any argument is unknown. */
  readonly configure?: (context: ConfigureContext<Input<S>>) => Eventually<Client>;
  /** Called instead of `configure` while an argument is unknown. Return nothing to go on without a client. */
  readonly configureWithUnknowns?: (
    context: ConfigureContext<OpenParts<Input<S>>>,
  ) => Eventually<NoInfer<Client> | undefined>;
}

/** A provider. Its methods define what it offers, and each handler gets a `Client`. */
export interface Provider<Client = unknown> {
  readonly name: string;
  /** The schema builders, for modifiers that need a typed `client`. */
  readonly s: Builders<Client>;
  /** Defines the managed resource `PREFIX_name`. */
  resource<
    S extends Schema,
    const Template extends string = never,
    const Imported extends string = never,
  >(name: string, options: ResourceOptions<S, Client, Template, Imported>): ResourceDefinition<S>;
  /** Defines the data source `PREFIX_name`. */
  dataSource<S extends Schema>(
    name: string,
    options: DataSourceOptions<S, Client>,
  ): DataSourceDefinition<S>;
  /** The SDK's own. What it returns may change. */
  readonly load: () => unknown;
}

/** Defines a provider: its own arguments, and how they become a client. */
export function defineProvider<S extends Schema = Record<never, Shape[string]>, Client = undefined>(
  options: ProviderOptions<S, Client>,
): Provider<Client> {
  const { name } = options;
  if (typeof name !== "string" || !/^[a-z]([a-z0-9]|-(?=[a-z0-9]))*$/.test(name)) {
    throw new SchemaError(
      `"${name}" cannot name a provider. Use lower-case letters, digits and single hyphens.`,
    );
  }
  const root = providerRoot(options as never);
  return providerFrom({
    name,
    typePrefix: options.typePrefix ?? name.replaceAll("-", "_"),
    root,
    configure: configureWith(options as never, root),
  });
}

export function providerFrom<Client>(implementation: ProviderImplementation): Provider<Client> {
  const untyped: Record<keyof Provider, unknown> = {
    name: implementation.name,
    s,
    resource: defineResource.bind(null, implementation),
    dataSource: defineDataSource.bind(null, implementation),
    load: () => implementation,
  };
  return untyped as Provider<Client>;
}

export function implementationOf(provider: Pick<Provider, "load">): ProviderImplementation {
  if (typeof provider?.load !== "function") {
    throw new SchemaError("The first argument must be what defineProvider() returned.");
  }
  return provider.load() as ProviderImplementation;
}
