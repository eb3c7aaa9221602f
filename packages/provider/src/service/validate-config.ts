import { type SchemaNode, type ValidateOptions, validateValue } from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import type { Call } from "./call.ts";
import type { WireValue } from "./wire.ts";

/** Anything that users configure. */
export interface Configurable {
  readonly root: SchemaNode;
  /** Replaces the schema's own validation. */
  readonly validate?: (config: Value, call: Call, options: ValidateOptions) => Promise<void>;
}

export async function validateConfig(
  call: Call,
  { root, validate }: Configurable,
  wire: WireValue | undefined,
  options: ValidateOptions = {},
): Promise<void> {
  const config = call.decode(root, wire);
  await call.wait(async () => {
    if (validate) await validate(config, call, options);
    else call.diagnostics.push(...(await validateValue(root, config, options)));
  });
}
