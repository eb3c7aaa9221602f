import { concreteType } from "./concrete.ts";
import { checkDepth, fail, ValueError, within } from "./error.ts";
import { refuseNaN } from "./number.ts";
import { elementStep, entryStep } from "./path.ts";
import { checkRefinements } from "./refinements.ts";
import { freshKey, normalizeText } from "./text.ts";
import {
  elementType,
  entryType,
  type MappingType,
  type ObjectType,
  type SequenceType,
  type Type,
} from "./type.ts";
import type { Mapping, Sequence, Value } from "./value.ts";

/** Throws a `ValueError` at the first part of `value` that does not have its part of `type`. */
export function checkType(value: Value, type: Type): void {
  check(value, type, 0);
}

/** Tells whether the value holds a `DynamicValue`, as only then can its elements differ in type. */
function check(value: Value, type: Type, depth: number): boolean {
  if (value === null) return false;
  const kind = kindOf(value);
  if (kind !== type.kind && kind !== "unknown") mismatch(type, kind);
  if (Number.isNaN(value)) refuseNaN();
  if (typeof value !== "object" || value.kind === "decimal") return false;
  if (value.kind === "unknown") {
    if (value.refinements) checkRefinements(value.refinements);
    return false;
  }
  if (value.kind === "dynamic") {
    const nested = value.type.kind === "dynamic";
    if (nested) checkDepth(depth);
    check(value.value, value.type, nested ? depth + 1 : depth);
    return true;
  }
  const holdsDynamic =
    "elements" in value
      ? checkSequence(value, type as SequenceType, depth)
      : checkMapping(value, type as MappingType, depth);
  if (holdsDynamic && "element" in type) concreteType(value, type);
  return holdsDynamic;
}

function kindOf(value: NonNullable<Value>): string {
  if (typeof value !== "object") return typeof value === "boolean" ? "bool" : typeof value;
  if (value.kind === "decimal") return "number";
  return KINDS.has(value.kind) ? value.kind : "plain JavaScript data";
}

const KINDS = new Set(["object", "list", "set", "map", "tuple", "dynamic", "unknown"]);

function checkSequence({ elements }: Sequence, type: SequenceType, depth: number): boolean {
  checkDepth(depth);
  checkLength(type, elements.length);
  let holdsDynamic = false;
  let index = 0;
  try {
    for (; index < elements.length; index++) {
      if (check(elements[index] as Value, elementType(type, index), depth + 1)) holdsDynamic = true;
    }
  } catch (error) {
    throw within(error, elementStep(type.kind, index));
  }
  return holdsDynamic;
}

function checkMapping({ entries }: Mapping, type: MappingType, depth: number): boolean {
  checkDepth(depth);
  const keys = Object.keys(entries);
  let holdsDynamic = false;
  let respelt: Record<string, true> | undefined;
  for (const key of keys) {
    try {
      if (type.kind === "object" && !Object.hasOwn(type.attributes, key)) undeclaredAttribute();
      if (normalizeText(key) !== key) {
        respelt ??= {};
        respelt[freshKey(respelt, freshKey(entries, key))] = true;
      }
      if (check(entries[key] as Value, entryType(type, key), depth + 1)) holdsDynamic = true;
    } catch (error) {
      throw within(error, entryStep(type.kind, key));
    }
  }
  if (type.kind === "object" && keys.length < Object.keys(type.attributes).length) {
    missingAttribute(type, (name) => Object.hasOwn(entries, name));
  }
  return holdsDynamic;
}

/** Refuses something of the kind `found` where `type` belongs. */
export function mismatch(type: Type, found: string): never {
  fail(`expected ${type.kind}, found ${found}`);
}

/** Refuses a tuple of the wrong length. */
export function checkLength(type: Type, length: number): void {
  if (type.kind === "tuple" && type.elements.length !== length) {
    fail(`expected a tuple of length ${type.elements.length}, found length ${length}`);
  }
}

/** Refuses the attribute at hand. */
export function undeclaredAttribute(): never {
  fail("the type has no such attribute; remove it, or declare it");
}

/** Refuses an object, naming the first attribute that is not `present`. */
export function missingAttribute(type: ObjectType, present: (name: string) => boolean): never {
  const name = Object.keys(type.attributes).find((it) => !present(it)) as string;
  throw new ValueError(
    [{ kind: "attribute", name }],
    "the attribute is missing; an object holds all of its attributes, so use null",
  );
}
