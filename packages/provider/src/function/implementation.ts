import type { Field, SchemaNode } from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import type { Call } from "../service/call.ts";

/** A provider function, on Terraform's values. */
export interface FunctionImplementation {
  readonly parameters: readonly Field[];
  readonly variadic: Field | undefined;
  readonly returns: SchemaNode;
  /** The parameters as one object, in which the variadic one is a list. Paths in errors refer to it. */
  readonly root: SchemaNode;
  readonly summary: string | undefined;
  readonly call: (args: Value, call: Call) => Promise<Value>;
}
