import { checkLength, mismatch, missingAttribute, undeclaredAttribute } from "../check.ts";
import { setOf } from "../equality.ts";
import { checkDepth, fail, within } from "../error.ts";
import { parseTypeText } from "../json/parse-type.ts";
import { elementStep } from "../path.ts";
import { setOwn } from "../record.ts";
import { decodeUtf8, freshKey } from "../text.ts";
import { elementType, type ObjectType, type SequenceType, type Type } from "../type.ts";
import type { DynamicValue, Value } from "../value.ts";
import { Reader } from "./reader.ts";
import { noSources, SHORTEST_SOURCE_BYTES, type Sources } from "./sources.ts";
import { readUnknown } from "./unknown.ts";

/** A count is only a claim, so room for more elements than this is made as they arrive. */
const TRUSTED_COUNT = 256;

class ValueReader extends Reader {
  readonly sources: Sources;

  constructor(bytes: Uint8Array, sources: Sources) {
    super(bytes);
    this.sources = sources;
  }
}

/** Reads Terraform's MessagePack encoding of a value. Empty input is null. Throws a `ValueError`. */
export function decodeMsgpack(bytes: Uint8Array, type: Type): Value {
  return decodeWithSources(bytes, type, noSources());
}

/** `decodeMsgpack` that adds each large dynamic value to `sources`. */
export function decodeWithSources(bytes: Uint8Array, type: Type, sources: Sources): Value {
  if (bytes.length === 0) return null;
  const reader = new ValueReader(bytes, sources);
  const value = read(reader, type, 0);
  if (reader.remaining > 0) fail("the MessagePack data goes on after the end of the value");
  return value;
}

function read(reader: ValueReader, type: Type, depth: number): Value {
  const found = reader.peek();
  if (found === "null") return reader.null();
  if (found === "unknown") return readUnknown(reader, type);
  switch (type.kind) {
    case "string":
      if (found === "string" || found === "bytes") return reader.text();
      break;
    case "number":
      if (found === "number" || found === "string") return reader.number();
      break;
    case "bool":
      if (found === "bool") return reader.bool();
      break;
    case "list":
    case "set":
    case "tuple":
      if (found === "array") return readSequence(reader, type as SequenceType, depth);
      break;
    case "map":
      if (found === "map") return readMap(reader, type.element, depth);
      break;
    case "object":
      if (found === "map") return readObject(reader, type, depth);
      break;
    case "dynamic":
      if (found === "array") return readDynamic(reader, depth);
      break;
    default:
      return type satisfies never;
  }
  return mismatch(type, found);
}

function readSequence(reader: ValueReader, type: SequenceType, depth: number): Value {
  checkDepth(depth);
  const count = reader.count();
  checkLength(type, count);
  const elements = new Array<Value>(Math.min(count, TRUSTED_COUNT));
  let index = 0;
  try {
    for (; index < count; index++) {
      elements[index] = read(reader, elementType(type, index), depth + 1);
    }
  } catch (error) {
    throw within(error, elementStep(type.kind, index));
  }
  return type.kind === "set" ? setOf(elements) : { kind: type.kind, elements };
}

function readMap(reader: ValueReader, element: Type, depth: number): Value {
  checkDepth(depth);
  const entries: Record<string, Value> = {};
  for (let left = reader.count(); left > 0; left--) {
    const key = reader.key();
    try {
      setOwn(entries, freshKey(entries, key), read(reader, element, depth + 1));
    } catch (error) {
      throw within(error, { kind: "key", key });
    }
  }
  return { kind: "map", entries };
}

function readObject(reader: ValueReader, type: ObjectType, depth: number): Value {
  checkDepth(depth);
  const { attributes } = type;
  // The copy fixes the order of the entries. Each holds its type until its value is read.
  const entries: Record<string, Type | Value> = { ...attributes };
  const count = reader.count();
  for (let left = count; left > 0; left--) {
    const name = reader.key();
    try {
      if (!Object.hasOwn(attributes, name)) undeclaredAttribute();
      const attribute = attributes[name] as Type;
      if (entries[name] !== attribute) fail("the attribute appears twice");
      entries[name] = read(reader, attribute, depth + 1);
    } catch (error) {
      throw within(error, { kind: "attribute", name });
    }
  }
  if (count < Object.keys(attributes).length) {
    missingAttribute(type, (name) => entries[name] !== attributes[name]);
  }
  return { kind: "object", entries: entries as Record<string, Value> };
}

function readDynamic(reader: ValueReader, depth: number): Value {
  const start = reader.position;
  if (reader.count() !== 2) fail("expected a dynamic value: an array of a type and a value");
  const type = readType(reader);
  if (type.kind === "dynamic") {
    checkDepth(depth);
    return read(reader, type, depth + 1);
  }
  const dynamic: DynamicValue = { kind: "dynamic", type, value: read(reader, type, depth) };
  if (reader.position - start >= SHORTEST_SOURCE_BYTES) {
    reader.sources.values.set(dynamic, reader.since(start));
  }
  return dynamic;
}

function readType(reader: ValueReader): Type {
  if (reader.peek() !== "string") reader.expect("bytes", "the type of a dynamic value");
  const { sources } = reader;
  const bytes = reader.bytes();
  if (!sources.lastType?.bytes.equals(bytes)) {
    sources.lastType = { bytes, type: parseTypeText(decodeUtf8(bytes)) };
  }
  return sources.lastType.type;
}
