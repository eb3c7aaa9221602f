import {
  DiagnosticsError,
  hasErrors,
  type SchemaNode,
  toPlain,
  validateValue,
  withDefaults,
} from "@planwright/schema/internal";
import type { Call } from "./call.ts";
import { decodeValue, type WireValue } from "./wire.ts";

/** Gives the call the `provider_meta` block of the module that it comes from. */
export async function receiveMeta(
  call: Call,
  root: SchemaNode | undefined,
  wire: WireValue | undefined,
): Promise<void> {
  const meta = root ? decodeValue(root, wire) : null;
  if (!root || meta === null) return;
  call.remember(root, meta);
  // The protocol has no call that validates it.
  const problems = await call.wait(() => validateValue(root, meta));
  if (hasErrors(problems)) {
    throw new DiagnosticsError(
      problems.map(({ severity, detail }) => ({
        severity,
        summary: "Invalid provider_meta block",
        detail,
      })),
    );
  }
  call.meta = toPlain(root, withDefaults(root, meta), "config");
}
