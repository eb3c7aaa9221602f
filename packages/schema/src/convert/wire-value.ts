import {
  getOwn,
  isUnknown,
  type Path,
  type PathStep,
  type Type,
  typesEqual,
  type Value,
} from "@planwright/types";
import { elementOf, Holds, isNeverNull, type SchemaNode } from "../model/node.ts";
import {
  absentValue,
  forEachChild,
  isMapping,
  isSequence,
  labelOf,
  mapChildren,
  unwrapNullOrUnknown,
} from "../model/walk.ts";
import { travelsAsDynamic, wireType } from "./wire-type.ts";

const dynamic: Type = { kind: "dynamic" };

/** A value decoded with `wireType(node)`, in the one form that the schema describes. */
export function fromWire(node: SchemaNode, value: Value, type: Type = wireType(node)): Value {
  if (!(node.holds & Holds.dynamic)) return value;
  const wrapped = typeof value === "object" && value?.kind === "dynamic";
  if (node.structure.kind === "dynamic") {
    // A null keeps its type too, since the plan has to repeat it.
    return wrapped || type.kind === "dynamic" ? value : { kind: "dynamic", type, value };
  }
  if (wrapped) return fromWire(node, value.value, value.type);
  let shaped: Value = value;
  if (node.structure.kind === "list" && isSequence(value)) shaped = { ...value, kind: "list" };
  if (node.structure.kind === "map" && isMapping(value)) shaped = { ...value, kind: "map" };
  return mapChildren(node, shaped, (child, each, step) =>
    fromWire(child, each, typeAt(type, step)),
  );
}

function typeAt(type: Type, step: PathStep): Type {
  if ("element" in type) return type.element;
  if ("index" in step) return (type.kind === "tuple" && type.elements[step.index]) || dynamic;
  const name = step.kind === "key" ? step.key : step.name;
  return (type.kind === "object" && getOwn(type.attributes, name)) || dynamic;
}

/** Stored state lacks the blocks that the schema has gained since. They are empty, not null. */
export function withEmptyBlocks(node: SchemaNode, value: Value): Value {
  if (!(node.holds & Holds.block)) return value;
  if (value === null && isNeverNull(node)) return absentValue(node);
  return mapChildren(node, value, withEmptyBlocks);
}

/**
 * `value` ready to encode with `wireType(node)`. Terraform cannot hold a collection whose elements
 * differ in type: `onConflict` hears of each dynamic value that does, and null takes its place.
 */
export function toWire(
  node: SchemaNode,
  value: Value,
  onConflict: (path: Path) => void,
  path: Path = [],
): Value {
  if (!(node.holds & Holds.dynamic) || value === null || isUnknown(value)) return value;
  const element = elementOf(node);
  if (element && !travelsAsDynamic(node)) return withOneType(node, value, onConflict, path);

  const converted = mapChildren(node, value, (child, each, step) =>
    toWire(child, each, onConflict, [...path, step]),
  );
  if (!element) return converted;
  const type = wireType(element);
  if (isSequence(converted)) {
    const elements = converted.elements.map(() => type);
    return {
      kind: "dynamic",
      type: { kind: "tuple", elements },
      value: { ...converted, kind: "tuple" },
    };
  }
  if (!isMapping(converted)) return converted;
  const attributes = Object.fromEntries(Object.keys(converted.entries).map((key) => [key, type]));
  return {
    kind: "dynamic",
    type: { kind: "object", attributes },
    value: { ...converted, kind: "object" },
  };
}

function withOneType(
  collection: SchemaNode,
  whole: Value,
  onConflict: (path: Path) => void,
  start: Path,
): Value {
  const types = new Map<string, Type>();
  const below = (node: SchemaNode, place: string, step: PathStep): string =>
    elementOf(node) ? place : `${place}.${labelOf(step)}`;

  const learn = (node: SchemaNode, value: Value, place: string): void => {
    if (typeof value === "object" && value?.kind === "dynamic") {
      if (!types.has(place)) types.set(place, value.type);
    } else if (node.holds & Holds.dynamic) {
      forEachChild(node, value, (child, each, step) =>
        learn(child, each, below(node, place, step)),
      );
    }
  };
  const conform = (node: SchemaNode, value: Value, place: string, path: Path): Value => {
    if (!(node.holds & Holds.dynamic)) return value;
    if (node.structure.kind !== "dynamic") {
      return mapChildren(node, value, (child, each, step) =>
        conform(child, each, below(node, place, step), [...path, step]),
      );
    }
    const type = types.get(place);
    const inner = unwrapNullOrUnknown(value);
    if (!type) return value;
    if (typeof inner !== "object" || inner?.kind !== "dynamic")
      return { kind: "dynamic", type, value: inner };
    if (typesEqual(inner.type, type)) return value;
    onConflict(path);
    return { kind: "dynamic", type, value: null };
  };

  learn(collection, whole, "");
  return conform(collection, whole, "", start);
}
