import { type Field, type Fields, layoutOf, SCALAR_ZEROS } from "./layout.ts";
import { LENGTH_DELIMITED, Writer } from "./primitives.ts";

// The writer runs back to front: last field first, and each value before its length and tag.

/** Writes a protocol 6 message, in which any field may be left out. */
export function encode(typeName: string, message: unknown): Uint8Array {
  return new Uint8Array(Buffer.concat(encodeInParts(typeName, message)));
}

/** `encode` without joining the result, of which each large `bytes` field is a part. */
export function encodeInParts(typeName: string, message: unknown): Uint8Array[] {
  const writer = new Writer();
  writeMessage(writer, typeName, (message ?? {}) as Fields);
  return writer.finish();
}

function writeMessage(writer: Writer, typeName: string, message: Fields): void {
  for (const { no, wireType, data } of message.$unknown?.toReversed() ?? []) {
    writer.raw(data);
    writer.uint32(no * 8 + wireType);
  }
  const { fields } = layoutOf(typeName);
  for (let index = fields.length - 1; index >= 0; index--) {
    const field = fields[index] as Field;
    const value = message[field.property];
    if (value !== undefined && value !== null) writeField(writer, field, value);
  }
}

function writeField(writer: Writer, field: Field, value: unknown): void {
  switch (field.shape) {
    case "plain":
      if (!isZero(field.type, value)) writeValue(writer, field, value);
      break;
    case "optional":
      writeValue(writer, field, value);
      break;
    case "oneof": {
      const chosen = value as { case?: string; value?: unknown };
      if (chosen.case === field.name) writeValue(writer, field, chosen.value);
      break;
    }
    case "list":
      for (const item of (value as unknown[]).toReversed()) writeValue(writer, field, item);
      break;
    case "map":
      for (const [key, item] of Object.entries(value as object).reverse()) {
        const before = writer.length;
        writeValue(writer, { ...field, tag: (2 << 3) | LENGTH_DELIMITED }, item);
        writeValue(writer, MAP_KEY, key);
        writer.uint32(writer.length - before);
        writer.uint32(field.tag);
      }
      break;
    default:
      field.shape satisfies never;
  }
}

type Slot = Pick<Field, "name" | "type" | "tag">;

const MAP_KEY: Slot = { name: "key", type: "string", tag: (1 << 3) | LENGTH_DELIMITED };

function isZero(type: string, value: unknown): boolean {
  return type === "bytes" ? (value as Uint8Array).byteLength === 0 : value === SCALAR_ZEROS[type];
}

function writeValue(writer: Writer, { name, type, tag }: Slot, value: unknown): void {
  const before = writer.length;
  switch (type) {
    case "string":
      writer.text(String(value));
      break;
    case "bytes":
      if (!ArrayBuffer.isView(value)) throw new TypeError(`${name} must be a Uint8Array`);
      writer.bytes(value as Uint8Array);
      break;
    case "bool":
      writer.uint32(value ? 1 : 0);
      break;
    case "int32":
    case "int64":
      writer.int64(BigInt(value as number | bigint));
      break;
    default:
      if (typeof value !== "object" || !value) throw new TypeError(`${name} must be an object`);
      writeMessage(writer, type, value as Fields);
  }
  if ((tag & 7) === LENGTH_DELIMITED) writer.uint32(writer.length - before);
  writer.uint32(tag);
}
