import type { Value } from "@planwright/types";
import type { Call } from "../service/call.ts";
import type { Configurable } from "../service/validate-config.ts";

/** A state store with its configuration. `id` names one state. */
export interface ConfiguredStore {
  readonly read: (id: string, call: Call) => Promise<Uint8Array>;
  readonly write: (id: string, bytes: Uint8Array, call: Call) => Promise<unknown>;
  readonly list: (call: Call) => Promise<string[]>;
  readonly delete: (id: string, call: Call) => Promise<unknown>;
  /** Gives the lock's id, which is empty where the store has no locks. */
  readonly lock: (id: string, operation: string, call: Call) => Promise<string>;
  readonly unlock: (id: string, lockId: string, call: Call) => Promise<unknown>;
}

/** A state store, on Terraform's values. */
export interface StateStoreImplementation extends Configurable {
  readonly configure: (config: Value) => ConfiguredStore;
}
