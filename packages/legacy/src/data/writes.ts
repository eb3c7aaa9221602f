import { getOwn, isValueError, type Value, ValueError } from "@planwright/types";
import { within } from "@planwright/types/internal";
import type { BlockField } from "../schema/field.ts";
import { valueAtKey } from "../values/members.ts";
import { fromPlain } from "../values/plain.ts";
import type { Layer } from "./reader.ts";

/** What a handler has written, by top-level field. */
export type Writes = Map<string, Value>;

export function writesLayer(writes: Writes): Layer {
  return ([top, ...rest]) =>
    top === undefined ? null : valueAtKey(top.field, writes.get(top.segment) ?? null, rest);
}

/** As in Go, a bad write changes nothing: its error is reported and returned, and thrown only under `TF_ACC`. */
export function writeOrReport(
  write: () => void,
  report?: (error: Error) => void,
): Error | undefined {
  try {
    write();
    return undefined;
  } catch (error) {
    if (!isValueError(error) || process.env.TF_ACC) throw error;
    report?.(error);
    return error;
  }
}

/** Converts what a handler gives for a top-level field. Throws a `ValueError`. */
export function valueToWrite(root: BlockField, name: string, plain: unknown): Value {
  const field = getOwn(root.fields, name);
  try {
    if (field !== undefined) return fromPlain(field, plain);
    throw new ValueError([], "only a whole top-level field of the schema can be set");
  } catch (error) {
    throw within(error, { kind: "attribute", name });
  }
}
