import { isUnimplemented, type ProviderClient } from "@planwright/protocol/client";
import { BEHAVIOR_FUNCTION, type ProviderBehavior } from "@planwright/provider/internal";

/**
 * Asks a running provider for what the protocol does not carry. A provider that was not built with
 * this SDK, or was built with 0.1.0, has nothing to say.
 */
export async function readBehavior(
  service: Pick<ProviderClient, "callFunction">,
): Promise<ProviderBehavior | undefined> {
  const reply = await service.callFunction({ name: BEHAVIOR_FUNCTION }).catch((error) => {
    if (!isUnimplemented(error)) throw error;
  });
  const json = reply?.result?.json;
  return json?.length ? JSON.parse(new TextDecoder().decode(json)) : undefined;
}
