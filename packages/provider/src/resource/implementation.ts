import type { Plan } from "@planwright/plan";
import type { Value } from "@planwright/types";
import type { ResourceBehavior } from "../behavior/model.ts";
import type { PrivateData, PrivateDataFormat } from "../handler/private-data.ts";
import type { IdentityImplementation } from "../identity/implementation.ts";
import type { Call } from "../service/call.ts";
import type { Configurable } from "../service/validate-config.ts";
import type { StoredState, Upgrade } from "./stored.ts";
export interface PlanRequest {
  /** Null for a destroy. */
  readonly config: Value;
  /** Null for a create. */
  readonly prior: Value;
  readonly privateData: PrivateData;
  readonly explain: boolean;
}

export interface ApplyRequest {
  readonly config: Value;
  /** Null for a create. */
  readonly prior: Value;
  /** Null for a delete. */
  readonly planned: Value;
  readonly privateData: PrivateData;
  /** Sets the state that Terraform gets, whether or not `apply` then throws. It starts as `prior`. */
  readonly save: (state: Value) => void;
}

export interface ReadRequest {
  readonly state: Value;
  readonly privateData: PrivateData;
}

export interface MoveRequest {
  readonly provider: string;
  readonly type: string;
  readonly version: number;
  readonly stored: StoredState;
  readonly privateData: PrivateData;
}

/** A managed resource, on Terraform's values. Native and legacy resources are both made into one. */
export interface ResourceImplementation extends Configurable {
  readonly version: number;
  /** Sets the protocol's legacy type system flag. */
  readonly legacy?: boolean;
  /** For the `planwright` command. No CLI asks for it. */
  readonly behavior: () => ResourceBehavior;
  readonly privateDataFormat?: PrivateDataFormat | undefined;
  readonly plan: (request: PlanRequest, call: Call) => Promise<Plan>;
  readonly apply: (request: ApplyRequest, call: Call) => Promise<void>;
  /** Null means that the object is gone. */
  readonly read: (request: ReadRequest, call: Call) => Promise<Value>;
  readonly import?: (
    request: { readonly id: string; readonly privateData: PrivateData },
    call: Call,
  ) => Promise<Value>;
  /** The state of an object that a list resource gave as `read` would. */
  readonly listed?: ((plain: unknown, call: Call) => Promise<Value>) | undefined;
  /** Called for every stored state, at the current version too. */
  readonly upgrade: Upgrade;
  readonly move?: (request: MoveRequest, call: Call) => Promise<Value>;
  /** Its definition must have a `loadIdentity` too. */
  readonly identity?: IdentityImplementation;
  /** Improves on the `config` that the schema alone gives for `state`. */
  readonly generateConfig?: (
    request: { readonly state: Value; readonly config: Value },
    call: Call,
  ) => Promise<Value>;
}
