import type { Call } from "@planwright/provider/internal";
import { type Diagnostic, formatPath } from "@planwright/types";

/** Terraform lets a legacy resource break its rules. The log says where, as going native must mend it. */
export function logTolerated(call: Call, check: () => readonly Diagnostic[]): void {
  if (!call.log.enabled("warn")) return;
  for (const { summary, path = [] } of check()) {
    call.log.warn(`${summary} at ${formatPath(path)}. The legacy type system tolerates it.`);
  }
}
