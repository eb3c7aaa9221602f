import { checkType } from "../check.ts";
import { typeText } from "../json/type.ts";
import { elementType, entryType, type MappingType, type SequenceType, type Type } from "../type.ts";
import type { Value } from "../value.ts";
import { writeUnknown } from "./unknown.ts";
import { Writer } from "./writer.ts";

/** Writes Terraform's MessagePack encoding of a value. One of another type is a `ValueError`. */
export function encodeMsgpack(value: Value, type: Type): Uint8Array {
  checkType(value, type);
  const writer = new Writer();
  write(writer, value, type);
  return writer.finish();
}

function write(writer: Writer, value: Value, type: Type): void {
  if (typeof value === "string") writer.text(value);
  else if (typeof value === "number") writer.number(value);
  else if (typeof value === "boolean") writer.bool(value);
  else if (value === null) writer.null();
  else writeTagged(writer, value, type);
}

function writeTagged(writer: Writer, value: Extract<Value, object>, type: Type): void {
  switch (value.kind) {
    case "decimal":
      writer.number(value);
      break;
    case "unknown":
      writeUnknown(writer, value, type);
      break;
    case "dynamic":
      writer.array(2);
      writer.textAsBytes(typeText(value.type));
      write(writer, value.value, value.type);
      break;
    case "list":
    case "set":
    case "tuple": {
      const { elements } = value;
      writer.array(elements.length);
      for (let index = 0; index < elements.length; index++) {
        write(writer, elements[index] as Value, elementType(type as SequenceType, index));
      }
      break;
    }
    case "map":
    case "object": {
      const keys = Object.keys(value.entries);
      writer.map(keys.length);
      for (const key of keys) {
        writer.text(key);
        write(writer, value.entries[key] as Value, entryType(type as MappingType, key));
      }
      break;
    }
    default:
      value satisfies never;
  }
}
