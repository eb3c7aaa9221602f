import {
  childAt,
  fromPlain,
  Holds,
  mapChildren,
  type SchemaNode,
} from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import { matches } from "./matches.ts";
import { asAuthorSees } from "./modes.ts";

/** A value that an author's code gives while planning, with the digits and types of its sources. */
export function fromAuthor(
  node: SchemaNode,
  plain: unknown,
  sources: readonly (Value | undefined)[],
): Value {
  return keepPrecision(node, fromPlain(node, plain, { open: true }), sources);
}

/** Where `value` looks to an author like the same place in a source, it is that source's value. */
export function keepPrecision(
  node: SchemaNode,
  value: Value,
  sources: readonly (Value | undefined)[],
): Value {
  if (!(node.holds & Holds.approximate)) return value;
  const { kind } = node.structure;
  if (kind === "number" || kind === "dynamic") {
    const same = sources.find(
      (source) => source !== undefined && matches(node, source, value, asAuthorSees),
    );
    return same === undefined ? value : same;
  }
  return mapChildren(node, value, (child, childValue, step) =>
    keepPrecision(
      child,
      childValue,
      sources.map((source) => childAt(source, step)),
    ),
  );
}
