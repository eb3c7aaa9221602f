import { type Field, type Fields, layoutOf, SCALAR_ZEROS } from "./layout.ts";
import { LENGTH_DELIMITED, Reader } from "./primitives.ts";

const MAX_DEPTH = 100;

/** Reads a protocol 6 message. Its `bytes` fields are views into `bytes`. */
export function decode(typeName: string, bytes: Uint8Array): unknown {
  const plain = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  return readMessage(plain, emptyMessage(typeName), 1);
}

function emptyMessage(typeName: string): Fields {
  const message: Fields = { $typeName: typeName };
  for (const { shape, property, type } of layoutOf(typeName).fields) {
    if (shape === "plain") message[property] = SCALAR_ZEROS[type];
    else if (shape === "list") message[property] = [];
    else if (shape === "map") message[property] = {};
    else if (shape === "oneof") message[property] = { case: undefined };
  }
  return message;
}

function readMessage(bytes: Uint8Array, message: Fields, depth: number): Fields {
  if (depth > MAX_DEPTH) throw new Error(`messages are nested more than ${MAX_DEPTH} deep`);
  const { byTag } = layoutOf(message.$typeName as string);
  for (const reader = new Reader(bytes); !reader.done; ) {
    const tag = reader.uint32();
    const field = byTag.get(tag);
    if (field) {
      readField(reader, message, field, depth);
    } else {
      message.$unknown ??= [];
      message.$unknown.push({ no: tag >>> 3, wireType: tag & 7, data: reader.skip(tag & 7) });
    }
  }
  return message;
}

function readField(reader: Reader, message: Fields, field: Field, depth: number): void {
  const { property, type } = field;
  const current = message[property];
  switch (field.shape) {
    case "plain":
    case "optional":
      message[property] = readValue(reader, type, depth, current);
      break;
    case "oneof": {
      const earlier = current as { case: string | undefined; value?: unknown };
      const same = earlier.case === field.name ? earlier.value : undefined;
      message[property] = { case: field.name, value: readValue(reader, type, depth, same) };
      break;
    }
    case "list":
      (current as unknown[]).push(readValue(reader, type, depth));
      break;
    case "map":
      readEntry(new Reader(reader.delimited()), current as object, type, depth);
      break;
    default:
      field.shape satisfies never;
  }
}

function readEntry(reader: Reader, map: object, type: string, depth: number): void {
  let key = "";
  let value: unknown;
  while (!reader.done) {
    const tag = reader.uint32();
    if (tag === ((1 << 3) | LENGTH_DELIMITED)) key = reader.string();
    else if (tag === ((2 << 3) | LENGTH_DELIMITED)) value = readValue(reader, type, depth);
    else reader.skip(tag & 7);
  }
  value ??= SCALAR_ZEROS[type] ?? emptyMessage(type);
  // Not an assignment, since the key may be `__proto__`.
  Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true });
}

/** A message that occurs twice is merged into `earlier`. */
function readValue(reader: Reader, type: string, depth: number, earlier?: unknown): unknown {
  switch (type) {
    case "string":
      return reader.string();
    case "bytes":
      return reader.delimited();
    case "bool":
      return reader.int64() !== 0n;
    case "int32":
      return Number(BigInt.asIntN(32, reader.int64()));
    case "int64":
      return reader.int64();
    default:
      return readMessage(reader.delimited(), (earlier ?? emptyMessage(type)) as Fields, depth + 1);
  }
}
