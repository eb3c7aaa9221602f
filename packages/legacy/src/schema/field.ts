import type { Type } from "@planwright/types";
import { mapEntries, PRIMITIVES } from "@planwright/types/internal";
import type { BlockSchema, Schema, SchemaMap } from "./schema.ts";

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

export function compileBlock(schema: SchemaMap, inAttribute = false): BlockField {
  const fields = mapEntries("object", schema, (options) => compileField(options, inAttribute));
  const attributes = mapEntries("object", fields, (field) => field.type);
  return { kind: "block", options: {}, fields, type: { kind: "object", attributes } };
}

export function compileField(options: Schema | BlockSchema, inAttribute = false): Field {
  if (isBlockSchema(options)) return compileBlock(options.schema, inAttribute);
  switch (options.type) {
    case "string":
    case "bool":
      return { kind: options.type, options, type: PRIMITIVES[options.type] };
    case "int":
    case "float":
      return { kind: options.type, options, type: PRIMITIVES.number };
    case "list":
    case "set":
    case "map": {
      const { type: kind, elem = { type: "string" }, configMode, forceNew } = options;
      const blocks =
        isBlockSchema(elem) && !inAttribute && configMode !== "attr" && !isComputedOnly(options);
      // A collection's `forceNew` covers its elements, but a block's fields need their own.
      const element = compileField(isBlockSchema(elem) ? elem : { ...elem, forceNew }, !blocks);
      return { kind, options, element, blocks, type: { kind, element: element.type } };
    }
    default:
      return options satisfies never;
  }
}
