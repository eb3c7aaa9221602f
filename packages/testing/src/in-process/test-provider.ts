import type { Config, Definition, Provider, Shape, State } from "@planwright/provider";
import { createService, decodeValue } from "@planwright/provider/internal";
import { Connection, type TestDiagnostic } from "./connection.ts";
import { type TestResource, testResource } from "./test-resource.ts";
import { configValue, encode, stateOf, type TestConfig } from "./values.ts";

/** A definition, with its types where it has them. */
export type TestSubject<S> = Definition & { readonly schema?: S };

/** Options for `testProvider`. */
export interface TestProviderOptions {
  /** The provider block's arguments. They may be `unknown()`. */
  readonly config?: Readonly<Record<string, unknown>>;
}

/** A configured provider in this process. */
export interface TestProvider {
  /** Every warning so far, oldest first. */
  readonly warnings: readonly TestDiagnostic[];
  /** A new object of this type, which does not exist yet. */
  resource<S = Shape>(definition: TestSubject<S>): TestResource<S>;
  /** Validates and reads a data source. */
  read<S = Shape>(definition: TestSubject<S>, config: TestConfig<Config<S>>): Promise<State<S>>;
}

/** Configures a provider for tests that need no CLI. They take the same path as Terraform's requests. */
export async function testProvider(
  provider: Pick<Provider, "load">,
  definitions: readonly Definition[],
  options: TestProviderOptions = {},
): Promise<TestProvider> {
  const connection = new Connection(createService(provider, definitions));
  const { session } = connection.running;
  const config = encode(
    session.provider.root,
    configValue(session.provider.root, options.config ?? {}),
  );
  await connection.call("validateProviderConfig", { config });
  await connection.call("configureProvider", { config, terraformVersion: "1.15.0" });

  return {
    warnings: connection.warnings,
    resource: ({ name }) => testResource(connection, name),
    async read({ name: typeName }, given) {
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
