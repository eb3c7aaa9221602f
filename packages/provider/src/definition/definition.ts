import type { ProviderService, RpcResponse } from "@planwright/protocol";
import { isValidName, SchemaError, type SchemaNode } from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import type { ActionImplementation } from "../action/implementation.ts";
import type { DataSourceImplementation } from "../data-source/implementation.ts";
import type { EphemeralImplementation } from "../ephemeral/implementation.ts";
import type { FunctionImplementation } from "../function/implementation.ts";
import type { IdentitySchema } from "../identity/implementation.ts";
import type { ListImplementation } from "../list/implementation.ts";
import type { ResourceImplementation } from "../resource/implementation.ts";
import type { Call } from "../service/call.ts";
import type { StateStoreImplementation } from "../state-store/implementation.ts";

/** A resource, data source or other part of a provider, ready for `serve`. */
export interface Definition {
  readonly kind: string;
  /** The name that users write. */
  readonly name: string;
  /** The SDK's own. What it returns may change. */
  readonly load: () => unknown;
}

/** The types of a definition or a provider, which `@planwright/testing` reads. */
export interface Inferred<Types> {
  /** Never set. */
  readonly inferred?: Types;
}

/** A definition with the options that its author gave. */
export interface WrittenDefinition extends Definition {
  readonly options?: unknown;
}

/** Keeps those options, in which `planwright verify` looks for stubs. */
export function withOptions<D extends Definition>(definition: D, options: unknown): D {
  return Object.assign(definition, { options });
}

/** What is known of a resource before it is loaded. */
export interface NativeResource extends Definition {
  readonly loadIdentity?: (() => IdentitySchema) | undefined;
  readonly importable?: boolean;
}

/** The provider block, on Terraform's values. */
export interface ProviderImplementation {
  readonly name: string;
  /** What each type's name starts with. */
  readonly typePrefix: string;
  readonly root: SchemaNode;
  /** The schema of the `provider_meta` block. */
  readonly meta?: SchemaNode | undefined;
  /** What each argument is when left out, if `root` does not say so. */
  readonly defaults?: () => Readonly<Record<string, unknown>>;
  /** Replaces the schema's own validation. */
  readonly validate?: (config: Value, call: Call) => Promise<void>;
  readonly mapError?: ((error: unknown) => unknown) | undefined;
  /** Makes the client, or returns nothing while the configuration is too unknown for that. */
  readonly configure: (
    config: Value,
    call: Call,
    terraformVersion: string,
  ) => Promise<{ client: unknown } | undefined>;
}

/** Stands between Terraform and the provider's own service, as the mux does. */
export interface LayerImplementation {
  readonly wrap: (service: ProviderService, provider: ProviderImplementation) => ProviderService;
  readonly close?: () => void | Promise<void>;
}

/** What `load` returns for each kind of definition. */
export interface Implementations {
  resource: ResourceImplementation;
  "data source": DataSourceImplementation;
  "ephemeral resource": EphemeralImplementation;
  "list resource": ListImplementation;
  function: FunctionImplementation;
  action: ActionImplementation;
  "state store": StateStoreImplementation;
  layer: LayerImplementation;
}

export type Kind = keyof Implementations;

/** What `planwright build` leaves for the executable that it makes. */
export interface BuildProduct {
  schema(): Uint8Array;
  identitySchemas(): RpcResponse<"getResourceIdentitySchemas">["identitySchemas"];
}

export function buildProduct(): BuildProduct | undefined {
  return (globalThis as { planwrightBuild?: BuildProduct }).planwrightBuild;
}

/** Builds at once, so that a mistake fails where it is made, unless `lazy` or the build has checked it. */
export function define<K extends Kind>(
  kind: K,
  name: string,
  build: () => Implementations[K],
  lazy = false,
): Definition {
  let implementation: Implementations[K] | undefined;
  const load = (): Implementations[K] => {
    implementation ??= build();
    return implementation;
  };
  if (!lazy && !buildProduct()) load();
  return { kind, name, load };
}

/** `name` with the provider's prefix. An empty one gives the prefix alone, as in `data "http"`. */
export function typeName({ typePrefix }: ProviderImplementation, name: string): string {
  if (typeof name !== "string")
    throw new SchemaError('A definition takes its name first, as in resource("disk", { … }).');
  const full = name === "" ? typePrefix : `${typePrefix}_${name}`;
  if (!isValidName(full)) {
    throw new SchemaError(
      `"${full}" cannot name a type. Use lower-case letters, digits and underscores.`,
    );
  }
  return full;
}
