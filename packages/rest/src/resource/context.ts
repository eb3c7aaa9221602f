import type { Json, PrivateData } from "@planwright/provider";
import type { Field } from "../description/fields.ts";
import { written } from "../values/wire.ts";
import type { Memory } from "./memory.ts";
import type { Call, Values } from "./requests.ts";

/** What the SDK gives the handlers, without the types of any one schema. */
export interface Context extends Omit<Call, "model"> {
  readonly state: Values;
  readonly planned: Values;
  readonly config: Values;
  readonly prior: Values;
  readonly privateData: PrivateData;
  readonly checkpoint: (state: Values) => void;
  readonly warn: (summary: string, options: { detail: string; path?: string }) => void;
}

/** A handler's call, with what is known of its object. */
export interface ObjectCall extends Call, Context {
  readonly memory: Memory;
}

/** The attributes that the user has set, each with its value. */
export function configured({ model, config, planned }: ObjectCall): Map<Field, Json> {
  const fields = model.fields.filter(
    ({ name, mode }) => mode !== "computed" && (config[name] ?? null) !== null,
  );
  return new Map(fields.map((field) => [field, written(field, planned[field.name])]));
}
