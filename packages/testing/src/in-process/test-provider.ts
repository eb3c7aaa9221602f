import type { Config, Definition, Inferred, Provider, Shape, State } from "@planwright/provider";
import { type Arguments, createService, decodeValue } from "@planwright/provider/internal";
import {
  callFunction,
  invokeAction,
  type Listed,
  listObjects,
  openEphemeral,
  type Returned,
  type TestLease,
  type TestListOptions,
} from "./concepts.ts";
import { Connection, type TestDiagnostic } from "./connection.ts";
import { type TestResource, testResource } from "./test-resource.ts";
import { configValue, encode, stateOf, type TestConfig } from "./values.ts";

/** A definition, with its types where it has them. */
export type TestSubject<S, Identity = unknown> = Definition & {
  readonly schema?: S;
  readonly identity?: Identity;
};

/** Options for `testProvider`. */
export interface TestProviderOptions<S = Shape> {
  /** The provider block's arguments. They may be `unknown()`, and the environment may supply any. */
  readonly config?: TestConfig<Partial<Config<S>>>;
}

/** A configured provider in this process. */
export interface TestProvider {
  /** Every warning so far, oldest first. */
  readonly warnings: readonly TestDiagnostic[];
  /** A new object of this type, which does not exist yet. */
  resource<S = Shape, Identity = Shape>(
    definition: TestSubject<S, Identity>,
  ): TestResource<S, Identity>;
  /** Validates and reads a data source. */
  read<S = Shape>(definition: TestSubject<S>, config: TestConfig<Config<S>>): Promise<State<S>>;
  /** Calls a function, with its arguments by name. */
  call<Parameters = Shape, Variadic = Record<never, never>, Returns = unknown>(
    definition: Definition &
      Inferred<{ parameters: Parameters; variadic: Variadic; returns: Returns }>,
    args: NoInfer<Arguments<Parameters, Variadic>>,
  ): Promise<Returned<Returns>>;
  /** Validates and opens an ephemeral resource. */
  open<S = Shape>(
    definition: Definition & Inferred<{ schema: S }>,
    config: TestConfig<Config<S>>,
  ): Promise<TestLease<S>>;
  /** Validates and runs a list resource, as `terraform query` does. */
  list<C = Shape, S = Shape, Identity = Shape>(
    definition: Definition & Inferred<{ schema: C; resource: S; identity: Identity }>,
    config: TestConfig<Config<C>>,
    options?: TestListOptions,
  ): Promise<Listed<S, Identity>[]>;
  /** Validates, plans and invokes an action, and gives its progress messages. Aborting `signal` is a Ctrl-C. */
  invoke<S = Shape>(
    definition: Definition & Inferred<{ schema: S }>,
    config: TestConfig<Config<S>>,
    options?: { readonly signal?: AbortSignal },
  ): Promise<string[]>;
}

/** Configures a provider for tests that need no CLI. They take the same path as Terraform's requests. */
export async function testProvider<S = Shape>(
  provider: Pick<Provider, "load"> & Inferred<{ schema: S }>,
  definitions: readonly Definition[],
  options: NoInfer<TestProviderOptions<S>> = {},
): Promise<TestProvider> {
  const connection = new Connection(createService(provider, definitions));
  const { session } = connection.running;
  const config = encode(
    session.provider.root,
    configValue(session.provider.root, options.config ?? {}),
  );
  await connection.call("validateProviderConfig", { config });
  await connection.call("configureProvider", { config, terraformVersion: "1.15.0" });

  const nameOf = (kind: Parameters<typeof session.registry.names>[0], { name }: Definition) => {
    if (session.registry.names(kind).includes(name)) return name;
    throw new Error(`The ${kind} ${name} is not among the definitions given to testProvider().`);
  };
  return {
    warnings: connection.warnings,
    resource: (it) => testResource(connection, nameOf("resource", it)),
    call: async (it, args) => callFunction(connection, nameOf("function", it), args),
    open: async (it, given) => openEphemeral(connection, nameOf("ephemeral resource", it), given),
    list: async (it, given, how) =>
      listObjects(connection, nameOf("list resource", it), given, how),
    invoke: async (it, given, how) =>
      invokeAction(connection, nameOf("action", it), given, how?.signal),
    async read(it, given) {
      const typeName = nameOf("data source", it);
      const { root } = session.registry.get("data source", typeName);
      const request = { typeName, config: encode(root, configValue(root, given)) };
      await connection.call("validateDataResourceConfig", request);
      return stateOf(
        root,
        decodeValue(root, (await connection.call("readDataSource", request)).state),
      );
    },
  };
}
