import type { Value } from "@planwright/types";
import type { Call } from "../service/call.ts";
import type { Configurable } from "../service/validate-config.ts";

export interface ListRequest {
  readonly config: Value;
  readonly limit: number;
  readonly includeResource: boolean;
}

export interface Listed {
  readonly displayName: string;
  readonly identity: Value;
  /** Null where the list gave only an identity, and the request asked for no more. */
  readonly state: Value;
}

/** A list resource, on Terraform's values. It has the name of the resource that it lists. */
export interface ListImplementation extends Configurable {
  readonly list: (request: ListRequest, call: Call) => AsyncIterable<Listed>;
}
