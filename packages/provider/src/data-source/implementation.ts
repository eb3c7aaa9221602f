import type { Value } from "@planwright/types";
import type { Call } from "../service/call.ts";
import type { Configurable } from "../service/validate-config.ts";

/** A data source, on Terraform's values. */
export interface DataSourceImplementation extends Configurable {
  readonly version?: number;
  readonly read: (config: Value, call: Call) => Promise<Value>;
}
