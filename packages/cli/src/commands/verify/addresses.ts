import { UsageError } from "../../errors.ts";
import type { ProviderSchema } from "../../schema/model.ts";
import type { Instance, State } from "./state.ts";

const PUBLIC_REGISTRY = /^registry\.(terraform\.io|opentofu\.org)\//;

/** Each CLI completes a short address with its own registry, and so takes over the other's state. */
export function shortAddress(address: string): string {
  return address.toLowerCase().replace(PUBLIC_REGISTRY, "");
}

export function isBareName(provider: string): boolean {
  return !provider.includes("/");
}

/** The source address that a provider in an old state has today. */
export function sourceOf(provider: string, locked: readonly string[]): string {
  if (!isBareName(provider)) return provider;
  return locked.find((address) => address.endsWith(`/${provider}`)) ?? `hashicorp/${provider}`;
}

export function typePrefixOf({ resources, dataSources }: ProviderSchema): string {
  const [firstType = ""] = Object.keys({ ...resources, ...dataSources });
  return firstType.split("_")[0] ?? "";
}

/** Which of the workspace's providers the executables are, and which objects are its. */
export function identify(
  schema: ProviderSchema,
  state: State,
  locked: readonly string[],
  given: string | undefined,
): { address: string; instances: Instance[] } {
  const candidates = state.instances.filter(({ type }) => Object.hasOwn(schema.resources, type));
  const sources = new Map(
    candidates
      .map(({ provider }) => sourceOf(provider, locked))
      .map((it) => [shortAddress(it), it]),
  );
  if (given === undefined && sources.size > 1) {
    const choices = [...sources.values()].join(", ");
    throw new UsageError(`Several providers have these types. Choose with --address: ${choices}.`);
  }
  const address = given ?? [...sources.values()][0] ?? sourceOf(typePrefixOf(schema), locked);
  const instances = candidates.filter(({ provider }) =>
    isBareName(provider)
      ? address.endsWith(`/${provider}`)
      : shortAddress(provider) === shortAddress(address),
  );
  if (candidates.length > 0 && instances.length === 0) {
    const actual = [...sources.values()].join(", ");
    throw new UsageError(`The state has these types from ${actual}, not from ${address}.`);
  }
  return { address, instances };
}
