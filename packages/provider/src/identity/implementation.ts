import type { SchemaNode } from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import type { PrivateData } from "../handler/private-data.ts";
import type { Upgrade } from "../resource/stored.ts";
import type { Call } from "../service/call.ts";

/** What Terraform is told of an identity. It is at hand without the resource's own schema. */
export interface IdentitySchema {
  readonly root: SchemaNode;
  readonly version: number;
}

/** A resource's identity, on Terraform's values. */
export interface IdentityImplementation extends IdentitySchema {
  readonly mutable: boolean;
  /** Throws if `state` gives no whole identity. In a `partial` one, a null may be a gap. */
  readonly of: (state: Value, call: Call, partial: boolean) => Value;
  readonly upgrade: Upgrade;
  /** The state from which `read` starts. */
  readonly import: (
    request: { readonly identity: Value; readonly privateData: PrivateData },
    call: Call,
  ) => Promise<Value>;
}
