import {
  checkType,
  type Decimal,
  equals,
  isInteger,
  isValueError,
  isWhollyKnown,
  type Mapping,
  numberText,
  type Sequence,
  setOwn,
  type Type,
  type Value,
  ValueError,
} from "@planwright/types";
import { forEachEntry, mapElements } from "@planwright/types/internal";
import { quote } from "./branch.ts";
import { decodeFlatmap } from "./decode.ts";
import { formatFloat, refuse, requireObjectType, UNKNOWN_MARKER } from "./format.ts";
import { elementHash } from "./hash.ts";

type Output = [key: string, text: string][];

const CANNOT = "flatmap cannot hold";

/**
 * Writes an object as flatmap state. A set's elements get the legacy SDK's default hash keys, and
 * an unknown loses its refinements.
 *
 * Throws a `ValueError` for a value that `decodeFlatmap` would not give back, such as a null
 * element, a null object or a dotted map key with two readings.
 */
export function encodeFlatmap(value: Value, type: Type): Record<string, string> {
  requireObjectType(type);
  checkType(value, type);
  if (typeof value !== "object" || value?.kind !== "object") {
    refuse(`${CANNOT} a null or unknown as the whole state`);
  }
  const output: Output = [];
  writeAttributes(output, "", value, type);
  const attributes: Record<string, string> = {};
  for (const [key, text] of output) {
    if (Object.hasOwn(attributes, key)) cannotHold(key, "two values that share a key");
    setOwn(attributes, key, text);
  }
  checkReadsBack(attributes, value, type);
  return attributes;
}

function write(output: Output, key: string, value: Value, type: Type): void {
  if (value === null) {
    if (type.kind === "object") cannotHold(key, "a null object, which reads as an object of nulls");
  } else if (typeof value !== "object" || value.kind === "decimal") {
    if (value === UNKNOWN_MARKER) cannotHold(key, "the text that marks an unknown");
    output.push([key, primitiveText(value)]);
  } else if (value.kind === "unknown") {
    const count = type.kind === "map" ? ".%" : "element" in type || "elements" in type ? ".#" : "";
    output.push([key + count, UNKNOWN_MARKER]);
  } else if (value.kind === "dynamic") {
    cannotHold(key, "a dynamic value, as it has no place for the type");
  } else if ("elements" in value) {
    writeSequence(output, key, value, type);
  } else if (value.kind === "object") {
    writeAttributes(output, `${key}.`, value, type);
  } else {
    writeMap(output, key, value, memberType(type, ""));
  }
}

export function primitiveText(value: string | boolean | number | Decimal): string {
  if (typeof value === "string" || typeof value === "boolean") return String(value);
  return isInteger(value) ? numberText(value) : formatFloat(value).replace("e", "E");
}

function writeAttributes(output: Output, prefix: string, object: Mapping, type: Type): void {
  forEachEntry("object", object.entries, (entry, name) => {
    if (entry !== null && name.includes(".")) cannotHold(prefix + name, "a dotted attribute name");
    write(output, prefix + name, entry, memberType(type, name));
  });
}

function writeMap(output: Output, key: string, map: Mapping, element: Type): void {
  output.push([`${key}.%`, String(Object.keys(map.entries).length)]);
  forEachEntry("map", map.entries, (entry, name) => {
    const before = output.length;
    write(output, `${key}.${name}`, entry, element);
    if (output.length === before) cannotHold(`${key}.${name}`, "a map element with only nulls");
  });
}

function writeSequence(output: Output, key: string, sequence: Sequence, type: Type): void {
  output.push([`${key}.#`, String(sequence.elements.length)]);
  const nextSuffix = new Map<string, number>();
  // Unlike Go, keep both of two elements whose hashes collide.
  const setKey = (element: Value) => {
    const code = `${isWhollyKnown(element) ? "" : "~"}${elementHash(element, memberType(type, 0))}`;
    const suffix = nextSuffix.get(code) ?? 0;
    nextSuffix.set(code, suffix + 1);
    return suffix === 0 ? code : `${code}-${suffix}`;
  };
  mapElements(sequence.kind, sequence.elements, (element, index) => {
    const elementKey = `${key}.${sequence.kind === "set" ? setKey(element) : index}`;
    if (element === null && sequence.kind !== "tuple") cannotHold(elementKey, "a null element");
    write(output, elementKey, element, memberType(type, index));
  });
}

/** `checkType` has shown that the member exists. */
function memberType(type: Type, member: string | number): Type {
  if (type.kind === "object") return type.attributes[member] as Type;
  if (type.kind === "tuple") return type.elements[member as number] as Type;
  return "element" in type ? type.element : type;
}

/** Only the reader knows whether dotted map keys have one reading. */
function checkReadsBack(attributes: Record<string, string>, value: Value, type: Type): void {
  let decoded: Value;
  try {
    decoded = decodeFlatmap(attributes, type);
  } catch (error) {
    if (!isValueError(error)) throw error;
    throw new ValueError(error.path, `${CANNOT} this value: ${error.reason}`);
  }
  if (!equals(decoded, value)) {
    refuse(`${CANNOT} this value, which would read back as another; avoid dots in its map keys`);
  }
}

function cannotHold(key: string, what: string): never {
  refuse(`${CANNOT} ${what}, at ${quote(key)}`);
}
