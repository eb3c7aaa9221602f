import { type TestResource, testProvider } from "@planwright/testing";
import { expect } from "vitest";
import { defineProvider, type ResourceOptions, type Schema } from "../src/index.ts";

export const provider = defineProvider({ name: "test" });

/** A resource whose API keeps what it is sent. `options` replaces any part of that. */
export async function managed<S extends Schema>(
  schema: S,
  options: Partial<ResourceOptions<S, undefined, string>> = {},
) {
  const definition = provider.resource("thing", {
    schema,
    create: ({ planned }) => ({ id: "1", ...planned }),
    read: ({ state }) => state,
    update: ({ planned }) => ({ id: "1", ...planned }),
    delete: () => {},
    ...options,
  });
  const running = await testProvider(provider, [definition]);
  return Object.assign(running.resource(definition) as TestResource<S>, {
    warnings: running.warnings,
  });
}

/** The errors with which `work` fails. */
export async function errorsOf(work: Promise<unknown>) {
  const failure = await work.then(
    () => expect.unreachable("It succeeded."),
    (error) => error,
  );
  if (failure.name !== "ProviderFailure") throw failure;
  return failure.diagnostics;
}
