// Law 4: the children of a computed object run their own modifiers, though nobody configured it.

import {
  elementOf,
  isMapping,
  mapChildren,
  objectOf,
  originOf,
  provisional,
  type SchemaNode,
  stockModifiers,
  unwrapNullOrUnknown,
} from "@planwright/schema/internal";
import { unknown, type Value } from "@planwright/types";
import type { PlanContext } from "./context.ts";
import type { Cursor } from "./cursor.ts";

/** A computed object, or a collection of them, with each child provisionally unknown. */
export interface Opened {
  readonly value: Value;
  /** What to plan once the children's modifiers have run. */
  readonly close: (modified: Value) => Value;
}

/** Gives nothing for a collection whose shape is not kept, which stays unknown as a whole. */
export function openComputedObject(
  { node, prior, path }: Cursor,
  planning: PlanContext,
): Opened | undefined {
  if (unwrapNullOrUnknown(prior) !== null && keepsShape(node)) {
    planning.trace?.note(path, "kept", "useStateForUnknown keeps its shape");
    return { value: shapeOf(node, prior), close: (modified) => modified };
  }
  if (node.structure.kind !== "object") return undefined;
  return { value: objectOf(node, () => provisional), close: knownIfAnyChildIs };
}

function knownIfAnyChildIs(object: Value): Value {
  const origins = isMapping(object) ? Object.values(object.entries).map(originOf) : [];
  if (origins.includes(undefined)) return object;
  return origins.every((origin) => origin === "provisional") ? provisional : unknown();
}

function keepsShape(node: SchemaNode): boolean {
  return stockModifiers(node, "keep").length > 0;
}

function shapeOf(node: SchemaNode, prior: Value): Value {
  if (prior === null) return null;
  return elementOf(node) ? mapChildren(node, prior, shapeOf) : objectOf(node, () => provisional);
}
