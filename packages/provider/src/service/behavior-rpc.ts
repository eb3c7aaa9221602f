import type { ProviderService } from "@planwright/protocol";
import type { Session } from "./session.ts";

/**
 * The function through which the `planwright` command reads a `ProviderBehavior`, as JSON. No schema
 * lists it and HCL cannot spell it, so a CLI never calls it. Any other provider answers with an error.
 */
export const BEHAVIOR_FUNCTION = "planwright:behavior";

export function behaviorRpc(
  session: Session,
  inner: ProviderService,
): Pick<ProviderService, "callFunction"> {
  return {
    async callFunction(request, context) {
      if (request.name !== BEHAVIOR_FUNCTION) return inner.callFunction(request, context);
      const { describeProvider } = await import("../behavior/describe.ts");
      const behavior = describeProvider(session.provider.root, session.registry);
      return { result: { json: new TextEncoder().encode(JSON.stringify(behavior)) } };
    },
  };
}
