import { isMapping, isSequence } from "@planwright/schema/internal";
import {
  getOwn,
  isWhollyKnown,
  setOwn,
  type Type,
  typesEqual,
  type Value,
} from "@planwright/types";
import { matchesDynamic } from "../compare/matches-dynamic.ts";
import { asAuthorSees } from "../compare/modes.ts";

interface Typed {
  readonly type: Type;
  readonly value: Value;
}

/** Each part of a result that says the same as the known value keeps that value's types. */
export function reconcileDynamic(result: Value, known: Value): Value {
  if (result === null) return matchesDynamic(known, null, asAuthorSees) ? known : null;
  if (!isWrapped(result) || !isWrapped(known)) return result;
  return { kind: "dynamic", ...merge(result, known) };
}

function isWrapped(value: Value): value is Typed & { kind: "dynamic" } {
  return typeof value === "object" && value?.kind === "dynamic";
}

function merge(result: Typed, known: Typed | undefined): Typed {
  if (!known) return result;
  const { type, value } = result;
  const parts = (keys: readonly (string | number)[]): Typed[] =>
    keys.map((key) => merge(partOf(result, key) ?? result, partOf(known, key)));
  // A known list or map stays one while its elements still agree in type.
  const stillOneType = (merged: Typed[], kind: "list" | "map"): boolean =>
    known.type.kind === kind &&
    merged.every((part) => "element" in known.type && typesEqual(part.type, known.type.element));

  if (type.kind === "object" && isMapping(value) && isMapping(known.value)) {
    const keys = Object.keys(value.entries);
    const merged = parts(keys);
    const attributes: Record<string, Type> = {};
    const entries: Record<string, Value> = {};
    for (const [index, part] of merged.entries()) {
      setOwn(attributes, keys[index] ?? "", part.type);
      setOwn(entries, keys[index] ?? "", part.value);
    }
    return stillOneType(merged, "map")
      ? { type: known.type, value: { kind: "map", entries } }
      : { type: { kind: "object", attributes }, value: { kind: "object", entries } };
  }
  if (
    type.kind === "tuple" &&
    isSequence(value) &&
    isSequence(known.value) &&
    known.value.kind !== "set"
  ) {
    const merged = parts([...value.elements.keys()]);
    const elements = merged.map((part) => part.value);
    return stillOneType(merged, "list")
      ? { type: known.type, value: { kind: "list", elements } }
      : {
          type: { kind: "tuple", elements: merged.map((part) => part.type) },
          value: { kind: "tuple", elements },
        };
  }
  const same = isWhollyKnown(known.value) && matchesDynamic(known.value, value, asAuthorSees);
  return same ? { type: known.type, value: known.value } : { type, value };
}

function partOf({ type, value }: Typed, key: string | number): Typed | undefined {
  const part = isSequence(value)
    ? value.elements[Number(key)]
    : isMapping(value)
      ? getOwn(value.entries, String(key))
      : undefined;
  const partType =
    "element" in type
      ? type.element
      : type.kind === "tuple"
        ? type.elements[Number(key)]
        : type.kind === "object"
          ? getOwn(type.attributes, String(key))
          : undefined;
  if (part === undefined || !partType) return undefined;
  return isWrapped(part) ? part : { type: partType, value: part };
}
