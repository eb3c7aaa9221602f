import { encodeMsgpack, type Value } from "@planwright/types";
import { entriesOf, entryOf } from "@planwright/types/internal";
import type { ByName } from "../schema/model.ts";
import { argumentsOf } from "./arguments.ts";
import { decodeReply, validatorFor } from "./planner.ts";
import { Sampler } from "./sampler.ts";
import { isFailure, type Unconfigured } from "./unconfigured.ts";
import { smallestConfig, wireType } from "./values.ts";

/**
 * What a provider settles on for the arguments that are left out. Protocol 5 answers a validation
 * with that, for the legacy SDK's top-level arguments that are not deprecated.
 */
export async function providerDefaults(provider: Unconfigured): Promise<ByName<Value>> {
  const { members } = provider.schema.provider;
  const validate = validatorFor(provider, "validateProviderConfig", "", members);
  const sampler = new Sampler(validate, argumentsOf(members), () => []);
  const written = await sampler.repair(smallestConfig(members));
  if (isFailure(written)) return {};
  const type = wireType(members);
  const config = { msgpack: encodeMsgpack(written, type) };
  const reply = await provider.ask((it, context) => it.validateProviderConfig({ config }, context));
  const prepared = isFailure(reply) ? null : decodeReply(reply.preparedConfig, type);
  const settled = Object.entries(entriesOf(prepared)).filter(
    ([name, value]) => typeof value !== "object" && entryOf(written, name) === null,
  );
  return Object.fromEntries(settled);
}
