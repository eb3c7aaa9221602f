import type { Diagnostic, Type, Value } from "@planwright/types";
import { rootOf } from "./builders/builders.ts";
import type { Open, Schema, State } from "./builders/views.ts";
import { fromPlain } from "./convert/from-plain.ts";
import { toPlain } from "./convert/to-plain.ts";
import { valueType } from "./convert/wire-type.ts";
import { validateValue } from "./validation/validate.ts";

/** The Terraform type of a schema's values. */
export function typeOf(schema: Schema): Type {
  return valueType(rootOf(schema));
}

/** Plain data as a Terraform value. What is left out is null. Throws if it does not fit. */
export function toValue(schema: Schema, plain: unknown): Value {
  return fromPlain(rootOf(schema), plain, { open: true });
}

/** A Terraform value as plain data, with unknowns in place. */
export function fromValue<S extends Schema>(schema: S, value: Value): Open<State<S>> | null {
  return toPlain(rootOf(schema), value, "open") as Open<State<S>> | null;
}

/** Every error and warning that the schema's rules and validators find in a configuration. */
export function validateConfig(options: {
  readonly schema: Schema;
  readonly config: Value;
}): Promise<Diagnostic[]> {
  return validateValue(rootOf(options.schema), options.config);
}
