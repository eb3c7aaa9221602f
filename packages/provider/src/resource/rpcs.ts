import type { ProviderService } from "@planwright/protocol";
import { respond } from "../service/respond.ts";
import type { Session } from "../service/session.ts";
import { validateConfig } from "../service/validate-config.ts";
import { applyRpc } from "./apply-rpc.ts";
import { planRpc } from "./plan-rpc.ts";
import { readRpc } from "./read-rpc.ts";

export function resourceRpcs(
  session: Session,
): Pick<
  ProviderService,
  "validateResourceConfig" | "planResourceChange" | "applyResourceChange" | "readResource"
> {
  const { registry } = session;
  return {
    validateResourceConfig: ({ typeName, config, clientCapabilities }, context) =>
      respond(session, context, "Validation failed", {}, (call) =>
        validateConfig(call, registry.get("resource", typeName), config, {
          writeOnlyAllowed: clientCapabilities?.writeOnlyAttributesAllowed ?? false,
          preliminary: session.configuration === "absent",
        }),
      ),

    ...planRpc(session),
    ...applyRpc(session),
    ...readRpc(session),
  };
}
