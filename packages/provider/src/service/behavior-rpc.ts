import type { ProviderService } from "@planwright/protocol";
import type { Session } from "./session.ts";

/**
 * The function through which the `planwright` command reads a `ProviderBehavior`, as JSON. No schema
 * lists it and HCL cannot spell it, so a CLI never calls it. Any other provider answers with an error.
 */
export const BEHAVIOR_FUNCTION = "planwright:behavior";

/** The same for a `PortStatus`. */
export const PORT_FUNCTION = "planwright:port";

/** The same for `asRefreshed`, which the test kit calls with an `ImportedObject`. */
export const IMPORTED_FUNCTION = "planwright:imported";

const resultOf = (data: object) => ({
  result: { json: new TextEncoder().encode(JSON.stringify(data)) },
});

export function behaviorRpc(
  session: Session,
  inner: ProviderService,
): Pick<ProviderService, "callFunction"> {
  return {
    async callFunction(request, context) {
      if (request.name === PORT_FUNCTION) {
        return resultOf((await import("../behavior/port.ts")).describePort(session));
      }
      if (request.name === IMPORTED_FUNCTION) {
        const { asRefreshed } = await import("../behavior/imported.ts");
        return { result: { json: asRefreshed(session.registry, request.arguments[0]?.json) } };
      }
      if (request.name !== BEHAVIOR_FUNCTION) return inner.callFunction(request, context);
      const { describeProvider } = await import("../behavior/describe.ts");
      return resultOf(describeProvider(session.provider.root, session.registry));
    },
  };
}
