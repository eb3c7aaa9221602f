import type { Value } from "@planwright/types";
import type { Call } from "../service/call.ts";
import type { Configurable } from "../service/validate-config.ts";

/** An ephemeral resource that is open. */
export interface Lease {
  /** Gives the result. It may fail where opening did not, and the lease is then closed. */
  readonly accept: (call: Call) => { readonly result: Value; readonly renewAt: Date | undefined };
  /** Gives the time of the next renewal. */
  readonly renew: (call: Call) => Promise<Date | undefined>;
  readonly close: (call: Call) => Promise<void>;
}

/** An ephemeral resource, on Terraform's values. */
export interface EphemeralImplementation extends Configurable {
  /** Settles only when the author's code does, so that a late lease can still be closed. */
  readonly open: (config: Value, call: Call) => Promise<Lease>;
}
