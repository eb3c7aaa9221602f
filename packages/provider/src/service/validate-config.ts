import {
  absentValue,
  DiagnosticsError,
  objectOf,
  type SchemaNode,
  type ValidateOptions,
  validateValue,
} from "@planwright/schema/internal";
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

/** For a value that Terraform does not validate again once it is known. Its warnings were given then. */
export async function requireValid(call: Call, root: SchemaNode, value: Value): Promise<void> {
  const problems = await call.wait(() => validateValue(root, value));
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new DiagnosticsError(errors);
}

/** The `config` block of an action or a query. Left out, it is null, and Terraform has checked nothing. */
export async function validBlock(
  call: Call,
  root: SchemaNode,
  wire: WireValue | undefined,
): Promise<Value> {
  const config = call.decode(root, wire) ?? objectOf(root, absentValue);
  await requireValid(call, root, config);
  return config;
}
