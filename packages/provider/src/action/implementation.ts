import type { Value } from "@planwright/types";
import type { Call } from "../service/call.ts";
import type { Configurable } from "../service/validate-config.ts";

/** An action, on Terraform's values. */
export interface ActionImplementation extends Configurable {
  readonly plan: (config: Value, call: Call) => Promise<unknown>;
  readonly invoke: (
    request: { readonly config: Value; readonly progress: (message: string) => void },
    call: Call,
  ) => Promise<unknown>;
}
