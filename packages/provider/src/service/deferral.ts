import { withRealUnknowns } from "@planwright/plan/internal";
import { tfplugin6 } from "@planwright/protocol";
import { fill, type SchemaNode } from "@planwright/schema/internal";
import { isWhollyKnown, type Value } from "@planwright/types";
import type { Call } from "./call.ts";

interface Deferrable {
  readonly clientCapabilities?: { readonly deferralAllowed: boolean } | undefined;
}

/**
 * Runs `work` unless the request has to wait for a later round, and gives the reply's `deferred`.
 * Where the client allows no deferral, `defer` is an error like any other.
 */
export async function orDefer(
  call: Call,
  { clientCapabilities }: Deferrable,
  work: () => Promise<void>,
  config: Value = null,
): Promise<{ reason: tfplugin6.Deferred_Reason } | undefined> {
  if (!clientCapabilities?.deferralAllowed) {
    await work();
    return undefined;
  }
  const { PROVIDER_CONFIG_UNKNOWN, RESOURCE_CONFIG_UNKNOWN, ABSENT_PREREQ } =
    tfplugin6.Deferred_Reason;
  if (call.session.configuration === "unknown") return { reason: PROVIDER_CONFIG_UNKNOWN };
  try {
    await work();
  } catch (thrown) {
    if (call.deferral === undefined) throw thrown;
  }
  if (call.deferral === undefined) return undefined;
  call.log.debug(`Deferred: ${call.deferral}`);
  // The plan engine has already turned what `defer` threw into a diagnostic.
  const warnings = call.diagnostics.splice(0).filter(({ severity }) => severity === "warning");
  call.diagnostics.push(...warnings);
  return { reason: isWhollyKnown(config) ? ABSENT_PREREQ : RESOURCE_CONFIG_UNKNOWN };
}

/** What is certain of a deferred object: its configuration, with every computed value unknown. */
export function placeholderFor(root: SchemaNode, config: Value): Value {
  return config === null ? null : withRealUnknowns(root, fill(root, config));
}
