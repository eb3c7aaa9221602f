import { checkType } from "../check.ts";
import { typeText } from "../json/type.ts";
import { elementType, entryType, type MappingType, type SequenceType, type Type } from "../type.ts";
import type { DynamicValue, Value } from "../value.ts";
import { noSources, type Sources } from "./sources.ts";
import { writeUnknown } from "./unknown.ts";
import { Writer } from "./writer.ts";

/** Writes Terraform's MessagePack encoding of a value. One of another type is a `ValueError`. */
export function encodeMsgpack(value: Value, type: Type): Uint8Array {
  return encodeFromSources(value, type, noSources());
}

/** `encodeMsgpack` that copies the bytes of whatever is among `sources`. */
export function encodeFromSources(value: Value, type: Type, sources: Sources): Uint8Array {
  checkType(value, type);
  const writer = new Writer();
  write(writer, value, type, sources);
  return writer.finish();
}

function write(writer: Writer, value: Value, type: Type, sources: Sources): void {
  if (typeof value === "string") writer.text(value);
  else if (typeof value === "number") writer.number(value);
  else if (typeof value === "boolean") writer.bool(value);
  else if (value === null) writer.null();
  else writeTagged(writer, value, type, sources);
}

function writeTagged(
  writer: Writer,
  value: Extract<Value, object>,
  type: Type,
  sources: Sources,
): void {
  switch (value.kind) {
    case "decimal":
      writer.number(value);
      break;
    case "unknown":
      writeUnknown(writer, value, type);
      break;
    case "dynamic":
      writeDynamic(writer, value, sources);
      break;
    case "list":
    case "set":
    case "tuple": {
      const { elements } = value;
      writer.array(elements.length);
      for (let index = 0; index < elements.length; index++) {
        write(writer, elements[index] as Value, elementType(type as SequenceType, index), sources);
      }
      break;
    }
    case "map":
    case "object": {
      const keys = Object.keys(value.entries);
      writer.map(keys.length);
      for (const key of keys) {
        writer.text(key);
        write(writer, value.entries[key] as Value, entryType(type as MappingType, key), sources);
      }
      break;
    }
    default:
      value satisfies never;
  }
}

function writeDynamic(writer: Writer, dynamic: DynamicValue, sources: Sources): void {
  const source = sources.values.get(dynamic);
  if (source) {
    writer.encoded(source);
    return;
  }
  writer.array(2);
  writer.textAsBytes(typeText(dynamic.type));
  write(writer, dynamic.value, dynamic.type, sources);
}
