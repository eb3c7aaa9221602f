import { withoutWriteOnly } from "@planwright/schema/internal";
import { unknownsToNull, type Value } from "@planwright/types";
import type { Call } from "../service/call.ts";
import type { ResourceImplementation } from "./implementation.ts";

/** Whatever an implementation returns, a state is known and holds nothing write-only. */
export function encodeState(
  call: Call,
  { root }: ResourceImplementation,
  state: Value,
): { msgpack: Uint8Array } {
  return call.encode(root, unknownsToNull(withoutWriteOnly(root, state)));
}
