import {
  type AnyAttribute,
  type Builders,
  type Input,
  type OpenParts,
  type OptionNames,
  type Result,
  requireKnownOptions,
  type Schema,
  SchemaError,
  type Shape,
  s,
} from "@planwright/schema/internal";
import { type ActionOptions, defineAction } from "../action/define.ts";
import {
  type DataSourceDefinition,
  type DataSourceOptions,
  defineDataSource,
} from "../data-source/define.ts";
import { defineEphemeralResource, type EphemeralResourceOptions } from "../ephemeral/define.ts";
import { defineFunction, type FunctionOptions } from "../function/define.ts";
import type { Eventually } from "../handler/context.ts";
import { defineListResource, type ListResourceOptions } from "../list/define.ts";
import { defineResource } from "../resource/define.ts";
import type { ResourceDefinition, ResourceOptions } from "../resource/options.ts";
import { defineStateStore, type StateStoreOptions } from "../state-store/define.ts";
import { type ConfigureContext, configureWith, providerRoot } from "./configure.ts";
import {
  type Definition,
  type Inferred,
  type ProviderImplementation,
  withOptions,
} from "./definition.ts";
import { rootFrom, SCHEMA_OPTIONS, type SchemaOptions } from "./schema-options.ts";

type NoAttributes = Record<never, AnyAttribute>;

/** What `defineProvider` takes. */
export interface ProviderOptions<S, Client, M = never> extends Partial<SchemaOptions<S>> {
  /** The last part of the source address. */
  readonly name: string;
  /** What each type's name starts with. By default `name`, with underscores for hyphens. */
  readonly typePrefix?: string;
  /** The schema of the `provider_meta` block, with which a module tells its handlers about itself. */
  readonly meta?: M;
  /** Its result is every handler's `client`. It is not called while any argument is unknown. */
  readonly configure?: (context: ConfigureContext<Input<S>>) => Eventually<Client>;
  /** Called instead of `configure` while an argument is unknown. Return nothing to go on without a client. */
  readonly configureWithUnknowns?: (
    context: ConfigureContext<OpenParts<Input<S>>>,
  ) => Eventually<NoInfer<Client> | undefined>;
  /** Sees what any handler throws. Return the error to show in its place, or nothing to leave it. */
  readonly mapError?: (error: unknown) => Eventually<Error | undefined>;
}

/** A provider. Its methods define what it offers, and each handler gets a `Client`. */
export interface Provider<Client = unknown, Meta = unknown> {
  readonly name: string;
  /** The schema builders, for modifiers that need a typed `client`. */
  readonly s: Builders<Client>;
  /** Defines the managed resource `PREFIX_name`. */
  resource<
    S extends Schema,
    const Template extends string = never,
    const Imported extends string = never,
    Identity extends Shape | null = null,
    Reply = Result<S>,
    const Version extends number = 0,
    Created = never,
    Found = never,
    Updated = never,
  >(
    name: string,
    options: ResourceOptions<
      S,
      Client,
      Template,
      Imported,
      Identity,
      Meta,
      Reply,
      Version,
      Created,
      Found,
      Updated
    >,
  ): ResourceDefinition<S, NoInfer<Identity>, NoInfer<Reply>>;
  /** Defines the data source `PREFIX_name`. */
  dataSource<S extends Schema>(
    name: string,
    options: DataSourceOptions<S, Client, Meta>,
  ): DataSourceDefinition<S>;
  /** Defines the ephemeral resource `PREFIX_name`, whose result is never saved. */
  ephemeralResource<S extends Schema, Private = undefined>(
    name: string,
    options: EphemeralResourceOptions<S, Client, Private>,
  ): Definition & Inferred<{ schema: S }>;
  /** Lets `terraform query` find the objects of a resource that has an identity. */
  listResource<S, Identity extends Shape, C extends Schema = NoAttributes, Reply = Result<S>>(
    resource: ResourceDefinition<S, Identity, Reply>,
    options: ListResourceOptions<S, Identity, C, Client, NoInfer<Reply>>,
  ): Definition & Inferred<{ schema: C; resource: S; identity: Identity }>;
  /** Defines the function `provider::PROVIDER::name`. */
  function<
    Returns extends AnyAttribute,
    Parameters extends Shape = NoAttributes,
    Variadic extends Shape = NoAttributes,
  >(
    name: string,
    options: FunctionOptions<Parameters, Variadic, Returns>,
  ): Definition & Inferred<{ parameters: Parameters; variadic: Variadic; returns: Returns }>;
  /** Defines the action `PREFIX_name`. */
  action<S extends Schema>(
    name: string,
    options: ActionOptions<S, Client>,
  ): Definition & Inferred<{ schema: S }>;
  /**
   * Defines the state store `PREFIX_name`. Only experimental builds of Terraform can use one.
   * @experimental
   */
  stateStore<S extends Schema>(name: string, options: StateStoreOptions<S, Client>): Definition;
  /** The SDK's own. What it returns may change. */
  readonly load: () => unknown;
}

const OPTIONS: OptionNames<ProviderOptions<Schema, unknown>> = {
  ...SCHEMA_OPTIONS,
  name: true,
  typePrefix: true,
  meta: true,
  configure: true,
  configureWithUnknowns: true,
  mapError: true,
};

/** Defines a provider: its own arguments, and how they become a client. */
export function defineProvider<
  S extends Schema = NoAttributes,
  Client = undefined,
  M extends Schema = never,
>(
  options: ProviderOptions<S, Client, M>,
): Provider<Client, [M] extends [never] ? unknown : Input<M>> & Inferred<{ schema: S }> {
  const { name } = options;
  if (typeof name !== "string" || !/^[a-z]([a-z0-9]|-(?=[a-z0-9]))*$/.test(name)) {
    throw new SchemaError(
      `"${name}" cannot name a provider. Use lower-case letters, digits and single hyphens.`,
    );
  }
  requireKnownOptions(`The provider ${name}`, options, OPTIONS);
  const root = providerRoot(options as never);
  return providerFrom({
    name,
    typePrefix: options.typePrefix ?? name.replaceAll("-", "_"),
    root,
    meta:
      options.meta &&
      rootFrom({ schema: options.meta }, "config", `the meta of the provider ${name}`),
    mapError: options.mapError?.bind(options),
    configure: configureWith(options as never, root),
  });
}

export function providerFrom<Client, Meta = unknown>(
  implementation: ProviderImplementation,
): Provider<Client, Meta> {
  const method =
    (define: (first: never, options: never) => Definition) => (first: never, options: never) =>
      withOptions(define(first, options), options);
  const untyped: Record<keyof Provider, unknown> = {
    name: implementation.name,
    s,
    resource: method(defineResource.bind(null, implementation)),
    dataSource: method(defineDataSource.bind(null, implementation)),
    ephemeralResource: method(defineEphemeralResource.bind(null, implementation)),
    listResource: method(defineListResource),
    function: method(defineFunction),
    action: method(defineAction.bind(null, implementation)),
    stateStore: method(defineStateStore.bind(null, implementation)),
    load: () => implementation,
  };
  return untyped as Provider<Client, Meta>;
}

export function implementationOf(provider: Pick<Provider, "load">): ProviderImplementation {
  if (typeof provider?.load !== "function") {
    throw new SchemaError("The first argument must be what defineProvider() returned.");
  }
  return provider.load() as ProviderImplementation;
}
