import { mapEntries, PRIMITIVES } from "@planwright/types/internal";
import { hasherFor } from "../values/hash.ts";
import { type BlockField, type Field, isBlockSchema, isComputedOnly } from "./field.ts";
import type { BlockSchema, Schema, SchemaMap } from "./schema.ts";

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
      const hash = hasherFor(element, options.type === "set" ? options.set : undefined);
      return { kind, options, element, blocks, hash, type: { kind, element: element.type } };
    }
    default:
      return options satisfies never;
  }
}
