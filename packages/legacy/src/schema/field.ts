import type { Type, Value } from "@planwright/types";
import { PRIMITIVES } from "@planwright/types/internal";
import type { BlockSchema, Schema } from "./schema.ts";

type AnyOf<Union> = {
  readonly [K in Union extends unknown ? keyof Union : never]?: Union extends unknown
    ? Union[K & keyof Union]
    : never;
};

/** Every option that some kind of field has. */
export type Options = AnyOf<Schema>;

interface Base {
  readonly options: Options;
  readonly type: Type;
}

export interface PrimitiveField extends Base {
  readonly kind: "string" | "int" | "float" | "bool";
}

export interface CollectionField extends Base {
  readonly kind: "list" | "set" | "map";
  readonly element: Field;
  /** Whether the configuration writes its elements as blocks. */
  readonly blocks: boolean;
  /** What tells the elements of a set apart. */
  readonly hash: (element: Value) => number;
}

export interface BlockField extends Base {
  readonly kind: "block";
  readonly fields: Readonly<Record<string, Field>>;
}

/** A legacy schema in one uniform shape, with the Terraform type of each part. */
export type Field = PrimitiveField | CollectionField | BlockField;

export const COUNT: PrimitiveField = { kind: "int", options: {}, type: PRIMITIVES.number };

export function isPrimitive(field: Field): field is PrimitiveField {
  return field.kind !== "block" && !("element" in field);
}

export function isComputedOnly({ computed, optional }: Options): boolean {
  return computed === true && optional !== true;
}

export function isBlockSchema(elem: Schema | BlockSchema | undefined): elem is BlockSchema {
  return elem !== undefined && "schema" in elem;
}
